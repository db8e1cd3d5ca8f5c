"""Who asks, and whom a suite's `{placeholders}` mean in today's demo company."""

from collections.abc import Collection

import regex

from backend import tools
from backend.services.chat.cards import Call
from backend.services.errors import Invalid
from backend.services.insight import search
from backend.services.insight.search import Condition
from backend.services.platform import iam
from backend.services.platform.iam import Actor, Role
from backend.services.workflows import demo

_PLACEHOLDER = regex.compile(r"\{([\w.]+)\}")
_LOOKED_AT = 200


def actor(role: str) -> Actor:
    if "@" in role:
        return iam.actor_for_email(role)
    for persona in demo.personas():
        if persona.role == role and (found := iam.find_actor(pk=persona.id)):
            return found
    raise Invalid(f"“{role}” is not a role. Give a demo user's email, or: {', '.join(Role)}")


def candidate(command: str, taken: Collection[str]) -> dict[str, str]:
    """The first that a command finds who is not taken, passing over any whose name alone would not do."""
    hr_admin = actor(Role.HR_ADMIN)
    for ref in tools.run(hr_admin, tools.parse_command(command), limit=_LOOKED_AT).records:
        if not ref.email or ref.email in taken:
            continue
        person = search.candidates(hr_admin, named=ref.email).items[0]
        facts = {
            "": person.name,
            ".email": ref.email,
            ".location": person.location,
            ".employer": person.employer,
            ".skill": next(iter(person.skills), None),
            ".phone": next(iter(person.phones), None),
        }
        if (
            all(facts.values())
            and search.applications(hr_admin, [Condition("candidate", [person.id])]).count <= 1
            and tools.answer(hr_admin, Call(tool="show_candidate", arguments={"candidate": person.name})).outcome
            == "answered"
        ):
            return {part: str(value) for part, value in facts.items()}
    raise Invalid("the command finds no further candidate with a name of their own, a full profile and one application")


def fill(text: str, words: dict[str, str]) -> str:
    for name in _PLACEHOLDER.findall(text):
        if name not in words:
            raise Invalid(f"{{{name}}} is not defined under `people`")
    return _PLACEHOLDER.sub(lambda found: words[found[1]], text)
