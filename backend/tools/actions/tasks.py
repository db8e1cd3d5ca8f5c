"""Adding and finishing tasks."""

from typing import Annotated

from pydantic import Field

from backend.services.platform.iam import Action
from backend.services.platform.steps import Step
from backend.tools.arguments import Arguments, Prose, Said, Says, When
from backend.tools.registry import proposes
from backend.tools.request import Request


class AddTask(Arguments):
    task: Annotated[Prose, Says("text", "Task", asks="What needs doing?")]
    day: Annotated[When, Says("period", "Due", ahead=True)] = None
    owner: Annotated[Said | None, Says("colleague", "For"), Field(description="Left out, the asker.")] = None
    candidate: Annotated[Said | None, Says("candidate", "Candidate")] = None
    job: Annotated[Said | None, Says("job", "Job")] = None


class FinishTask(Arguments):
    task: Annotated[Said | None, Says("text", "Task"), Field(description="Some of its words, or its id.")] = None
    candidate: Annotated[Said | None, Says("candidate", "Candidate")] = None
    job: Annotated[Said | None, Says("job", "Job")] = None


@proposes(Action.VIEW_TASK, command="task")
def add_task(request: Request[AddTask]) -> list[Step]:
    """Add a task or a reminder, for the asker or a colleague."""
    raise NotImplementedError


@proposes(Action.VIEW_TASK, command="done")
def finish_task(request: Request[FinishTask]) -> list[Step]:
    """Mark one of the asker's tasks as done."""
    raise NotImplementedError
