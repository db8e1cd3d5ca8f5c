"""Letting a colleague decide one's approvals for a period. They do so with their own permissions."""

from datetime import date, datetime, timedelta
from uuid import UUID
from zoneinfo import ZoneInfo

from django.db.models import QuerySet
from django.utils import timezone
from pydantic import Field

from backend.services import days
from backend.services.chat.proposals.models import Delegation
from backend.services.chat.proposals.reading import user_refs
from backend.services.columns import new_id
from backend.services.errors import Denied, Invalid
from backend.services.insight.periods import Period
from backend.services.platform import iam, notifications
from backend.services.platform.iam import Action, Actor
from backend.services.platform.steps import Change, Line, Locks, Preview, Step

MAX_DAYS = 366
_DAY = timedelta(days=1)


class Delegate(Step):
    code = "delegation.add"
    needs = Action.DELEGATE
    shows = Action.VIEW_COLLEAGUE

    id: UUID = Field(default_factory=new_id)
    user_id: UUID
    delegate_id: UUID
    first: date
    last: date
    time_zone: str

    def locks(self) -> Locks:
        return [(iam.model_of(Action.VIEW_COLLEAGUE), [self.user_id])]

    def authorise(self, actor: Actor) -> None:
        super().authorise(actor)
        if actor.user_id != self.user_id:
            raise Denied("You can delegate only your own approvals.")

    def preview(self) -> Preview:
        if self.delegate_id == self.user_id:
            raise Invalid("Your approvals are already yours. Name a colleague.")
        delegate = user_refs([self.delegate_id])[self.delegate_id]
        if not iam.find_actor(pk=self.delegate_id, grants__isnull=False):
            raise Invalid(f"{delegate.label} has no active account with a role. Name someone else.")
        starts_at, ends_at = self._span()
        if ends_at <= timezone.now():
            raise Invalid("Those days are in the past. Name some from today on.")
        if (self.last - self.first).days >= MAX_DAYS:
            raise Invalid("Approvals can be delegated for at most a year at a time.")
        if other := _unfinished(self.user_id).filter(starts_at__lt=ends_at, ends_at__gt=starts_at).first():
            raise Invalid(f"{other.delegate.name} already approves for you ({_period(other)}). Stop that first.")
        changes = [
            Change(label="First day", after=self.first.isoformat(), format="date"),
            Change(label="Last day", after=self.last.isoformat(), format="date"),
        ]
        note = "They decide only what their own role allows, and never their own requests. You can still decide too."
        return Preview(
            summary=f"Delegate approvals to {delegate.label} ({Period(self.first, self.last)})",
            lines=[Line(ref=delegate, changes=changes, notes=[note])],
        )

    def perform(self, actor: Actor) -> list[Step]:
        starts_at, ends_at = self._span()
        kept = self.model_dump(include={"id", "user_id", "delegate_id", "time_zone"})
        Delegation.objects.create(**kept, starts_at=starts_at, ends_at=ends_at)
        text = f"{actor.name} has delegated their approvals to you ({Period(self.first, self.last)})."
        notifications.notify(actor, [self.delegate_id], "approval", text)
        return [StopDelegating(subjects=[self.id])]

    def _span(self) -> tuple[datetime, datetime]:
        zone = ZoneInfo(self.time_zone)
        return days.start_of(self.first, zone), days.start_of(self.last + _DAY, zone)


class StopDelegating(Step):
    code = "delegation.stop"
    needs = shows = Action.DELEGATE

    def preview(self) -> Preview:
        rows = self._rows()
        if any(row.stopped_at or row.ends_at <= timezone.now() for row in rows):
            raise Invalid("That delegation has already ended.")
        people = user_refs([row.delegate_id for row in rows])
        lines = [
            Line(
                subject=row.id,
                ref=people[row.delegate_id],
                changes=[Change(label="Approves for you", before=str(_period(row)))],
            )
            for row in rows
        ]
        names = ", ".join(dict.fromkeys(row.delegate.name for row in rows))
        return Preview(summary=f"Stop delegating approvals to {names}", lines=lines)

    def perform(self, actor: Actor) -> list[Step]:
        rows = self._rows()
        Delegation.objects.filter(pk__in=self.subjects).update(stopped_at=timezone.now())
        text = f"{actor.name} has stopped delegating their approvals to you."
        notifications.notify(actor, {row.delegate_id for row in rows}, "approval", text)
        return [
            Delegate(user_id=row.user_id, delegate_id=row.delegate_id, time_zone=row.time_zone, **vars(_period(row)))
            for row in rows
        ]

    def _rows(self) -> list[Delegation]:
        return list(Delegation.objects.filter(pk__in=self.subjects).select_related("delegate").order_by("starts_at"))


def delegations(actor: Actor, *, to: UUID | None = None, period: Period | None = None) -> list[UUID]:
    """The actor's present and future delegations: all, or those to one colleague or that touch a period."""
    rows = _unfinished(actor.user_id)
    if to:
        rows = rows.filter(delegate=to)
    if period and period.first:
        rows = rows.filter(ends_at__gt=days.start_of(period.first, actor.zone))
    if period and period.last:
        rows = rows.filter(starts_at__lt=days.start_of(period.last + _DAY, actor.zone))
    return list(rows.values_list("pk", flat=True))


def _unfinished(user_id: UUID | None) -> QuerySet[Delegation]:
    return Delegation.objects.filter(user=user_id, stopped_at=None, ends_at__gt=timezone.now()).order_by("starts_at")


def _period(row: Delegation) -> Period:
    zone = ZoneInfo(row.time_zone)
    return Period(row.starts_at.astimezone(zone).date(), row.ends_at.astimezone(zone).date() - _DAY)
