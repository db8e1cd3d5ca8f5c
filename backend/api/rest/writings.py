"""Writing that a language model was asked for."""

from uuid import UUID

from ninja import Router

from backend.api.authentication import Request
from backend.services.chat.cards import WritingCard
from backend.services.workflows import writing

router = Router(tags=["Writing"])


@router.get("/writings/{id}", response=WritingCard)
def get_writing(request: Request, id: UUID) -> WritingCard:
    """The card as it stands: the model's text once its operation has succeeded, and until then the extract."""
    return writing.get(request.auth, id)
