"""Telling people what has happened."""

from collections.abc import Iterable
from typing import Literal
from uuid import UUID

from backend.services.platform.iam import Actor
from backend.services.records import Ref

type Topic = Literal["approval", "decision", "mention", "assignment", "interview", "task", "operation"]


def notify(
    actor: Actor,
    user_ids: Iterable[UUID],
    topic: Topic,
    text: str,
    *,
    about: Ref | None = None,
    proposal_id: UUID | None = None,
) -> None:
    """Tell these people, other than the actor, once the transaction commits."""
