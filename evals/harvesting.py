"""Turns a stored run, with the conversation before it, into a suite of one case."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from uuid import UUID

import yaml

from assistant.planner import weights
from backend import tools
from backend.services.chat.cards import Call, steps_of
from backend.services.errors import Invalid, NotFound
from backend.services.insight import ledger
from backend.services.platform import audit, iam
from backend.services.platform.iam import SYSTEM, Action, Role
from evals.stand_ins import FREE_TEXT, REMOVED, StandIns

TO_FILL_IN = "/FILL-IN"
_TURNS_BEFORE = 4
_CANDIDATES = '/applications job:"Backend Engineer" status:active sort:name'
_HEADING = f"""\
# From a run in which {{producer}} called {{tools}}, and the outcome was {{outcome}}. Before you use it:
# 1. Replace {TO_FILL_IN} with the slash command that gives the right answer, or use another field from docs/evals.md.
# 2. Put words of your own for each {REMOVED} and each “{FREE_TEXT}”, if the fault depends on them.
# 3. Check that the role, the stages and the people fit. Add `same_as` and `confirm` to a turn that was confirmed.
# 4. Read it through: everyday words are kept, and they too can say something about a person.
"""


def suite_from(run_id: str) -> str:
    run = iam.get(SYSTEM, Action.VIEW_AI_RUN, iam.permitted(SYSTEM, Action.VIEW_AI_RUN), _id(run_id))
    turns = _turns_up_to(run)
    candidate_ids = {pk for turn in turns for pk in turn.candidate_ids}
    audit.read(SYSTEM, "eval.case", [run.id, *candidate_ids])
    candidates = iam.permitted(SYSTEM, Action.VIEW_CANDIDATE).filter(pk__in=candidate_ids)
    emails = {
        email: f"{each.first_name} {each.last_name}" for each in candidates for email in each.emails or [str(each.id)]
    }
    commands = {word for tool in tools.TOOLS.values() for word in (*tool.command.split("-"), *tool.parameters)}
    dictated = {said for turn in turns for call in turn.ai_run.tool_calls for said in _free_text(call)}
    stand_ins = StandIns(weights.heads().everyday | commands, emails, dictated)
    said = [{"ask": stand_ins.rewritten(turn.question), "outcome": turn.answer["outcome"]} for turn in turns]
    said[-1] = {"ask": said[-1]["ask"], "same_as": TO_FILL_IN}
    suite = {
        "thresholds": {"min_right": 100, "max_wrong": 0},
        "people": dict.fromkeys(stand_ins.people, _CANDIDATES),
        "cases": [{"role": _role(run.user_id), "turns": said}],
    }
    called = ", ".join(call["tool"] for call in run.tool_calls if call["tool"] in tools.TOOLS) or "no tool"
    heading = _HEADING.format(producer=f"the {run.kind.replace('_', ' ')}", tools=called, outcome=run.outcome)
    return heading + yaml.safe_dump(suite, sort_keys=False, allow_unicode=True, width=1000).rstrip()


def _id(given: str) -> UUID:
    with suppress(ValueError):
        return UUID(given)
    if found := ledger.run_ending_in(SYSTEM, given.lower()):
        return found
    raise NotFound(f"There is no run “{given}”. Ask the chat for the failed or badly rated runs, to see their ids.")


def _turns_up_to(run: Any) -> list[Any]:
    """A model's piece of writing has a run of its own, apart from the turn that asked for it."""
    conversations = iam.permitted(SYSTEM, Action.CHAT).filter(user=run.user_id, deleted_at=None)
    piece = iam.permitted(SYSTEM, Action.VIEW_WRITING).filter(user=run.user_id, card__ai_run_id=str(run.id)).first()
    which = {"answer__cards__contains": [{"id": str(piece.id)}]} if piece else {"ai_run": run.id}
    if not (conversation := conversations.filter(**{f"turns__{name}": each for name, each in which.items()}).first()):
        raise Invalid("That run's question is not stored: it ended without an answer, or its conversation was deleted.")
    last = conversation.turns.filter(**which).first()
    before = conversation.turns.filter(created_at__lt=last.created_at, replaced_by=None).exclude(pk=last.replaces_id)
    return [*reversed(before.order_by("-created_at")[:_TURNS_BEFORE]), last]


def _free_text(recorded: dict[str, Any]) -> Iterator[str]:
    with suppress(ValueError, TypeError):  # a model's arguments can be anything
        for call in steps_of(Call(tool=recorded["tool"], arguments=recorded["arguments"])):
            parameters = tools.TOOLS[call.tool].parameters if call.tool in tools.TOOLS else {}
            for name, value in call.arguments.items():
                is_free = name in parameters and (parameters[name].kind == "text" or name in ("because", "custom"))
                given = value if isinstance(value, list) else [value]
                yield from (each for each in given if is_free and each and isinstance(each, str))


def _role(user_id: UUID) -> str:
    """A role, since an email would name the asker. Of several, the one that does most hiring."""
    asker = iam.find_actor(pk=user_id)
    held = {grant.role for grant in asker.grants} if asker else set()
    order = [Role.HR_ADMIN, Role.RECRUITER, Role.DEPARTMENT_HEAD, Role.HIRING_MANAGER, *Role]
    return next((role for role in order if role in held), Role.RECRUITER).value
