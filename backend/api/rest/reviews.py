"""Ratings of the assistant's answers, and reviewers' verdicts."""

from uuid import UUID

from ninja import Router, Status

from backend.api.authentication import Request
from backend.services.intelligence import reviews
from backend.services.intelligence.reviews import RatingRecord

router = Router(tags=["AI runs"])


@router.post("/ai-runs/{id}/rating", response=RatingRecord)
def rate_ai_run(request: Request, id: UUID, given: RatingRecord) -> RatingRecord:
    """Rate an answer of one's own. Rating it again replaces the rating and its comment."""
    return reviews.rate(request.auth, id, given)


@router.delete("/ai-runs/{id}/rating", response={204: None})
def unrate_ai_run(request: Request, id: UUID) -> Status[None]:
    reviews.unrate(request.auth, id)
    return Status(204, None)
