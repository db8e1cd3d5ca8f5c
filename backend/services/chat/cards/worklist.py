"""The card that shows what awaits someone."""

from collections.abc import Iterator
from datetime import date
from typing import Literal
from uuid import UUID

from backend.services.chat.cards.base import BaseCard
from backend.services.chat.cards.calls import Call
from backend.services.chat.cards.proposal import ProposalCard
from backend.services.records import Record, Ref


class WorkItem(Record):
    id: UUID
    kind: Literal["approval", "suggestion", "task", "sent", "notification"]
    title: str
    reason: str = ""
    due: date | None = None
    overdue: bool = False
    ref: Ref | None = None
    proposal: ProposalCard | None = None
    call: Call | None = None


class WorkGroup(Record):
    key: str
    title: str
    total: int
    items: list[WorkItem]


class WorklistCard(BaseCard):
    kind: Literal["worklist"] = "worklist"
    groups: list[WorkGroup]

    def refs(self) -> Iterator[Ref]:
        for item in (item for group in self.groups for item in group.items):
            if item.ref:
                yield item.ref
            if item.proposal:
                yield from item.proposal.refs()
