"""Putting people on jobs and applications, and taking them off."""

from typing import Annotated, Literal

from pydantic import Field

from backend.services.platform.iam import Action
from backend.services.platform.steps import Step
from backend.tools.arguments import Arguments, Names, Says
from backend.tools.registry import proposes
from backend.tools.request import Request


class Assign(Arguments):
    job: Annotated[Names, Says("job", "Job", asks="Which job or candidate?")] = []
    candidate: Annotated[Names, Says("candidate", "Candidate")] = []
    department: Annotated[Names, Says("department", "All open jobs in")] = []
    joining: Annotated[Names, Says("colleague", "Assign to", asks="To whom?")] = []
    leaving: Annotated[Names, Says("colleague", "Take from"), Field(description="Alone: all their open work.")] = []
    myself: Annotated[Literal["joining", "leaving"] | None, Says("choice", "Me")] = None
    seat: Annotated[
        Literal["recruiter", "hiring_manager", "supporting_recruiter", "sourcer", "coordinator"] | None,
        Says("choice", "Seat"),
    ] = None


@proposes(Action.ASSIGN, command="assign")
def assign(request: Request[Assign]) -> list[Step]:
    """Assign a job or an application, take someone off one, or transfer all of someone's work."""
    raise NotImplementedError
