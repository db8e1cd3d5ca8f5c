"""Keeping what a person entered by hand."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from backend.services import bulk
from backend.services.columns import new_id
from backend.services.hiring.intake.models import Channel, Intake, IntakeState
from backend.services.platform.iam import Actor


def keep_entries(actor: Actor, payloads: Mapping[UUID, Mapping[str, Any]]) -> dict[UUID, UUID]:
    """One row for each candidate, for a step that has authorised the actor. Returns the rows' ids by candidate."""
    ids = {candidate_id: new_id() for candidate_id in payloads}
    shared = {"channel": Channel.MANUAL.value, "state": IntakeState.DONE.value, "entered_by_id": actor.user_id}
    bulk.insert(
        Intake, ({"id": pk, "candidate_id": who, "payload": payloads[who], **shared} for who, pk in ids.items())
    )
    return ids
