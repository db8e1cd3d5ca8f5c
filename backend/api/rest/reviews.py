"""Ratings of the assistant's answers, and reviewers' verdicts."""

from uuid import UUID

from ninja import Router, Status

from backend.api.authentication import Request
from backend.services.insight import ledger
from backend.services.intelligence import reviews
from backend.services.intelligence.reviews import Comment, Finding, RatingRecord
from backend.services.records import Record

router = Router(tags=["AI runs"])


class VerdictInput(Record):
    verdict: Finding
    comment: Comment = ""


@router.get("/ai-runs/{id}/feedback", response=ledger.Feedback)
def get_feedback(request: Request, id: UUID) -> ledger.Feedback:
    return ledger.feedback(request.auth, id)


@router.post("/ai-runs/{id}/verdicts", response={201: ledger.Feedback})
def record_verdict(request: Request, id: UUID, given: VerdictInput) -> Status[ledger.Feedback]:
    """For an admin or a compliance officer. A verdict never changes: a later one takes its place."""
    reviews.judge(request.auth, id, given.verdict, given.comment)
    return Status(201, ledger.feedback(request.auth, id))


@router.post("/ai-runs/{id}/rating", response=RatingRecord)
def rate_ai_run(request: Request, id: UUID, given: RatingRecord) -> RatingRecord:
    """Rate an answer of one's own. Rating it again replaces the rating and its comment."""
    return reviews.rate(request.auth, id, given)


@router.delete("/ai-runs/{id}/rating", response={204: None})
def unrate_ai_run(request: Request, id: UUID) -> Status[None]:
    reviews.unrate(request.auth, id)
    return Status(204, None)
