"""Who approves a job."""

from collections.abc import Iterator, Sequence
from uuid import UUID

from django.db.models import Q

from backend.services.errors import Invalid, NotFound
from backend.services.hiring.assignments import Seat
from backend.services.hiring.jobs.models import ApprovalChain, Approver, Job
from backend.services.platform import audit, iam
from backend.services.platform.iam import SYSTEM, Action, Actor, Role

MAX_APPROVERS = 5


def chain_for(job: Job, requester: Actor, department_id: int | None, *, confidential: bool) -> list[UUID]:
    """The first of the possible chains that has anyone left once leavers and the requester are taken out."""
    return next(filter(None, _chains(job, requester, department_id, confidential=confidential)), [])


def approvers_of(job: Job, requester: Actor, department_id: int | None, *, confidential: bool) -> list[UUID]:
    """Its chain. Keeping a job's team to oneself is no way round approval."""
    chain = chain_for(job, requester, department_id, confidential=confidential)
    if not chain and confidential and chain_for(job, requester, department_id, confidential=False):
        raise Invalid(
            "The job is confidential, and nobody else on its team can approve this. Name an approver: give the job "
            "a hiring manager, or have an HR admin set an approval chain."
        )
    return chain


@iam.atomic_as_actor
def save_chain(actor: Actor, chain_id: int | None, *, department_id: int | None, approvers: Sequence[UUID]) -> int:
    """A chain with no approvers counts as none."""
    iam.require(actor, Action.CONFIGURE_HIRING)
    if len(set(approvers)) < len(approvers) or len(approvers) > MAX_APPROVERS:
        raise Invalid(f"A chain names at most {MAX_APPROVERS} people, and each of them once.")
    if iam.permitted(SYSTEM, Action.VIEW_USER).filter(pk__in=approvers, is_active=True).count() < len(approvers):
        raise Invalid("Only an active user can approve. Take the others out of the chain.")
    if ApprovalChain.objects.filter(department=department_id).exclude(pk=chain_id or 0).exists():
        raise Invalid("There is such a chain already. Change that one.")
    if chain_id is None:
        chain_id = ApprovalChain.objects.create(department_id=department_id).id
    elif not ApprovalChain.objects.filter(pk=chain_id).update(department_id=department_id):
        raise NotFound("There is no such approval chain.")
    Approver.objects.filter(chain=chain_id).delete()
    Approver.objects.bulk_create(Approver(chain_id=chain_id, turn=n, user_id=pk) for n, pk in enumerate(approvers, 1))
    audit.changed(actor, "approval_chain.save", approvers, chain=chain_id, department=department_id)
    return chain_id


def _chains(job: Job, requester: Actor, department_id: int | None, *, confidential: bool) -> Iterator[list[UUID]]:
    others = iam.permitted(SYSTEM, Action.VIEW_USER).filter(is_active=True).exclude(pk=requester.user_id)
    for department in dict.fromkeys([department_id, None]):
        chain = Approver.objects.filter(chain__department=department, user__in=others)
        yield list(chain.order_by("turn").values_list("user", flat=True))
    if confidential:
        seated = job.assignments.filter(ended_at=None).values("user")
        team = iam.find_actors(pk__in=others.filter(Q(pk__in=seated) | Q(grants__job=job.id)).values("pk"))
        editors = (each for each in team if iam.permitted(each, Action.EDIT_JOB).filter(pk=job.id).exists())
        others = others.filter(pk__in=[each.user_id for each in editors])
    managers = job.assignments.filter(seat=Seat.HIRING_MANAGER, ended_at=None, user__in=others)
    yield list(managers.order_by("started_at").values_list("user", flat=True)[:1])
    limits = {"department": department_id, "brand": job.brand_id, "job": job.id}
    within = Q(*(Q(**{f"grants__{name}": None}) | Q(**{f"grants__{name}": pk}) for name, pk in limits.items()))
    for role in (Role.DEPARTMENT_HEAD, Role.HR_ADMIN):
        holders = others.filter(within, grants__role=role).order_by("grants__department", "created_at", "email")
        yield list(holders.values_list("pk", flat=True)[:1])
    if confidential:
        yield list(others.order_by("created_at", "email").values_list("pk", flat=True)[:1])
