"""The hash chain over the audit log. The worker extends it, so that writers share no lock."""

import hashlib
import json
from itertools import batched

from django.db import connection, transaction
from django.db.models import Count, Exists, OuterRef

from backend.services.platform.audit.models import AuditEvent, AuditSeal, UnsealedEvent
from backend.services.records import Record

BATCH = 2000
# Part of the stored format: a change here would break every existing seal.
_SEALED = ("id", "occurred_at", "actor_kind", "user_id", "ai_run_id", "action", "denied", "subjects", "detail")


class Verification(Record):
    events: int
    head: str
    problem: str = ""

    @property
    def intact(self) -> bool:
        return not self.problem


def seal() -> None:
    """Add every waiting event to the chain."""
    while _seal_batch() == BATCH:
        pass


def verify() -> Verification:
    """Seal what is waiting, then recompute the whole chain."""
    seal()
    count, head = 0, ""
    for seals in batched(AuditSeal.objects.order_by("position").iterator(BATCH), BATCH):
        events = AuditEvent.objects.in_bulk([link.event_id for link in seals])
        for link in seals:
            if link.position != count + 1:
                return Verification(events=count, head=head, problem=f"Seal {count + 1} is missing.")
            if link.event_id not in events:
                return Verification(events=count, head=head, problem=f"Event {link.event_id} was removed.")
            if _digest(head, events[link.event_id]) != link.digest:
                return Verification(events=count, head=head, problem=f"Event {link.event_id} was altered.")
            count, head = link.position, link.digest
    return Verification(events=count, head=head, problem=_insertion())


def make_partitions() -> None:
    """Make this month's partition and the next two."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT make_audit_partitions()")


def _insertion() -> str:
    """Names an event that was slipped in beside the chain, if there is one."""
    ids = AuditEvent.objects.values_list("id", flat=True)
    sealed, waiting = (table.objects.filter(event_id=OuterRef("pk")) for table in (AuditSeal, UnsealedEvent))
    if stray := ids.filter(~Exists(sealed), ~Exists(waiting)).first():
        return f"Event {stray} has no seal."
    # A partitioned table's key includes the time, so a forgery could hide behind a sealed event's id.
    if twin := ids.annotate(copies=Count("*")).filter(copies__gt=1).values_list("id", flat=True).first():
        return f"Event {twin} is in the log more than once."
    return ""


@transaction.atomic
def _seal_batch() -> int:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock(hashtext('audit_seal'))")
    waiting = list(UnsealedEvent.objects.order_by("pk").values_list("pk", flat=True)[:BATCH])
    position, head = AuditSeal.objects.order_by("-position").values_list("position", "digest").first() or (0, "")
    events = AuditEvent.objects.in_bulk(waiting)
    seals = []
    for event_id in waiting:
        # An event removed while it waited still takes its place, so that `verify` misses it.
        position, head = position + 1, _digest(head, events.get(event_id))
        seals.append(AuditSeal(position=position, event_id=event_id, digest=head))
    AuditSeal.objects.bulk_create(seals)
    UnsealedEvent.objects.filter(pk__in=waiting).delete()
    return len(waiting)


def _digest(previous: str, event: AuditEvent | None) -> str:
    content = json.dumps([previous, *(getattr(event, name, None) for name in _SEALED)], default=str, sort_keys=True)
    return hashlib.sha256(content.encode()).hexdigest()
