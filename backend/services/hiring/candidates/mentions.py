"""The colleagues whom a note names with @: by email, by full name, or by a first name."""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

import regex

from backend.services import text
from backend.services.platform import iam
from backend.services.platform.iam import SYSTEM, Action

_AT = regex.compile(r"(?<![\w@/])@(?=\w)")
_ADDRESS = regex.compile(r"[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")
_NAME = regex.compile(r"\w+(?:(?:\.? |[.'’-])\w+){0,7}")
_WORD = regex.compile(r"\w+")
_LONGEST = 300


class Colleague(NamedTuple):
    id: UUID
    name: str
    email: str


class Mention(NamedTuple):
    start: int  # just after the @
    said: str
    fits: list[Colleague]  # none for a stranger, and several for a name that colleagues share


def mentions_in(body: str, colleagues: Sequence[Colleague] | None = None) -> list[Mention]:
    if not (starts := [at.end() for at in _AT.finditer(body)]):
        return []
    if colleagues is None:
        active = iam.permitted(SYSTEM, Action.VIEW_COLLEAGUE).filter(is_active=True).order_by("name", "email")
        colleagues = [Colleague(*row) for row in active.values_list("pk", "name", "email")]
    called: dict[str, list[Colleague]] = {}
    for colleague in colleagues:
        for name in {colleague.email, text.key(colleague.name), text.key(colleague.name.partition(" ")[0])}:
            called.setdefault(name, []).append(colleague)
    return [Mention(start, *_named(body[start : start + _LONGEST], called)) for start in starts]


def _named(rest: str, called: dict[str, list[Colleague]]) -> tuple[str, list[Colleague]]:
    """The longest run of words that is someone's name."""
    if address := _ADDRESS.match(rest):
        return address[0], called.get(address[0].lower(), [])
    words = _NAME.match(rest)
    assert words  # a letter follows the @
    runs = [rest[: word.end()] for word in _WORD.finditer(words[0])]
    return next(((run, fits) for run in reversed(runs) if (fits := called.get(text.key(run)))), (runs[0], []))
