"""Names that may be new to the company, such as a tag or a reason. No slip is mended in these."""

from backend.services import text
from backend.services.insight.names import entries
from backend.services.platform.config import Vocabulary
from backend.services.platform.iam import Actor


def existing(actor: Actor, kind: str, said: str) -> str | None:
    """The name of the term that is spelt so, in any case, as a plural or by an alias."""
    key = text.key(said)
    found = entries.spelt(actor, kind, said, entries.keys_for(key))
    if exact := [entry for entry in found if entry.names[0] == key]:
        return exact[0].option.label
    if kind == Vocabulary.LOCATION:  # "Berlin" is "Berlin, Germany", and "Germany" is not
        found = [entry for entry in found if key not in map(text.key, entry.option.label.split(",")[1:])]
    return found[0].option.label if len(found) == 1 else None
