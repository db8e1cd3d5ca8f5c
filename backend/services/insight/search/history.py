"""Where a candidate's details came from, and what has happened to them."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from backend.services.hiring.applications.models import StageEvent
from backend.services.hiring.candidates.models import Candidate
from backend.services.hiring.intake.models import Intake
from backend.services.insight.search.application_list import ApplicationRecord, applications
from backend.services.insight.search.conditions import Condition
from backend.services.insight.search.interview_list import interviews
from backend.services.platform import iam
from backend.services.platform.iam import Action, Actor
from backend.services.records import MAX_PAGE_SIZE, Record, Ref


class Happening(Record):
    kind: Literal["applied", "stage", "ended", "interview", "note"]
    at: datetime | None
    title: str
    detail: str
    ref: Ref | None = None


def origins(actor: Actor, candidate_id: UUID) -> dict[str, str]:
    """For each field that came later, where from. The key "" stands for all other fields."""
    candidate = iam.get(actor, Action.VIEW_CANDIDATE, Candidate.objects.only("intake", "provenance"), candidate_id)
    sources = {"": candidate.intake_id} | {field: UUID(intake) for field, intake in candidate.provenance.items()}
    intakes = Intake.objects.filter(pk__in=sources.values()).values_list("pk", "channel", "row", "received_at")
    labels = {
        pk: f"{channel.capitalize()}{f', row {row}' if row else ''}, {received_at.astimezone(actor.zone):%d %b %Y}"
        for pk, channel, row, received_at in intakes
    }
    return {field: labels[intake] for field, intake in sources.items()}


def timeline(actor: Actor, candidate_id: UUID) -> list[Happening]:
    """Newest first, with whatever has no date at the top."""
    theirs = [Condition("candidate", [candidate_id])]
    happenings = []
    if iam.can(actor, Action.VIEW_APPLICATION):
        happenings += _progress(applications(actor, theirs, limit=MAX_PAGE_SIZE).items)
    for interview in interviews(actor, theirs, limit=MAX_PAGE_SIZE).items:
        title = f"{interview.type or 'Interview'} ({interview.status})"
        detail = f"{interview.job_title} · with {', '.join(interview.interviewers)}"
        happenings.append(
            Happening(kind="interview", at=interview.starts_at, title=title, detail=detail, ref=interview.ref())
        )
    notes = iam.permitted(actor, Action.VIEW_NOTE).filter(candidate=candidate_id)
    for at, author, body in notes.values_list("created_at", "author__name", "body"):
        happenings.append(
            Happening(kind="note", at=at, title=f"Note by {author}" if author else "Imported note", detail=body)
        )
    return sorted(happenings, key=lambda happening: happening.at.timestamp() if happening.at else float("inf"))[::-1]


def _progress(found: list[ApplicationRecord]) -> list[Happening]:
    by_id = {application.id: application for application in found}
    happenings = [
        Happening(
            kind="applied",
            at=application.applied_at,
            title=f"Applied for {application.job_title}",
            detail=f"Through {application.source}" if application.source else "",
            ref=application.ref(),
        )
        for application in found
    ]
    events = StageEvent.objects.filter(application__in=by_id).select_related("stage", "user").order_by("pk")
    for event in events:
        application = by_id[event.application_id]
        details = [application.job_title, f"by {event.user.name}" if event.user else None]
        if event.status in ("rejected", "withdrawn"):
            kind, title = "ended", f"{event.status.capitalize()} at {event.stage.name}"
            details.append(application.rejection_reason)
        elif event.stage.position > 1 or event.occurred_at != application.applied_at:
            kind, title = "stage", "Hired" if event.stage.is_hired else f"Moved to {event.stage.name}"
        else:
            continue
        detail = " · ".join(filter(None, details))
        happenings.append(Happening(kind=kind, at=event.occurred_at, title=title, detail=detail, ref=application.ref()))
    return happenings
