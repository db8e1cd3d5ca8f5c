"""Delegating approvals, and undoing what was confirmed."""

from typing import Annotated

from backend.services.platform.iam import Action
from backend.services.platform.steps import Step
from backend.tools.arguments import Arguments, Said, Says, When
from backend.tools.registry import proposes
from backend.tools.request import Request


class Delegate(Arguments):
    delegate: Annotated[Said | None, Says("colleague", "Delegate", asks="Who should approve for you?")] = None
    day: Annotated[When, Says("period", "Period", ahead=True, asks="For which days?")] = None
    stop: Annotated[bool, Says("boolean", "Stop delegating")] = False


class Undo(Arguments):
    pass


@proposes(Action.CHAT, command="delegate")
def delegate_approvals(request: Request[Delegate]) -> list[Step]:
    """Let a colleague decide the asker's approvals for a period, or end that."""
    raise NotImplementedError


@proposes(Action.CHAT, command="undo")
def undo(request: Request[Undo]) -> list[Step]:
    """Undo the last change that the asker confirmed."""
    raise NotImplementedError
