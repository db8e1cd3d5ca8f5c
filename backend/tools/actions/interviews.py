"""Booking, moving and cancelling interviews."""

from typing import Annotated

from pydantic import Field

from backend.services.platform.iam import Action
from backend.services.platform.steps import Step
from backend.tools.actions.selection import Selection
from backend.tools.arguments import Arguments, Names, Said, Says, When
from backend.tools.registry import proposes
from backend.tools.request import Request


class Schedule(Selection):
    interviewer: Annotated[Names, Says("colleague", "Interviewer", asks="Who will interview?")] = []
    me_too: Annotated[bool, Says("boolean", "With me")] = False
    day: Annotated[When, Says("period", "Day", ahead=True, asks="On which day?")] = None
    time: Annotated[Said | None, Says("time", "Time"), Field(description='"2pm", "14:30 CET" or "afternoon".')] = None
    length: Annotated[Said | None, Says("duration", "Length")] = None
    interview_type: Annotated[Said | None, Says("interview_type", "Type", free=True)] = None


class _Booked(Arguments):
    candidate: Annotated[Names, Says("candidate", "Candidate", "of {}")] = []
    job: Annotated[Names, Says("job", "Job", "for {}")] = []
    interviewer: Annotated[Names, Says("colleague", "Interviewer", "with {}")] = []
    mine: Annotated[bool, Says("boolean", "Mine", "with you on the panel")] = False
    interview_type: Annotated[Names, Says("interview_type", "Type", "of the type {}")] = []
    period: Annotated[When, Says("period", "Now on", "{}", ahead=True)] = None
    at: Annotated[Said | None, Says("time", "Now at")] = None


class Cancel(_Booked):
    because: Annotated[Said | None, Says("text", "Reason")] = None


class Reschedule(_Booked):
    day: Annotated[When, Says("period", "New day", ahead=True, asks="To when?")] = None
    time: Annotated[Said | None, Says("time", "New time")] = None
    later_by: Annotated[Said | None, Says("duration", "Later by")] = None
    earlier_by: Annotated[Said | None, Says("duration", "Earlier by")] = None
    length: Annotated[Said | None, Says("duration", "Length")] = None
    joining: Annotated[Names, Says("colleague", "Add to the panel")] = []
    leaving: Annotated[Names, Says("colleague", "Take off the panel")] = []


@proposes(Action.SCHEDULE_INTERVIEW, command="schedule")
def schedule_interviews(request: Request[Schedule]) -> list[Step]:
    """Book an interview for each application selected, one after another."""
    raise NotImplementedError


@proposes(Action.SCHEDULE_INTERVIEW, command="reschedule")
def reschedule_interviews(request: Request[Reschedule]) -> list[Step]:
    """Change an interview's time, length or panel."""
    raise NotImplementedError


@proposes(Action.SCHEDULE_INTERVIEW, command="cancel-interview")
def cancel_interviews(request: Request[Cancel]) -> list[Step]:
    """Cancel interviews that are still to come."""
    raise NotImplementedError
