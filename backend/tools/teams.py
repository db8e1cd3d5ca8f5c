"""Who is or was on a team, and how much each person carries."""

from typing import Annotated, Literal

from backend.services.chat.cards import Answer
from backend.services.platform.iam import Action
from backend.tools.arguments import Arguments, Names, Said, Says, When
from backend.tools.registry import reads
from backend.tools.request import Request


class TeamHistory(Arguments):
    job: Annotated[Said | None, Says("job", "Job", asks="Which job or candidate?")] = None
    candidate: Annotated[Said | None, Says("candidate", "Candidate")] = None
    period: Annotated[When, Says("period", "When")] = None
    seat: Annotated[
        Literal["recruiter", "hiring_manager", "supporting_recruiter", "sourcer", "coordinator"] | None,
        Says("choice", "Seat"),
    ] = None


class Workload(Arguments):
    owner: Annotated[Names, Says("colleague", "Of")] = []
    mine: Annotated[bool, Says("boolean", "Mine")] = False
    department: Annotated[Names, Says("department", "Department")] = []


@reads(Action.VIEW_PIPELINE, command="team")
def team_history(request: Request[TeamHistory]) -> Answer:
    """Who has been assigned to a job or an application, or was in a period."""
    raise NotImplementedError


@reads(Action.COUNT_PIPELINE, command="workload")
def workload(request: Request[Workload]) -> Answer:
    """Each recruiter's open jobs, active applications and coming interviews."""
    raise NotImplementedError
