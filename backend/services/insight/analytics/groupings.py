"""What each subject can be broken down by."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.db.models import DateField, F, Func, JSONField, OuterRef, Subquery, TextField
from django.db.models.functions import Coalesce, Trunc

from backend.services.hiring.assignments import Seat
from backend.services.hiring.assignments.models import LEAD_SEATS, ApplicationAssignment
from backend.services.hiring.fields import Field, FieldType
from backend.services.insight.search.custom_values import Reach
from backend.services.insight.search.job_list import seated
from backend.services.platform.iam import Actor

type Group = str | Field  # built in, or custom


@dataclass(frozen=True)
class Grouping:
    label: Any
    order: Any = None  # where the groups have an order of their own; otherwise the largest comes first
    apart: Any = None  # tells apart groups that share a label
    job_id: str = ""  # the column, where each group is a job
    is_term: bool = False  # the label is a term's id, which groups faster than its name
    calendar: str = ""  # the label is the first day of this unit
    field: Field | None = None  # the label is a stored value of this field


def overlaps(group: Group) -> bool:
    """Can one record fall in several groups?"""
    return group.type is FieldType.CHOICES if isinstance(group, Field) else group == "skill"


def chosen(actor: Actor, group: Group, built_in: Mapping[str, Grouping], reach: Reach) -> Grouping:
    if isinstance(group, str):
        return built_in[group]
    value = reach.value(actor, group)
    if group.type is FieldType.DATE:
        day = Func(value, template="((%(expressions)s) #>> '{}')::date", output_field=DateField())
        return Grouping(Trunc(day, "month"), calendar="month")
    if overlaps(group):
        each = "jsonb_array_elements(coalesce(%(expressions)s, '[null]'))"
        value = Func(value, template=each, output_field=JSONField())
    return Grouping(Func(value, function="to_jsonb", output_field=JSONField()), field=group)


def _term(column: Any) -> Grouping:
    return Grouping(column, is_term=True)


def _over_time(column: str, **zone: Any) -> Mapping[str, Grouping]:
    units = ("day", "week", "month", "quarter", "year")
    return {unit: Grouping(Trunc(column, unit, **zone), calendar=unit) for unit in units}


def _of_job(path: str) -> Mapping[str, Grouping]:
    return {
        "job": Grouping(f"{path}version__title", apart=f"{path}ref", job_id=f"{path}id"),
        "department": _term(f"{path}department"),
        "brand": _term(f"{path}brand"),
        **{seat: Grouping(seated(Seat(seat), f"{path}id")) for seat in LEAD_SEATS},
    }


def _of_application(path: str) -> Mapping[str, Grouping]:
    """It follows its job, but for a seat that it has filled itself."""

    def holder(seat: Seat) -> Coalesce:
        own = ApplicationAssignment.objects.filter(application=OuterRef(f"{path}id"), seat=seat, ended_at=None)
        return Coalesce(Subquery(own.values("user__name")), seated(seat, f"{path}job__id"))

    return {**_of_job(f"{path}job__"), **{seat: Grouping(holder(Seat(seat))) for seat in LEAD_SEATS}}


def _of_candidate(path: str) -> Mapping[str, Grouping]:
    return {
        "location": _term(f"{path}location"),
        "employer": _term(f"{path}employer"),
        "title": _term(f"{path}title"),
        "skill": _term(Func(F(f"{path}skill_ids"), function="unnest", output_field=TextField())),
    }


def of_applications(dated_by: str, zone: Any) -> Mapping[str, Grouping]:
    return {
        **_of_application(""),
        **_of_candidate("candidate__"),
        **_over_time(dated_by, tzinfo=zone),
        "stage": Grouping("stage__name", order="stage__position"),
        "status": Grouping("status"),
        "source": _term("source"),
        "rejection_reason": _term("rejection_reason"),
    }


def of_candidates() -> Mapping[str, Grouping]:
    return _of_candidate("")


def of_jobs() -> Mapping[str, Grouping]:
    return {
        **_of_job(""),
        **_over_time("opened_on"),
        "status": Grouping("status"),
        "location": _term("version__location"),
    }


def of_interviews(zone: Any) -> Mapping[str, Grouping]:
    return {
        **_of_application("application__"),
        **_over_time("starts_at", tzinfo=zone),
        "status": Grouping("status"),
        "interview_type": _term("type"),
        "interviewer": Grouping("panel__user__name", apart="panel__user__email"),
    }
