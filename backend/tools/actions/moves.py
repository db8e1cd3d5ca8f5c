"""Moving, ending and reopening applications."""

from typing import Annotated, Literal

from backend.services.platform.iam import Action
from backend.services.platform.steps import Step
from backend.tools.actions.selection import Selection
from backend.tools.arguments import Names, Said, Says, When
from backend.tools.registry import proposes
from backend.tools.request import Request


class Move(Selection):
    to_stage: Annotated[Said | None, Says("stage", "To stage", asks="To which stage?")] = None
    direction: Annotated[Literal["next", "back", "hire"] | None, Says("choice", "Direction")] = None


class Reject(Selection):
    because: Annotated[Said | None, Says("rejection_reason", "Reason", free=True, asks="What is the reason?")] = None


class Withdraw(Selection):
    because: Annotated[Said | None, Says("rejection_reason", "Reason", free=True)] = None


class Reopen(Selection):
    to_stage: Annotated[Said | None, Says("stage", "To stage")] = None
    ended: Annotated[When, Says("period", "Ended", "that ended {}")] = None
    rejection_reason: Annotated[Names, Says("rejection_reason", "Rejection reason", "with the reason {}")] = []


@proposes(Action.MOVE_APPLICATION, command="move")
def move_applications(request: Request[Move]) -> list[Step]:
    """Move, advance or hire the applications that the filters select."""
    raise NotImplementedError


@proposes(Action.END_APPLICATION, command="reject")
def reject_applications(request: Request[Reject]) -> list[Step]:
    """Reject applications, with a reason. Never use it to pick people by score or rank."""
    raise NotImplementedError


@proposes(Action.END_APPLICATION, command="withdraw")
def withdraw_applications(request: Request[Withdraw]) -> list[Step]:
    """Record that candidates have pulled out."""
    raise NotImplementedError


@proposes(Action.MOVE_APPLICATION, command="reopen")
def reopen_applications(request: Request[Reopen]) -> list[Step]:
    """Make rejected or withdrawn applications active again."""
    raise NotImplementedError
