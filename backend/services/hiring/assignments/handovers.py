"""Changes of team that follow from something else: a leaver, or a new draft."""

from collections.abc import Collection
from uuid import UUID

from django.db.models import Q

from backend.services.hiring.assignments.assigning import AssignApplications, AssignJobs
from backend.services.hiring.assignments.models import ApplicationAssignment, JobAssignment, Seat
from backend.services.hiring.assignments.teams import RECRUITING_ROLES, holdings
from backend.services.platform import iam
from backend.services.platform.iam import SYSTEM, Action, Actor
from backend.services.platform.steps import Step


def handing_over(
    leaver_id: UUID, successor_id: UUID, *, seen_by: Actor = SYSTEM, seats: Collection[Seat] = tuple(Seat)
) -> list[Step]:
    """The steps that give the successor the leaver's seats on jobs that are not closed, and on live applications."""
    theirs = Q(user=leaver_id)
    jobs = iam.permitted(seen_by, Action.VIEW_PIPELINE).exclude(status="closed")
    applications = iam.permitted(seen_by, Action.VIEW_APPLICATION).filter(status="active")
    held = {
        AssignJobs: holdings(JobAssignment, "job", theirs & Q(job__in=jobs)),
        AssignApplications: holdings(ApplicationAssignment, "application", theirs & Q(application__in=applications)),
    }
    return [
        step(subjects=subjects, seat=seat, joining=[successor_id], leaving=[leaver_id])
        for step, seated in held.items()
        for seat in seats
        if (subjects := [holding.record_id for holding in seated if holding.seat is seat])
    ]


def seat_drafter(actor: Actor, job_id: UUID, seat: Seat | None = None) -> None:
    """Part of the step that creates a job, so that its drafter can see it. Their role suggests the seat."""
    if actor.user_id:
        suggested = Seat.RECRUITER if actor.grants_of(*RECRUITING_ROLES) else Seat.HIRING_MANAGER
        JobAssignment.objects.create(job_id=job_id, user_id=actor.user_id, seat=seat or suggested)
