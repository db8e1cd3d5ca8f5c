"""Jobs' teams, read and written many at a time for an import."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models.functions import Now

from backend.services import bulk
from backend.services.hiring.assignments.models import LEAD_SEATS, JobAssignment, Seat
from backend.services.platform import audit, iam
from backend.services.platform.iam import Action, Actor


@dataclass(frozen=True, slots=True)
class TeamFacts:
    id: UUID  # the job's
    recruiter: str | None = None  # an email
    hiring_manager: str | None = None


@dataclass(frozen=True, slots=True)
class PastAssignment:
    job_id: UUID
    user_id: UUID
    seat: Seat
    started_at: datetime
    ended_at: datetime | None = None


class _Vacated(str):
    """Names nobody, and yet is no blank for an old file to fill."""

    def __bool__(self) -> bool:
        return False


def lock_facts(actor: Actor) -> dict[UUID, TeamFacts]:
    iam.require(actor, Action.IMPORT)
    ever = JobAssignment.objects.filter(job__in=iam.permitted(actor, Action.VIEW_PIPELINE), seat__in=LEAD_SEATS)
    rows = ever.select_for_update(of=["self"]).order_by("pk").values_list("job", "seat", "user__email", "ended_at")
    seats: dict[UUID, dict[str, Any]] = defaultdict(dict)
    for job_id, seat, email, ended_at in rows:
        seats[job_id][seat] = _Vacated("nobody") if ended_at else email
    return {job_id: TeamFacts(job_id, **team) for job_id, team in seats.items()}


def editable(actor: Actor, job_ids: Collection[UUID]) -> set[UUID]:
    """Those of these jobs that the actor may reassign."""
    if not iam.can(actor, Action.IMPORT):
        return set()
    return set(iam.permitted(actor, Action.VIEW_PIPELINE).values_list("pk", flat=True)) & set(job_ids)


@iam.atomic_as_actor
def add_imported(actor: Actor, teams: Sequence[TeamFacts]) -> None:
    """Fill seats that are empty."""
    iam.require(actor, Action.IMPORT)
    users = iam.user_ids(actor)
    ever = set(JobAssignment.objects.values_list("job", "seat"))
    taken = set(JobAssignment.objects.filter(ended_at=None).values_list("job", "seat"))
    bulk.insert(
        JobAssignment,
        (
            {"job_id": team.id, "seat": seat, "user_id": users[email], "inherited": (team.id, seat) not in ever}
            for team in teams
            for seat in LEAD_SEATS
            if (email := getattr(team, seat)) and (team.id, seat) not in taken
        ),
    )


@iam.atomic_as_actor
def update_imported(actor: Actor, teams: Sequence[TeamFacts]) -> None:
    wanted = {team.id: team for team in teams}
    if wanted.keys() - editable(actor, wanted):
        raise iam.deny(actor, Action.IMPORT)
    current = JobAssignment.objects.filter(bulk.among("job", wanted), seat__in=LEAD_SEATS, ended_at=None)
    leaving = [
        pk
        for pk, job_id, seat, email in current.values_list("pk", "job", "seat", "user__email")
        if getattr(wanted[job_id], seat) != email
    ]
    current.filter(pk__in=leaving).update(ended_at=Now())
    add_imported(actor, teams)


@iam.atomic_as_actor
def record_past(actor: Actor, intervals: Sequence[PastAssignment]) -> None:
    """Assignments that began before they were recorded. The database refuses any that overlap in a seat."""
    job_ids = {each.job_id for each in intervals}
    iam.require(actor, Action.IMPORT)
    iam.require_all(actor, Action.ASSIGN, job_ids)
    JobAssignment.objects.bulk_create(JobAssignment(**asdict(each)) for each in intervals)
    audit.changed(actor, "job.record_past_assignments", job_ids)
