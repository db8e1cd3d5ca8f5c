"""Settles a suite against today's demo company: who asks, whom `{placeholders}` mean, and the right answers."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import regex

from backend import tools
from backend.services.chat.cards import Answer, Call
from backend.services.errors import Invalid, Refusal
from backend.services.insight import search
from backend.services.platform import iam
from backend.services.platform.iam import Actor, Role
from backend.services.workflows import demo
from evals.suite import Suite, Turn

_EVERY_RECORD = 10_000
_PLACEHOLDER = regex.compile(r"\{([\w.]+)\}")


@dataclass(frozen=True)
class Reference:
    """The answer to a `same_as` command, with all of its records and not only the first page."""

    command: str
    answer: Answer
    ordered: bool


@dataclass(frozen=True)
class Step:
    turn: Turn
    references: list[Reference]


@dataclass(frozen=True)
class Script:
    actor: Actor
    steps: list[Step]


def settle(suite: Suite) -> list[Script]:
    words: dict[str, str] = {}
    for name, command in suite.people.items():
        with _blaming(suite, f"field people.{name}"):
            words |= {f"{name}{part}": value for part, value in _person(command).items()}
    scripts = []
    for number, case in enumerate(suite.cases, 1):
        with _blaming(suite, f"case {number}, field role"):
            actor = _actor(case.role)
        steps = []
        for position, turn in enumerate(case.turns, 1):
            place, filled = f"case {number}, turn {position}, field", turn.model_dump()
            for field in ("ask", "same_as", "says", "never"):
                with _blaming(suite, f"{place} {field}"):
                    given = filled[field]
                    filled[field] = _fill(given, words) if field == "ask" else [_fill(each, words) for each in given]
            with _blaming(suite, f"{place} same_as"):
                references = [_reference(actor, command) for command in filled["same_as"]]
            steps.append(Step(Turn.model_validate(filled), references))
        scripts.append(Script(actor, steps))
    return scripts


@contextmanager
def _blaming(suite: Suite, place: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise suite.fault(place, str(refusal)) from None


def _actor(role: str) -> Actor:
    if "@" in role:
        return iam.actor_for_email(role)
    for persona in demo.personas():
        if persona.role == role and (actor := iam.find_actor(pk=persona.id)):
            return actor
    raise Invalid(f"“{role}” is not a role. Give a demo user's email, or: {', '.join(Role)}")


def _reference(actor: Actor, command: str) -> Reference:
    call = tools.parse_command(command)
    answer = tools.run(actor, call, limit=_EVERY_RECORD)
    if answer.outcome != "answered":
        raise Invalid(f"the command itself gets no answer ({answer.text})")
    return Reference(command, answer, ordered="sort" in call.arguments)


def _person(command: str) -> dict[str, str]:
    """The first candidate that a command finds, passing over any whose name alone would not do."""
    actor = _actor(Role.HR_ADMIN)
    for ref in _reference(actor, command).answer.records:
        by_name = tools.answer(actor, Call(tool="show_candidate", arguments={"candidate": ref.label}))
        if ref.email and by_name.outcome == "answered":
            person = search.candidates(actor, named=ref.email).items[0]
            facts = {
                "": person.name,
                ".email": ref.email,
                ".location": person.location,
                ".employer": person.employer,
                ".skill": next(iter(person.skills), None),
                ".phone": next(iter(person.phones), None),
            }
            if all(facts.values()):
                return {part: str(value) for part, value in facts.items()}
    raise Invalid("the command finds no candidate with a name of their own and a full profile")


def _fill(text: str, words: dict[str, str]) -> str:
    for name in _PLACEHOLDER.findall(text):
        if name not in words:
            raise Invalid(f"{{{name}}} is not defined under `people`")
    return _PLACEHOLDER.sub(lambda found: words[found[1]], text)
