"""The conditions that lists and figures are filtered by, and the SQL that each one means."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Annotated, Any, Self

from django.db.models import Exists, OuterRef, Q
from pydantic import ConfigDict, Field, model_validator

from backend.services import days, text
from backend.services.hiring import assignments
from backend.services.hiring.applications.models import StageEvent
from backend.services.hiring.assignments import Seat
from backend.services.hiring.assignments.models import JobAssignment
from backend.services.hiring.interviews.models import Panelist
from backend.services.hiring.pipeline.models import Stage
from backend.services.insight.periods import Period
from backend.services.insight.search.custom_values import OF_APPLICATIONS, OF_CANDIDATES, OF_INTERVIEWS, OF_JOBS
from backend.services.platform.iam import Actor
from backend.services.records import Record

_Bound = Annotated[float | None, Field(ge=0, le=36_500)]


class Range(Record):
    model_config = ConfigDict(extra="forbid")

    at_least: _Bound = None
    over: _Bound = None
    at_most: _Bound = None
    under: _Bound = None

    @model_validator(mode="after")
    def _has_a_bound(self) -> Self:
        if not self.bounds():
            raise ValueError("give at_least, over, at_most or under")
        return self

    def bounds(self) -> dict[str, float]:
        return {name: bound for name, bound in self if bound is not None}

    def __str__(self) -> str:
        if self.bounds().keys() == {"at_least", "at_most"}:
            return f"{self.at_least:g}" + ("" if self.at_least == self.at_most else f" to {self.at_most:g}")
        return " and ".join(f"{name.replace('_', ' ')} {bound:g}" for name, bound in self.bounds().items())


@dataclass(frozen=True)
class Condition:
    """`value` is a list of which any may match, a `Period`, a `Range`, a `FieldTest` or `True`, as the field needs."""

    field: str
    value: Any
    negated: bool = False


type Meanings = Mapping[str, Callable[[Actor, Any], Q]]


def where(actor: Actor, meanings: Meanings, conditions: Iterable[Condition]) -> Q:
    filters = ((meanings[condition.field](actor, condition.value), condition.negated) for condition in conditions)
    return Q(*(~q if negated else q for q, negated in filters))


def _lookup(lookup: str, _: Actor, value: Any) -> Q:
    return Q(**{lookup: value})


def _is(column: str) -> Callable[[Actor, Any], Q]:
    return partial(_lookup, f"{column}__in")


def _has(array: str) -> Callable[[Actor, Any], Q]:
    return partial(_lookup, f"{array}__overlap")


def _during(column: str, actor: Actor, period: Period) -> Q:
    ends = {"gte": period.first, "lt": period.last and period.last + timedelta(days=1)}
    return Q(**{f"{column}__{end}": days.start_of(day, actor.zone) for end, day in ends.items() if day})


def _between(column: str, _: Actor, wanted: Range) -> Q:
    lookups = {"at_least": "gte", "over": "gt", "at_most": "lte", "under": "lt"}
    return Q(**{f"{column}__{lookups[name]}": bound for name, bound in wanted.bounds().items()})


def _days_in_stage(actor: Actor, wanted: Range) -> Q:
    """Whole calendar days, turned into instants so that the index serves."""

    def reached(count: float) -> datetime:
        return days.start_of(actor.today() - timedelta(days=count - 1), actor.zone)

    within = Q()
    for name, bound in wanted.bounds().items():
        count = -(-bound // 1) if name in ("at_least", "under") else bound // 1 + 1
        within &= Q(**{"stage_since__lt" if name in ("at_least", "over") else "stage_since__gte": reached(count)})
    return within


def _past(_: Actor, stages: list[int]) -> Q:
    passed = Stage.objects.filter(pk__in=stages, pipeline=OuterRef("pipeline"), position__lt=OuterRef("position"))
    return Q(stage__in=Stage.objects.filter(Exists(passed)))


def _moved(actor: Actor, move: tuple[list[int], Period]) -> Q:
    """Into one of these stages, or any, whatever has happened since."""
    stages, period = move
    into = Q(stage__in=stages) if stages else Q(stage__position__gt=1)
    moves = StageEvent.objects.filter(into, _during("occurred_at", actor, period), status__in=["active", "hired"])
    return Q(pk__in=moves.values("application")) | (into & _during("stage_since", actor, period))


def _seated(job: str, seats: list[Seat], _: Actor, users: Any) -> Q:
    team = JobAssignment.objects.filter(user__in=users, seat__in=seats, ended_at=None)
    return Q(**{f"{job}__in": team.values("job")})


def _on_panel(_: Actor, users: Any) -> Q:
    return Q(pk__in=Panelist.objects.filter(user__in=users).values("interview"))


def _of_candidate(path: str) -> Meanings:
    return {
        "candidate": _is(f"{path}id"),
        "skills": _has(f"{path}skill_ids"),
        "any_skills": _has(f"{path}skill_ids"),
        "tag": _has(f"{path}tag_ids"),
        "location": _is(f"{path}location"),
        "employer": _is(f"{path}employer"),
        "title": _is(f"{path}title"),
        "experience": partial(_between, f"{path}years_experience"),
    }


def _of_job(path: str) -> Meanings:
    return {
        "job": _is(f"{path}id"),
        "job_ref": lambda _, refs: Q(**{f"{path}ref_key__in": [text.key(ref) for ref in refs]}),
        "department": _is(f"{path}department"),
        "brand": _is(f"{path}brand"),
        "job_status": _is(f"{path}status"),
        "job_location": _is(f"{path}version__location"),
        "recruiter": partial(_seated, f"{path}id", [Seat.RECRUITER]),
        "hiring_manager": partial(_seated, f"{path}id", [Seat.HIRING_MANAGER]),
        "owner": partial(_seated, f"{path}id", list(Seat)),
        "mine": lambda actor, _: assignments.includes(actor, f"{path}id"),
    }


IDENTIFYING = frozenset(_of_candidate(""))
"""Conditions and groupings that could single a person out."""

CANDIDATES: Meanings = {**_of_candidate(""), "custom": OF_CANDIDATES.passing}
JOBS: Meanings = {
    **_of_job(""),
    "custom": OF_JOBS.passing,
    "location": _is("version__location"),
    "skills": _has("version__skill_ids"),
    "any_skills": _has("version__skill_ids"),
    "employment_type": _is("version__employment_type"),
    "period": lambda _, period: Q(opened_on__range=(period.first or datetime.min, period.last or datetime.max)),  # noqa: DTZ901
}
APPLICATIONS: Meanings = {
    **_of_candidate("candidate__"),
    **_of_job("job__"),
    "custom": OF_APPLICATIONS.passing,
    "stage": _is("stage"),
    "status": _is("status"),
    "source": _is("source"),
    "rejection_reason": _is("rejection_reason"),
    "days_in_stage": _days_in_stage,
    "applied": partial(_during, "applied_at"),
    "entered": partial(_during, "stage_since"),
    "past_stage": _past,
    "moved": _moved,
    "ended": partial(_during, "ended_at"),
}
INTERVIEWS: Meanings = {
    **_of_job("application__job__"),
    "custom": OF_INTERVIEWS.passing,
    "candidate": _is("application__candidate"),
    "interview_status": _is("status"),
    "interview_type": _is("type"),
    "interviewer": _on_panel,
    "mine": lambda actor, _: _on_panel(actor, [actor.user_id]),
    "period": partial(_during, "starts_at"),
}
