"""A piece that a language model is asked for: starting its operation, performing it, and reading the result."""

from collections.abc import Callable
from datetime import timedelta
from uuid import UUID

from django.db.models import Q

from backend.services.chat import conversations
from backend.services.chat.cards import Answer, WritingCard
from backend.services.errors import Invalid, NotFound
from backend.services.insight import search
from backend.services.intelligence import llm
from backend.services.platform import audit, iam, operations
from backend.services.platform.iam import Action, Actor, Role
from backend.services.records import Record
from backend.services.workflows.writing import composing, inference
from backend.services.workflows.writing.commissions import Commission
from backend.services.workflows.writing.dossiers import Dossier
from backend.services.workflows.writing.models import Piece

TASK = "writing.write"
LOOK_AGAIN_WITHIN = timedelta(seconds=10)  # the pieces behind a waiting one wait too, and may have another model


class Written(Record):
    piece_id: UUID

    def __str__(self) -> str:
        return "It is on its card, in the chat where you asked for it."


@iam.rule(Action.VIEW_WRITING, Piece, roles=list(Role))
def _their_own(actor: Actor) -> Q:
    return Q(user=actor.user_id) if actor.grants else iam.NOTHING


def start(actor: Actor, commission: Commission, card: WritingCard) -> WritingCard:
    """Ask a language model for its version of this card. Where none can be asked, the card comes back saying why."""
    obstacle = llm.unavailable(actor, llm.Task(commission.genre))
    if obstacle and not obstacle.waiting_could_help:
        return _because(card, str(obstacle))
    try:
        with iam.acting(actor):
            piece = _under_way(actor, commission) or _queued(actor, commission)
            _hold(actor, piece, card)
    except Invalid as no_room:
        return _because(card, str(no_room))
    card = _current(actor, piece)
    return _because(card, f"{obstacle} Its version will follow if it comes back.") if obstacle else card


def get(actor: Actor, piece_id: UUID) -> WritingCard:
    """Only for its asker, and only while they still have all the access that it was written under."""
    piece = iam.get(actor, Action.VIEW_WRITING, Piece.objects.all(), piece_id)
    card = _current(actor, piece)
    refs = list(card.refs())
    in_sight = {ref.id for ref in refs} <= search.visible_among(actor, refs)
    if not (in_sight and set(piece.grants) <= conversations.access_now(actor, refs, piece.grants)):
        audit.denied(actor, "view_writing", [piece.id])
        raise NotFound("This is hidden because your access has changed. Ask again to get a current one.")
    audit.read(actor, "writing.read", {ref.id for ref in card.about})
    return card


def finish(actor: Actor, card: WritingCard) -> WritingCard:
    """The card once its operation has ended, which this process sees to. It does not wait for a model that is down."""
    if not (card.id and card.operation):
        return card
    operations.prepare_and_perform(
        str(card.operation.id), card.operation.attempt, lambda each: write(each, waits=False)
    )
    return get(actor, card.id)


def write(attempt: operations.Attempt, *, waits: bool = True) -> Callable[[], Written]:
    actor = attempt.actor
    piece = iam.get(actor, Action.VIEW_WRITING, Piece.objects.all(), UUID(attempt.arguments["piece_id"]))
    commission = Commission.model_validate(piece.commission)
    task = llm.Task(commission.genre)
    try:
        llm.wait_before(actor, task, queued_at=attempt.queued_at)  # raises past the deadline
        if obstacle := llm.unavailable(actor, task):
            raise obstacle
        attempt.report("Reading the records", 5)
        with iam.read_only():
            dossier = Dossier(actor, commission)
            audit.read(actor, "writing.write", {source.ref.id for source in dossier.sources if source.ref})
        written = inference.written(dossier, attempt.report)
    except llm.Unavailable as obstacle:
        if waits and obstacle.retry_after:
            wait = min(obstacle.retry_after, LOOK_AGAIN_WITHIN)
            raise operations.Postponed("Waiting for the language model to come back", wait) from None
        raise
    asked = WritingCard.model_validate(piece.card)

    def keep() -> Written:
        _hold(actor, piece, written.model_copy(update={"call": asked.call, "chips": asked.chips}))
        return Written(piece_id=piece.id)

    return keep


def _under_way(actor: Actor, commission: Commission) -> Piece | None:
    """Asking twice for the same thing costs one inference."""
    same = Piece.objects.filter(user=actor.user_id, commission=commission.model_dump(mode="json"))
    unfinished = same.filter(operation__isnull=False, operation__finished_at=None)
    # The operation is locked, so that its text cannot arrive before the extract is stored again.
    return unfinished.select_related("operation").select_for_update(of=["operation"]).first()


def _queued(actor: Actor, commission: Commission) -> Piece:
    assert actor.user_id
    llm.require_room()
    piece = Piece(user_id=actor.user_id, commission=commission.model_dump(mode="json"))
    # It names nobody, since operations and notifications outlast the access to a record.
    title = f"Your {commission.genre.replace('_', ' ')}"
    piece.operation_id = operations.start(actor, TASK, title, b"", piece_id=str(piece.id)).id
    return piece


def _hold(actor: Actor, piece: Piece, card: WritingCard) -> None:
    answer = Answer(text="", cards=[card])
    piece.card = card.model_dump(mode="json", exclude={"text"})
    # With the access that it was asked under, some of which may have been lost while the model wrote.
    piece.grants = sorted({*(piece.grants or []), *conversations.access_behind(actor, answer)})
    piece.candidate_ids = answer.candidate_ids()
    piece.save()


def _current(actor: Actor, piece: Piece) -> WritingCard:
    operation = operations.get(actor, piece.operation_id) if piece.operation_id else None
    card = WritingCard.model_validate(piece.card).model_copy(update={"id": piece.id, "operation": operation})
    if card.written_by == "language_model" or not operation:
        return card
    reasons = {"failed": operation.message, "cancelled": "You cancelled the model's version."}
    return _because(card, reasons.get(operation.state, "A model's version will take its place."))


def _because(card: WritingCard, reason: str) -> WritingCard:
    return card.model_copy(update={"byline": f"{composing.LABELS[card.written_by]} {reason}"})
