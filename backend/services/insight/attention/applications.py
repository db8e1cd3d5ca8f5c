"""Applications that have waited too long, or are ready for their next step. `which` narrows each question."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Count, DateTimeField, Exists, ExpressionWrapper, F, Min, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import JSONObject
from django.utils import timezone

from backend.services import days
from backend.services.hiring.assignments import Seat
from backend.services.hiring.interviews import InterviewStatus
from backend.services.hiring.interviews.models import Interview
from backend.services.insight.attention.desks import applications_of, job_ref
from backend.services.insight.search.paging import full_name, latest, term_names
from backend.services.platform.iam import Actor
from backend.services.records import Record, Ref

_END = ExpressionWrapper(F("starts_at") + F("minutes") * timedelta(minutes=1), DateTimeField())
_LABELS = {
    "label": full_name("candidate__"),
    "email": F("candidate__emails__0"),
    "job_ref": F("job__ref"),
    "job_title": F("job__version__title"),
}


class Breach(Record):
    """The applications to one job that have been in one stage for longer than its SLA."""

    job: Ref
    stage_id: int
    stage: str
    sla_days: int
    count: int
    oldest_since: datetime


class _Meeting(Record):
    starts_at: datetime
    type: str | None


class Prospect(Record):
    ref: Ref
    job_title: str
    stage_id: int
    stage: str
    stage_since: datetime | None
    interview: _Meeting | None = None
    skills: list[str] = []


def breaches(actor: Actor, which: Q) -> list[Breach]:
    """Those with the most applications first."""
    limit = days.start_of(actor.today(), actor.zone) - F("stage__sla_days") * timedelta(days=1)
    late = _theirs(actor, Seat.RECRUITER, which).filter(stage__sla_days__isnull=False, stage_since__lt=limit)
    groups = late.values_list("job", "job__ref", "job__version__title", "stage", "stage__name", "stage__sla_days")
    rows = groups.annotate(count=Count("pk"), oldest=Min("stage_since")).order_by("-count", "job", "stage")
    return [
        Breach(job=job_ref(*job), stage_id=stage_id, stage=stage, sla_days=sla, count=count, oldest_since=oldest)
        for *job, stage_id, stage, sla, count, oldest in rows
    ]


def interviewed(actor: Actor, which: Q, stages: Collection[int], limit: int) -> list[Prospect]:
    """An interview has taken place since they entered their stage, and no other is booked."""
    ready = _theirs(actor, Seat.HIRING_MANAGER, which).filter(Exists(_in_this_stage()), ~Exists(_to_come()))
    return _prospects(ready, stages, limit, interview=_first(_in_this_stage().order_by("-starts_at")))


def qualified(actor: Actor, which: Q, stages: Collection[int], limit: int) -> list[Prospect]:
    """They have every must-have skill of a job that has some, and no interview yet."""
    skilled = Q(candidate__skill_ids__contains=F("job__version__skill_ids"), job__version__skill_ids__len__gt=0)
    ready = _theirs(actor, Seat.HIRING_MANAGER, which).filter(skilled, ~Exists(_arranged()))
    return _prospects(ready, stages, limit, skills=term_names("job__version__skill_ids"))


def booked_early(actor: Actor, which: Q, stages: Collection[int], limit: int) -> list[Prospect]:
    """They have an interview coming up."""
    ready = _theirs(actor, Seat.RECRUITER, which).filter(Exists(_to_come()))
    return _prospects(ready, stages, limit, interview=_first(_to_come().order_by("starts_at")))


def unbooked(actor: Actor, which: Q, stages: Collection[int], limit: int) -> list[Prospect]:
    """They have had no interview in their stage, and have none coming up."""
    waiting = _theirs(actor, Seat.RECRUITER, which).filter(~Exists(_in_this_stage()), ~Exists(_to_come()))
    return _prospects(waiting.filter(stage_since__isnull=False), stages, limit)


def _theirs(actor: Actor, seat: Seat, which: Q) -> QuerySet[Any]:
    return applications_of(actor.as_person(), seat).filter(which)


def _arranged() -> QuerySet[Any]:
    return Interview.objects.filter(application=OuterRef("pk")).exclude(status=InterviewStatus.CANCELLED)


def _in_this_stage() -> QuerySet[Any]:
    return _arranged().filter(starts_at__gte=OuterRef("stage_since"))


def _to_come() -> QuerySet[Any]:
    return _arranged().alias(ends_at=_END).filter(status=InterviewStatus.SCHEDULED, ends_at__gt=timezone.now())


def _first(interviews: QuerySet[Any]) -> Subquery:
    return Subquery(interviews.values_list(JSONObject(starts_at="starts_at", type="type__name"))[:1])


def _prospects(found: QuerySet[Any], stages: Collection[int], limit: int, **evidence: Any) -> list[Prospect]:
    """Those who entered their stage last come first, since they are the likeliest to be still interested."""
    rows = (
        found.filter(stage__in=stages)
        .order_by(latest("stage_since"), "pk")
        .values("id", "candidate_id", "job_id", "stage_id", "stage_since", "stage__name", **_LABELS, **evidence)
    )
    return [Prospect(**row, stage=row["stage__name"], ref=_ref(row)) for row in rows[:limit]]


def _ref(row: dict[str, Any]) -> Ref:
    return Ref(**row, type="application", detail=f"{row['job_title']} · {row['stage__name']}")
