"""What awaits the asker."""

from typing import Annotated, Literal

from backend.services.chat.cards import Answer
from backend.services.platform.iam import Action
from backend.tools.arguments import Arguments, Names, Says, When
from backend.tools.registry import reads
from backend.tools.request import Request


class Worklist(Arguments):
    only: Annotated[
        Literal["approvals", "suggestions", "tasks", "sent", "notifications"] | None, Says("choice", "Only")
    ] = None
    job: Annotated[Names, Says("job", "Job", "for {}")] = []
    day: Annotated[When, Says("period", "Due by", ahead=True)] = None


@reads(Action.CHAT, command="today")
def show_worklist(request: Request[Worklist]) -> Answer:
    """What needs the asker: approvals, suggested next steps and tasks."""
    raise NotImplementedError
