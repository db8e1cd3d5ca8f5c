"""The two plain logs: raw intake and audit events."""

from datetime import datetime
from functools import partial
from typing import Any
from uuid import UUID

from backend.services.insight.search.paging import page_of, records_of
from backend.services.platform import iam
from backend.services.platform.audit.models import AuditEvent
from backend.services.platform.iam import Action, Actor, Role
from backend.services.records import Page, Record

iam.allow(Action.VIEW_AUDIT, Role.COMPLIANCE, on=AuditEvent)


class IntakeRecord(Record):
    id: UUID
    channel: str
    state: str
    row: int | None
    received_at: datetime
    payload: dict[str, Any]


class AuditEventRecord(Record):
    id: UUID
    occurred_at: datetime
    actor_kind: str
    user_id: UUID | None
    ai_run_id: UUID | None
    action: str
    denied: bool
    subjects: list[UUID]
    detail: dict[str, Any]


def intake(actor: Actor, *, limit: int, offset: int) -> Page[IntakeRecord]:
    iam.require(actor, Action.VIEW_INTAKE)
    describe = partial(records_of, IntakeRecord, columns={})
    return page_of(iam.permitted(actor, Action.VIEW_INTAKE), ["-pk"], describe, limit, offset)


def audit_events(actor: Actor, *, limit: int, offset: int) -> Page[AuditEventRecord]:
    iam.require(actor, Action.VIEW_AUDIT)
    describe = partial(records_of, AuditEventRecord, columns={})
    return page_of(iam.permitted(actor, Action.VIEW_AUDIT), ["-occurred_at"], describe, limit, offset)
