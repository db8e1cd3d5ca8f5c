"""What awaits the caller."""

from uuid import UUID

from ninja import Router, Status

from backend import tools
from backend.api.authentication import Request
from backend.services.chat.cards import Call, WorklistCard
from backend.services.workflows import worklist

router = Router(tags=["Worklist"])


@router.get("/worklist", response=WorklistCard)
def get_worklist(request: Request) -> WorklistCard:
    """The card that answers “What needs me today?”."""
    (card,) = tools.run(request.auth, Call(tool="show_worklist")).cards
    assert isinstance(card, WorklistCard)
    return card


@router.post("/tasks/{id}/done", response={204: None})
def finish_task(request: Request, id: UUID) -> Status[None]:
    worklist.tick(request.auth, id, done=True)
    return Status(204, None)


@router.post("/tasks/{id}/reopen", response={204: None})
def reopen_task(request: Request, id: UUID) -> Status[None]:
    worklist.tick(request.auth, id, done=False)
    return Status(204, None)
