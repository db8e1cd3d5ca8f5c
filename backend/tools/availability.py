"""Finding a time for an interview."""

from typing import Annotated

from backend.services.chat.cards import Answer
from backend.services.platform.iam import Action
from backend.tools.arguments import Arguments, Names, Said, Says, When
from backend.tools.registry import reads
from backend.tools.request import Request


class FindATime(Arguments):
    interviewer: Annotated[Names, Says("colleague", "Interviewer", asks="Who is on the panel?")] = []
    me_too: Annotated[bool, Says("boolean", "With me")] = False
    candidate: Annotated[Names, Says("candidate", "Candidate")] = []
    job: Annotated[Names, Says("job", "Job")] = []
    day: Annotated[When, Says("period", "When", ahead=True)] = None
    time: Annotated[Said | None, Says("time", "Time of day")] = None
    length: Annotated[Said | None, Says("duration", "Length")] = None
    interview_type: Annotated[Said | None, Says("interview_type", "Type")] = None


@reads(Action.SCHEDULE_INTERVIEW, command="find-a-time")
def find_a_time(request: Request[FindATime]) -> Answer:
    """Offer slots that the whole panel has free."""
    raise NotImplementedError
