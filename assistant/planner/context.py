"""What a request can lean on besides its own words."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from uuid import UUID

from pydantic import Field

from backend.services.chat.cards import Call, Choice, ChoicesCard, Gap, ProposalCard, steps_of
from backend.services.chat.conversations import TurnRecord
from backend.services.records import Record, RecordType, Ref
from backend.tools import TOOLS


class OpenRecord(Record):
    type: RecordType
    id: UUID


class Mention(OpenRecord):
    """A record picked after typing `@`. Its label stands in the question."""

    label: str = Field(min_length=1, max_length=200)


@dataclass(frozen=True)
class Context:
    turns: Sequence[TurnRecord] = ()  # oldest first
    open_record: OpenRecord | None = None
    mentions: Sequence[Mention] = ()
    step: Call | None = None  # the one before, in a sentence that holds several

    @property
    def previous(self) -> TurnRecord | None:
        """The last turn, but for any exchange of thanks or a "yes" that confirmed nothing."""
        return next((turn for turn in reversed(self.turns) if not _is_small_talk(turn)), None)

    @property
    def draft(self) -> Call | None:
        """The change that was last asked for, unless it has been made, or something else was asked since."""
        turn = next((each for each in reversed(self.turns) if not (_is_small_talk(each) or _was_lost(each))), None)
        if not (turn and turn.call and turn.call.tool in TOOLS and TOOLS[turn.call.tool].proposes):
            return None
        is_settled = any(isinstance(card, ProposalCard) and card.state in ("done", "undone") for card in turn.cards)
        return None if is_settled else turn.call

    @property
    def awaits(self) -> Gap | None:
        return self.previous.awaits if self.previous else None

    @property
    def records(self) -> list[Ref]:
        return self.previous.records if self.previous else []

    @property
    def choices(self) -> list[Choice]:
        """Those that the previous turn asked the user to pick from."""
        asked = self.previous.cards if self.previous and self.previous.outcome == "clarify" else []
        return [choice for card in asked if isinstance(card, ChoicesCard) for choice in card.choices if choice.call]

    def subject(self, kind: str) -> str | None:
        """The candidate or job meant by "her" or "it": from the last answer, the open record, or an earlier answer."""
        since = takewhile(lambda turn: not _spoke_of_someone_new(turn), reversed(self.turns))
        subjects = [_sole(turn, kind) for turn in since] or [set()]
        if self.open_record and self.open_record.type == kind:
            subjects.insert(1, {str(self.open_record.id)})
            subjects[0] = subjects[0] if len(subjects[0]) == 1 else set()
        latest = next(filter(None, subjects), set())
        return latest.pop() if len(latest) == 1 else None


def _is_small_talk(turn: TurnRecord) -> bool:
    said_yes = turn.call is not None and turn.call.arguments.get("reason") == "confirm"
    return said_yes or (turn.outcome == "answered" and not turn.cards)


def _spoke_of_someone_new(turn: TurnRecord) -> bool:
    """Whom "her" would now mean, though they are not on file. So whoever came before is not meant."""
    call = turn.call and Call.model_validate(turn.call.arguments.get("instead") or turn.call)
    is_adding = call is not None and any(step.tool == "add_candidate" for step in steps_of(call))
    return is_adding and not any(isinstance(card, ProposalCard) and card.state == "done" for card in turn.cards)


def _was_lost(turn: TurnRecord) -> bool:
    return turn.call is not None and turn.call.arguments.get("reason") in ("unsure", "condition")


def _sole(turn: TurnRecord, kind: str) -> set[str]:
    """Every record of this kind that a turn was about."""
    if turn.outcome == "clarify":
        return {"one", "or another"} if turn.records else set()
    named = turn.call.arguments.get(kind) if turn.call else None
    # A proposal's card is current, so once it is confirmed it also names the record that it created.
    refs = [*turn.records, *(ref for card in turn.cards if isinstance(card, ProposalCard) for ref in card.refs())]
    shown = {str(pk) for ref in refs if (pk := ref.candidate_id if kind == "candidate" else ref.job_id)}
    return shown or ({named} if isinstance(named, str) else set(named or ()))
