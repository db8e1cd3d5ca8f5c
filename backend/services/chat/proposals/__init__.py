"""Drafts that a person confirms, approves or undoes."""

from collections.abc import Sequence
from datetime import timedelta
from uuid import UUID

from django.utils import timezone

from backend.services.chat.cards import Call, ProposalCard
from backend.services.columns import new_id
from backend.services.platform.iam import Actor
from backend.services.platform.steps import Step


def draft(actor: Actor, steps: Sequence[Step], call: Call, approvers: Sequence[UUID] = ()) -> ProposalCard:
    for step in steps:
        step.authorise(actor)
    previews = [step.check(actor) for step in steps]
    title = "; ".join(preview.summary for preview in previews)
    expires_at = timezone.now() + timedelta(days=1)
    return ProposalCard(id=new_id(), title=title, call=call, state="draft", steps=previews, expires_at=expires_at)
