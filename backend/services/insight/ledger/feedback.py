"""The rating and verdicts of one run. Comments are free text, and so may name candidates."""

from datetime import datetime
from uuid import UUID

from pydantic import Field

from backend.services.hiring.candidates import sees_everyone
from backend.services.intelligence.llm.models import AiRun
from backend.services.intelligence.reviews import Finding, Thumb
from backend.services.intelligence.reviews.models import Rating, Verdict
from backend.services.platform import audit, iam
from backend.services.platform.iam import Action, Actor
from backend.services.records import Record


class VerdictRecord(Record):
    id: UUID
    reviewer: str
    verdict: Finding
    comment: str | None = Field(description="Null where the caller may not read it.")
    created_at: datetime


class Feedback(Record):
    rating: Thumb | None
    comment: str | None = Field(description="Null where there is no rating, or the caller may not read it.")
    verdicts: list[VerdictRecord] = Field(description="Newest first. Only reviewers get them.")
    may_judge: bool


def feedback(actor: Actor, run_id: UUID) -> Feedback:
    run = iam.get(actor, Action.VIEW_AI_RUN, AiRun.objects.only("user", "candidate_ids"), run_id)
    is_reviewer, reads_comments = iam.can(actor, Action.REVIEW_AI_RUN), _sees_its_candidates(actor, run)
    rating = Rating.objects.filter(run=run).first()
    verdicts = Verdict.objects.filter(run=run).select_related("reviewer").order_by("-pk") if is_reviewer else []
    if run.user_id != actor.user_id:
        audit.read(actor, "ai_run.feedback", [run.id])
    return Feedback(
        rating=rating and rating.thumb,
        comment=rating.comment if rating and (reads_comments or run.user_id == actor.user_id) else None,
        verdicts=[
            VerdictRecord(
                id=each.id,
                reviewer=each.reviewer.name,
                verdict=each.finding,
                comment=each.comment if reads_comments or each.reviewer_id == actor.user_id else None,
                created_at=each.created_at,
            )
            for each in verdicts
        ],
        may_judge=is_reviewer,
    )


def _sees_its_candidates(actor: Actor, run: AiRun) -> bool:
    visible = iam.permitted(actor, Action.VIEW_CANDIDATE).filter(pk__in=run.candidate_ids)
    return sees_everyone(actor) and visible.count() == len(set(run.candidate_ids))
