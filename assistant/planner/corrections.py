"""Requests that complete or amend a draft: "2pm", "no, Friday", "and Omar too"."""

from collections.abc import Iterator
from typing import Any

from assistant.planner.context import Context
from assistant.planner.filling import APPROVER, FOLLOWING, Filling, fill
from assistant.planner.heads import likeliest
from assistant.planner.reading import Reading
from backend import tools
from backend.services import text
from backend.services.chat.cards import Call
from backend.tools import PROPOSE, TOOLS

# How much likelier an argument is to be the one meant: if it is no filter, is in the draft, or was just asked for.
_NO_FILTER, _IN_THE_DRAFT, _ASKED_FOR = 20, 20, 200
_SHORT_ANSWER = 6  # words


def amended(reading: Reading, context: Context) -> tuple[Filling, Call] | None:
    """The draft with whichever of its steps takes best what was said."""
    draft = context.draft
    steps = tools.steps_of(draft) if draft else []
    if not (draft and steps):
        return None
    fillings = [fill(TOOLS[step.tool], reading, dict(_favoured(at, step, context))) for at, step in enumerate(steps)]
    adding = likeliest(reading.choices[FOLLOWING])[0] == "add"
    changed = [_amended(step, filling, adding=adding) for step, filling in zip(steps, fillings, strict=True)]
    waiting = context.awaits.step if context.awaits else None
    best = max(range(len(steps)), key=lambda at: (round(fillings[at].fit, 1), at == waiting, at))
    call = tools.with_step(draft, best, changed[best])
    for at, step in enumerate(steps):  # who is meant changes in every step that was about the same people
        same_people = "candidate" in step.arguments and step.arguments["candidate"] == steps[best].arguments.get(
            "candidate"
        )
        if at != best and same_people and changed[best].arguments.get("candidate"):
            people = {"candidate": changed[best].arguments["candidate"]}
            call = tools.with_step(call, at, Call(tool=step.tool, arguments=step.arguments | people))
    if changed[best] == steps[best]:
        fillings[best].doubts.append(0)
    return fillings[best], call


def answered(said: str, context: Context) -> Call | None:
    """The words as they stand, for the argument that was asked for."""
    gap, asked = context.awaits, context.previous and context.previous.call
    if not (gap and asked and (steps := tools.steps_of(asked)[gap.step :])):
        return None
    parameter = TOOLS[steps[0].tool].parameters.get(gap.argument)
    if parameter is None or parameter.kind in ("choice", "boolean", "range"):
        return None
    if not (parameter.kind == "text" or parameter.says.free or len(said.split()) <= _SHORT_ANSWER):
        return None
    value = said if parameter.kind == "text" else said.rstrip(".!")
    step = Call(
        tool=steps[0].tool, arguments=steps[0].arguments | {gap.argument: [value] if parameter.multiple else value}
    )
    return tools.with_step(asked, gap.step, step) if asked.tool == PROPOSE else step


def wants_own_words(context: Context) -> bool:
    gap, asked = context.awaits, context.previous and context.previous.call
    steps = tools.steps_of(asked)[gap.step :] if gap and asked else []
    parameter = TOOLS[steps[0].tool].parameters.get(gap.argument) if gap and steps else None
    return bool(parameter and parameter.kind == "text")


def _favoured(at: int, step: Call, context: Context) -> Iterator[tuple[str, float]]:
    asked_for = context.awaits.argument if context.awaits and context.awaits.step == at else None
    for name, parameter in TOOLS[step.tool].parameters.items():
        odds = (_NO_FILTER if parameter.says.phrase is None else 1) * (_IN_THE_DRAFT if name in step.arguments else 1)
        if (odds := odds * (_ASKED_FOR if name == asked_for else 1)) > 1:
            yield name, odds


def _amended(step: Call, filling: Filling, *, adding: bool) -> Call:
    arguments, said = dict(step.arguments), dict(filling.arguments)
    excluded = dict(said.pop("exclude", {}))
    replaced = [*filling.ruled_out, *((name, value) for name in excluded for value in _listed(excluded[name]))]
    filling.ruled_out = []
    for name, value in replaced:
        before = _listed(arguments.get(name))
        kept = [each for each in before if not _is_the_same(each, value)]
        if len(kept) < len(before) and filling.tool.parameters[name].multiple and (kept or name in said):
            arguments[name] = [*kept, *said.pop(name, [])]
        elif name in excluded and name not in said and not before:
            former = arguments.get("exclude", {})
            arguments["exclude"] = former | {name: [*former.get(name, []), value]}
        elif name not in said:
            filling.fits.append(0)
    for name, value in said.items():
        is_added = adding and isinstance(value, list) and name != APPROVER.name
        arguments[name] = [*_listed(arguments.get(name)), *value] if is_added else value
    return Call(tool=step.tool, arguments=arguments)


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _is_the_same(one: Any, other: Any) -> bool:
    """As "Dana" and "Dana Whit" are."""
    ones, others = set(text.words(str(one))), set(text.words(str(other)))
    return ones <= others or others <= ones
