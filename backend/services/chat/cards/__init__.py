"""The typed results of tools. Figures and names on screen come from these, never from a model's prose."""

from collections.abc import Iterator
from datetime import datetime
from typing import Annotated, Any, Literal
from uuid import UUID

from pydantic import Field, field_validator
from pydantic.json_schema import SkipJsonSchema

from backend.services.platform.steps import Preview
from backend.services.records import Format, Record, Ref, Value

_DEEPEST_ARGUMENT = 8


def storable(text: str) -> str:
    """Without what PostgreSQL cannot hold: NUL, and halves of surrogate pairs."""
    return text.replace("\0", "").encode(errors="ignore").decode()


def _storable_json(value: Any, depth: int = 0) -> Any:
    if depth > _DEEPEST_ARGUMENT:
        raise ValueError("The arguments are nested too deeply")
    if isinstance(value, dict):
        return {storable(key): _storable_json(each, depth + 1) for key, each in value.items()}
    if isinstance(value, list):
        return [_storable_json(each, depth + 1) for each in value]
    return storable(value) if isinstance(value, str) else value


class Call(Record):
    """A tool with its arguments."""

    tool: str = Field(max_length=100)
    arguments: dict[str, Any] = {}

    @field_validator("tool", "arguments")
    @classmethod
    def _can_be_stored(cls, value: Any) -> Any:
        """Clients and models write calls, and each is kept with its run."""
        return _storable_json(value)


class Chip(Record):
    """A filter that was applied. `without` is the same call with this filter taken off, if it can be."""

    argument: str
    label: str
    value: str
    negated: bool = False
    without: Call | None = None


class _Card(Record):
    title: str
    call: Call | None = None
    chips: list[Chip] = []
    total: int | None = None

    def refs(self) -> Iterator[Ref]:
        """Every record that the card shows."""
        yield from ()


class Column(Record):
    key: str
    label: str
    format: Format = "text"


class Row(Record):
    ref: Ref
    cells: dict[str, Value]


class TableCard(_Card):
    kind: Literal["table"] = "table"
    columns: list[Column]
    rows: list[Row]

    def refs(self) -> Iterator[Ref]:
        return (row.ref for row in self.rows)


class NumberCard(_Card):
    kind: Literal["number"] = "number"
    value: int | float
    unit: str
    note: str = ""
    behind: Call | None = Field(default=None, description="Lists the records behind the number.")


class Bar(Record):
    label: str
    value: int | float


class ChartCard(_Card):
    kind: Literal["chart"] = "chart"
    unit: str
    axis: str
    over_time: bool = False
    bars: list[Bar]


class Fact(Record):
    label: str
    value: Value
    format: Format = "text"
    origin: str = Field(default="", description="Where the value came from.")


class Entry(Record):
    title: str
    detail: str = ""
    badge: str = ""
    when: str | None = Field(default=None, description="An ISO date or instant.")
    ref: Ref | None = None


class Section(Record):
    title: str
    timeline: bool = False
    entries: list[Entry]


class RecordCard(_Card):
    kind: Literal["record"] = "record"
    ref: Ref
    facts: list[Fact] = []
    sections: list[Section] = []

    def refs(self) -> Iterator[Ref]:
        yield self.ref
        yield from (entry.ref for section in self.sections for entry in section.entries if entry.ref)


class Lane(Record):
    label: str
    total: int
    items: list[Ref]
    everyone: Call


class BoardCard(_Card):
    kind: Literal["board"] = "board"
    ref: Ref
    lanes: list[Lane]

    def refs(self) -> Iterator[Ref]:
        yield self.ref
        yield from (item for lane in self.lanes for item in lane.items)


class Choice(Record):
    """Choosing it asks `label` as the next question, with `call` if there is one."""

    label: str
    detail: str = ""
    ref: Ref | None = None
    call: Call | None = None


class ChoicesCard(_Card):
    kind: Literal["choices"] = "choices"
    choices: list[Choice]

    def refs(self) -> Iterator[Ref]:
        return (choice.ref for choice in self.choices if choice.ref)


class Signature(Record):
    """One link of an approval chain."""

    approver: Ref
    verdict: Literal["approved", "declined"] | None = None
    decided_by: Ref | None = Field(default=None, description="The approver, or their delegate.")
    decided_at: datetime | None = None
    comment: str = ""


class ProposalCard(_Card):
    """A proposal as its reader sees it now. Running `call`, edited or not, gives a fresh one in its place."""

    kind: Literal["proposal"] = "proposal"
    id: UUID
    state: Literal["draft", "awaiting", "done", "undone", "dismissed", "declined", "replaced", "expired"]
    steps: list[Preview]
    reason: str = Field(default="", description="Why it is suggested, or what the requester wrote to the approver.")
    requester: Ref | None = Field(default=None, description="None where a rule suggested it.")
    approvals: list[Signature] = []
    expires_at: datetime
    left_out: list[UUID] = []
    may: list[Literal["confirm", "edit", "send", "dismiss", "decline", "undo"]] = []

    def refs(self) -> Iterator[Ref]:
        return (line.ref for step in self.steps for line in step.lines if line.ref)


type Card = Annotated[
    TableCard | NumberCard | ChartCard | RecordCard | BoardCard | ChoicesCard | ProposalCard,
    Field(discriminator="kind"),
]
type Outcome = Literal["answered", "proposed", "clarify", "refused", "unsupported"]


class Gap(Record):
    """What an answer asks for: an argument of its call, or of one of that call's steps."""

    step: int
    argument: str


class Answer(Record):
    """What a tool, or a whole turn, comes to."""

    outcome: Outcome = "answered"
    text: str
    cards: list[Card] = []
    records: list[Ref] = []
    total: int | None = None
    value: int | float | None = None
    groups: dict[str, int | float] | None = None
    awaits: Gap | None = None
    # Records that it names without showing, as a count does its job. Losing sight of one withholds the answer.
    about: SkipJsonSchema[list[Ref]] = Field(default=[], exclude=True)

    def refs(self) -> list[Ref]:
        return [*self.records, *self.about, *(ref for card in self.cards for ref in card.refs())]

    def candidate_ids(self) -> list[UUID]:
        return list(dict.fromkeys(ref.candidate_id for ref in self.refs() if ref.candidate_id))
