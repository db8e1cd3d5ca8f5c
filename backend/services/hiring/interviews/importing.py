"""Interviews and their panels, read and written many at a time for an import."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import OuterRef

from backend.services import bulk
from backend.services.hiring.interviews.models import Interview, Panelist
from backend.services.platform import config, iam
from backend.services.platform.config import Vocabulary
from backend.services.platform.iam import Action, Actor


@dataclass(frozen=True, slots=True)
class InterviewFacts:
    id: UUID
    application_id: UUID
    starts_at: datetime
    status: str
    panel: Sequence[str]  # emails
    type: str | None = None
    minutes: int = 60
    time_zone: str = "UTC"
    former_starts: Sequence[datetime] = ()


def lock_facts(actor: Actor, application_ids: Collection[UUID]) -> list[InterviewFacts]:
    iam.require(actor, Action.IMPORT)
    found = iam.permitted(actor, Action.VIEW_INTERVIEW).filter(bulk.among("application", application_ids))
    panel = ArraySubquery(Panelist.objects.filter(interview=OuterRef("pk")).order_by("pk").values("user__email"))
    rows = found.select_for_update(no_key=True, of=["self"]).order_by("pk")
    columns = ("id", "application", "starts_at", "status", panel, "type__name", "minutes", "time_zone", "former_starts")
    return [InterviewFacts(*row) for row in rows.values_list(*columns)]


@iam.atomic_as_actor
def add_imported(actor: Actor, interviews: Sequence[InterviewFacts]) -> None:
    iam.require(actor, Action.IMPORT)
    bulk.insert(Interview, _columns(interviews))
    _seat_panels(actor, interviews)


def editable(actor: Actor, ids: Collection[UUID]) -> set[UUID]:
    """Those of these interviews that the actor may rearrange."""
    theirs = iam.permitted(actor, Action.CHANGE_INTERVIEW)
    return set(theirs.filter(bulk.among("id", ids)).values_list("pk", flat=True))


@iam.atomic_as_actor
def update_imported(actor: Actor, interviews: Sequence[InterviewFacts]) -> None:
    ids = {interview.id for interview in interviews}
    if ids - editable(actor, ids):
        raise iam.deny(actor, Action.IMPORT)
    bulk.update(Interview, _columns(interviews))
    _seat_panels(actor, interviews)


def _seat_panels(actor: Actor, interviews: Sequence[InterviewFacts]) -> None:
    users = iam.user_ids(actor)
    wanted = dict.fromkeys((interview.id, users[email]) for interview in interviews for email in interview.panel)
    panelists = Panelist.objects.filter(bulk.among("interview", (interview.id for interview in interviews)))
    seated = {(interview, user): pk for pk, interview, user in panelists.values_list("pk", "interview", "user")}
    Panelist.objects.filter(pk__in=[pk for seat, pk in seated.items() if seat not in wanted]).delete()
    bulk.insert(Panelist, ({"interview_id": seat[0], "user_id": seat[1]} for seat in wanted if seat not in seated))


def _columns(interviews: Sequence[InterviewFacts]) -> list[dict[str, Any]]:
    types = config.term_ids(Vocabulary.INTERVIEW_TYPE, (interview.type or "" for interview in interviews))
    plain = ("id", "application_id", "starts_at", "status", "minutes", "time_zone")
    return [
        {column: getattr(interview, column) for column in plain} | {"type_id": types.get(interview.type or "")}
        for interview in interviews
    ]
