"""Who is on which team now, as filters for rules and as records."""

from collections.abc import Collection
from dataclasses import replace
from uuid import UUID

from django.db.models import Q

from backend.services import bulk
from backend.services.hiring.assignments.models import LEAD_SEATS, ApplicationAssignment, JobAssignment, Seat
from backend.services.platform import iam
from backend.services.platform.iam import Action, Actor, Role
from backend.services.records import Record

RECRUITING_ROLES = (Role.RECRUITER, Role.HR_ADMIN)
MANAGING_ROLES = (Role.HIRING_MANAGER, Role.DEPARTMENT_HEAD)


class Holding(Record):
    """A seat that someone holds now."""

    record_id: UUID  # a job or an application
    seat: Seat
    user_id: UUID


def includes(actor: Actor, job: str) -> Q:
    """The job in this column has the actor on its team now."""
    return iam.within(job, JobAssignment.objects.filter(user=actor.user_id, ended_at=None).values("job"))


def works_on(actor: Actor, job: str, application: str) -> Q:
    """The actor hires for the job in the one column, or is assigned to the application in the other."""
    hiring = iam.permitted(actor, Action.VIEW_PIPELINE).values("pk")
    assigned = ApplicationAssignment.objects.filter(user=actor.user_id, ended_at=None)
    either = iam.within(job, hiring) | iam.within(application, assigned.values("application"))
    if actor.is_company_wide(*RECRUITING_ROLES):
        return either
    # This adds no condition, but an index can serve it, where `either` alone would be tested on every row.
    return iam.within(job, hiring.union(assigned.values("application__job"), all=True)) & either


def applications_of(user_ids: Collection[UUID | None], seats: Collection[Seat] = tuple(Seat)) -> Q:
    """Applications on which one of these people has one of these seats, whether its own or its job's."""
    own, of_jobs = ApplicationAssignment.objects.filter(ended_at=None), JobAssignment.objects.filter(ended_at=None)
    theirs = Q(pk__in=own.filter(user__in=user_ids, seat__in=seats).values("application"))
    for seat in seats:
        followed = Q(job__in=of_jobs.filter(user__in=user_ids, seat=seat).values("job"))
        replaced = Q(pk__in=own.filter(seat=seat).values("application"))
        theirs |= followed & ~replaced if seat in LEAD_SEATS else followed
    return theirs


def only_as(actor: Actor, *roles: Role) -> Actor:
    """The same person without their other roles, so that one role's reach does not widen another's powers."""
    return replace(actor, grants=frozenset(actor.grants_of(*roles)))


def roles_for(seat: Seat) -> tuple[Role, ...]:
    return MANAGING_ROLES if seat is Seat.HIRING_MANAGER else RECRUITING_ROLES


def on_jobs(actor: Actor, job_ids: Collection[UUID]) -> list[Holding]:
    visible = iam.permitted(actor, Action.VIEW_PIPELINE).filter(bulk.among("id", job_ids))
    return holdings(JobAssignment, "job", Q(job__in=visible))


def on_applications(actor: Actor, application_ids: Collection[UUID]) -> list[Holding]:
    """Their own seats, without those of their jobs."""
    visible = iam.permitted(actor, Action.VIEW_APPLICATION).filter(bulk.among("id", application_ids))
    return holdings(ApplicationAssignment, "application", Q(application__in=visible))


def holdings(table: type[JobAssignment | ApplicationAssignment], record: str, which: Q) -> list[Holding]:
    rows = table.objects.filter(which, ended_at=None).order_by("pk").values_list(record, "seat", "user")
    return [Holding(record_id=record_id, seat=seat, user_id=user_id) for record_id, seat, user_id in rows]
