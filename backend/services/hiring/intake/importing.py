"""Keeping the rows of an imported file as they came."""

from collections.abc import Iterable
from typing import NamedTuple
from uuid import UUID

from backend.services import bulk
from backend.services.hiring.intake.models import Channel, ImportBatch, Intake, IntakeState
from backend.services.platform import iam
from backend.services.platform.iam import Action, Actor


class RawRow(NamedTuple):
    id: UUID
    number: int
    cells: dict[str, str]


@iam.atomic_as_actor
def add_batch(actor: Actor, rows: Iterable[RawRow], *, kind: str, filename: str, sha256: str) -> UUID:
    iam.require(actor, Action.MANAGE_USERS if kind == "users" else Action.IMPORT)
    batch = ImportBatch.objects.create(kind=kind, filename=filename, sha256=sha256)
    shared = {"batch_id": batch.id, "channel": Channel.IMPORT.value, "state": IntakeState.DONE.value}
    bulk.insert(Intake, ({"id": row.id, "row": row.number, "payload": row.cells, **shared} for row in rows))
    return batch.id
