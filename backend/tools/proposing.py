"""Turns calls of tools that propose into one proposal. The tools run read-only, and the draft is stored afterwards."""

from typing import Annotated
from uuid import UUID

from pydantic import Field

from backend.services.chat import proposals
from backend.services.chat.cards import Answer, Call
from backend.services.errors import Invalid
from backend.services.platform import iam
from backend.services.platform.iam import Action, Actor
from backend.services.platform.steps import Step
from backend.services.records import PAGE_SIZE
from backend.tools.arguments import Arguments, Names, Prose, Says
from backend.tools.registry import proposes, tool_called
from backend.tools.request import AskBack, Request

PROPOSE = "propose"
MAX_STEPS = 10


class Propose(Arguments):
    steps: list[Call] = Field(default=[], max_length=MAX_STEPS, description="Calls of other tools that propose.")
    approver: Annotated[Names, Says("colleague", "Approver"), Field(description="In the order of their turns.")] = []
    message: Annotated[Prose | None, Says("text", "Message to the approver")] = None
    replaces: Annotated[UUID | None, Field(description="The draft that this corrects.")] = None


class _AskBackAbout(Exception):
    def __init__(self, step: int, question: AskBack) -> None:
        self.step, self.question = step, question


@proposes(Action.CHAT)
def propose(request: Request[Propose]) -> list[Step]:
    """Draft several steps as one proposal, or one that a colleague is to approve."""
    actor, asked = request.actor, request.arguments
    if not asked.steps:
        raise Invalid("There is no draft here yet. Say what should change first.")
    steps: list[Step] = []
    for at, call in enumerate(asked.steps):
        tool = tool_called(call.tool)
        if not tool.proposes or tool.name == PROPOSE:
            raise Invalid(f"“{tool.name}” cannot be a step of a proposal.")
        if not asked.approver:  # whose permission would be the one that counts
            iam.require(actor, tool.needs)
        try:
            part = Request(actor, tool.name, tool.validated(call), PAGE_SIZE, 0)
            steps += tool.function(part)
        except AskBack as question:
            question.choices = [
                choice.model_copy(update={"call": choice.call and with_step(request.call, at, choice.call)})
                for choice in question.choices
            ]
            raise _AskBackAbout(at, question) from None
        request.named += part.named
    return steps


def as_proposal(call: Call) -> Call:
    return call if call.tool == PROPOSE else Call(tool=PROPOSE, arguments={"steps": [call.model_dump()]})


def steps_of(call: Call) -> list[Call]:
    return [Call.model_validate(step) for step in as_proposal(call).arguments.get("steps", [])]


def with_step(call: Call, at: int, step: Call) -> Call:
    steps = [each.model_dump() for each in steps_of(call)]
    steps[at] = step.model_dump()
    return Call(tool=PROPOSE, arguments=as_proposal(call).arguments | {"steps": steps})


def draft(actor: Actor, call: Call) -> Answer:
    with iam.read_only():
        try:
            request = Request(actor, PROPOSE, tool_called(PROPOSE).validated(as_proposal(call)), PAGE_SIZE, 0)
            steps, approvers = propose(request), request.ids("approver")
        except _AskBackAbout as about:
            return about.question.as_answer(about.step)
        except AskBack as question:
            return question.as_answer()
        card = proposals.draft(actor, steps, request.call, approvers)
    refs = list(card.refs())
    return Answer(outcome="proposed", text=f"{card.title}.", cards=[card], records=refs, about=request.named)
