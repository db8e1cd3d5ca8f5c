"""Putting people on jobs and applications, and taking them off."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field

from backend.services.chat.cards import Choice
from backend.services.errors import Invalid
from backend.services.hiring import assignments
from backend.services.hiring.assignments import LEAD_SEATS, AssignApplications, AssignJobs, Holding, Seat
from backend.services.insight import search
from backend.services.insight.search import Condition
from backend.services.insight.search.colleague_list import ColleagueRecord, colleagues_among
from backend.services.platform.iam import Action
from backend.services.platform.steps import Step
from backend.tools import replies
from backend.tools.actions.selection import require_few_enough, selected
from backend.tools.arguments import MAX_VALUES, Arguments, Names, Says
from backend.tools.naming import colleagues_in
from backend.tools.registry import proposes
from backend.tools.request import AskBack, Request

type _People = Sequence[ColleagueRecord]
type _Change = tuple[UUID, Seat, tuple[UUID, ...], tuple[UUID, ...]]  # where, which seat, who joins, who leaves


class Assign(Arguments):
    job: Annotated[Names, Says("job", "Job", "for {}", asks="Which job or candidate?")] = []
    candidate: Annotated[Names, Says("candidate", "Candidate", "by {}")] = []
    department: Annotated[Names, Says("department", "All open jobs in", "in {}")] = []
    joining: Annotated[Names, Says("colleague", "Assign to", asks="To whom?")] = []
    leaving: Annotated[Names, Says("colleague", "Take from"), Field(description="Alone: all their open work.")] = []
    myself: Annotated[Literal["joining", "leaving"] | None, Says("choice", "Me")] = None
    seat: Annotated[
        Literal["recruiter", "hiring_manager", "supporting_recruiter", "sourcer", "coordinator"] | None,
        Says("choice", "Seat"),
    ] = None
    application: list[UUID] = Field(
        default=[], max_length=MAX_VALUES, description="Which are meant, where a named person has several."
    )


@dataclass(frozen=True)
class _Target:
    """A job or an application, with who is in each of its seats."""

    id: UUID
    name: str
    team: Mapping[Seat, list[UUID]]


@proposes(Action.ASSIGN_APPLICATION, command="assign")
def assign(request: Request[Assign]) -> list[Step]:
    """Assign a job or an application, take someone off one, or transfer all of someone's work."""
    asked = request.arguments
    joining, leaving = _people(request, "joining"), _people(request, "leaving")
    if not (request.conditions or leaving):
        raise AskBack("Which job or candidate?", "job")
    if not request.conditions:
        return _transfer(request, joining, leaving)
    targets = _applications(request) if asked.candidate else _jobs(request)
    if not (joining or leaving):
        raise AskBack("To whom?", "joining")
    named = bool(asked.candidate or asked.job)  # of a whole department, only the jobs that would change are meant
    changes = (
        _replacing(request, targets, joining, leaving, named) if leaving else _adding(request, targets, joining, named)
    )
    alike = defaultdict(list)
    for target, *change in changes:
        alike[tuple(change)].append(target)
    if not alike:
        raise Invalid(f"{request.sentence('That would change none of the open jobs')}.")
    step = AssignApplications if asked.candidate else AssignJobs
    return [step(subjects=ids, seat=seat, joining=come, leaving=go) for (seat, come, go), ids in alike.items()]


def _people(request: Request[Assign], way: str) -> _People:
    return colleagues_among(request.actor, colleagues_in(request, way, myself=request.arguments.myself == way))


def _seats(request: Request[Assign]) -> list[Seat]:
    return [seat for seat in Seat if request.arguments.seat in (None, seat)]


def _transfer(request: Request[Assign], joining: _People, leaving: _People) -> list[Step]:
    if not joining:
        raise AskBack(f"Who takes over from {replies.listed([each.name for each in leaving])}?", "joining")
    if len(joining) > 1:
        raise Invalid("All of someone's work goes to one person. To share it out, name the jobs for each.")
    steps = []
    for leaver in leaving:
        theirs = assignments.handing_over(leaver.id, joining[0].id, seen_by=request.actor, seats=_seats(request))
        if not theirs:
            raise Invalid(f"{leaver.name} has no such open work among what you can see, so nothing would change.")
        steps += theirs
    return steps


def _jobs(request: Request[Assign]) -> list[_Target]:
    only_open = [] if request.arguments.job else [Condition("job_status", ["open"])]
    page = search.jobs(request.actor, [*request.conditions, *only_open], limit=assignments.MAX_AT_ONCE)
    require_few_enough(page.count, "jobs")
    found = {job.id: job.title for job in page.items}
    if missing := [match.label for match in request.matches("job") if match.ids[0] not in found]:
        raise Invalid(f"{missing[0]} is not in {' or '.join(request.arguments.department)}. Leave one of them out.")
    teams = _teams(assignments.on_jobs(request.actor, found))
    return [_Target(pk, title, teams[pk]) for pk, title in found.items()]


def _applications(request: Request[Assign]) -> list[_Target]:
    chosen = selected(request)
    own = _teams(assignments.on_applications(request.actor, [each.id for each in chosen]))
    of_jobs = assignments.on_jobs(request.actor, {each.job_id for each in chosen})
    followed = _teams([holding for holding in of_jobs if holding.seat in LEAD_SEATS])
    return [_Target(each.id, f"{each.name}'s application", followed[each.job_id] | own[each.id]) for each in chosen]


def _teams(holdings: Sequence[Holding]) -> dict[UUID, dict[Seat, list[UUID]]]:
    teams: dict[UUID, dict[Seat, list[UUID]]] = defaultdict(dict)
    for holding in holdings:
        teams[holding.record_id].setdefault(holding.seat, []).append(holding.user_id)
    return teams


def _replacing(
    request: Request[Assign], targets: Sequence[_Target], joining: _People, leaving: _People, named: bool
) -> Iterator[_Change]:
    seats = _seats(request)
    for target in targets:
        held = {seat: [each for each in leaving if each.id in target.team.get(seat, [])] for seat in seats}
        if named and (absent := [each for each in leaving if not any(each in held[seat] for seat in seats)]):
            seat_said = f" as {seats[0].label.lower()}" if request.arguments.seat else ""
            raise Invalid(f"{absent[0].name} is not on {target.name}{seat_said}, so nothing would change.")
        for seat, going in held.items():
            if going and seat is Seat.RECRUITER and not (joining or request.arguments.candidate):
                raise AskBack(f"{target.name} must keep a recruiter. Who takes over from {going[0].name}?", "joining")
            if going:
                yield target.id, seat, tuple(each.id for each in joining), tuple(each.id for each in going)


def _adding(request: Request[Assign], targets: Sequence[_Target], joining: _People, named: bool) -> Iterator[_Change]:
    by_seat = defaultdict(list)
    for joiner in joining:
        by_seat[_seat_for(request, joiner)].append(joiner)
    for seat, joiners in by_seat.items():
        if seat is Seat.RECRUITER and len(joiners) > 1 and not request.arguments.seat:
            question = (
                f"There is only one primary recruiter. In which seat are {replies.listed([j.name for j in joiners])}?"
            )
            raise AskBack(question, "seat", _choices(request, [each for each in Seat if each not in LEAD_SEATS]))
        for target in targets:
            seated = [each for each in joiners if each.id in target.team.get(seat, [])]
            if seated and named:
                raise Invalid(f"{seated[0].name} is already {seat.label.lower()} of {target.name}.")
            if coming := tuple(each.id for each in joiners if each not in seated):
                yield target.id, seat, coming, ()


def _seat_for(request: Request[Assign], joiner: ColleagueRecord) -> Seat:
    if request.arguments.seat:
        return Seat(request.arguments.seat)
    fitting = [seat for seat in map(Seat, LEAD_SEATS) if set(joiner.roles) & set(assignments.roles_for(seat))]
    if not fitting:
        raise Invalid(f"{joiner.name} has no hiring role, and so cannot be assigned. An admin can grant one.")
    if len(fitting) > 1:
        raise AskBack(f"In which seat is {joiner.name}?", "seat", _choices(request, fitting))
    return fitting[0]


def _choices(request: Request[Assign], seats: Sequence[Seat]) -> list[Choice]:
    return [Choice(label=seat.label, call=request.but(seat=seat.value)) for seat in seats]
