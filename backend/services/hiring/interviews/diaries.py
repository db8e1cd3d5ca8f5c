"""When people are in interviews. A diary says that they are busy, and never with whom."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import Q
from django.utils import timezone

from backend.services import bulk
from backend.services.hiring.interviews.models import MAX_MINUTES, Interview, InterviewStatus, Panelist


class Diary:
    """Of colleagues and candidates alike, by their ids."""

    def __init__(self) -> None:
        self._busy: dict[UUID, list[tuple[datetime, datetime]]] = defaultdict(list)

    def book(self, people: Iterable[UUID], start: datetime, length: timedelta) -> None:
        for person in people:
            self._busy[person].append((start, start + length))

    def is_free(self, person: UUID, start: datetime, length: timedelta) -> bool:
        end = start + length
        return not any(begins < end and start < ends for begins, ends in self._busy[person])


def diary(
    start: datetime,
    end: datetime,
    *,
    user_ids: Collection[UUID],
    candidate_ids: Collection[UUID],
    job_ids: Collection[UUID],
    apart_from: Collection[UUID] = (),
) -> Diary:
    """A candidate's interviews for confidential jobs other than `job_ids` are left out: a clash would betray them."""
    near = Interview.objects.filter(starts_at__gt=start - timedelta(minutes=MAX_MINUTES), starts_at__lt=end)
    near = near.exclude(status=InterviewStatus.CANCELLED).exclude(bulk.among("id", apart_from))
    on_panels = Panelist.objects.filter(user__in=user_ids, interview__in=near)
    as_candidates = near.filter(
        bulk.among("application__candidate", candidate_ids),
        Q(application__job__confidential=False) | bulk.among("application__job", job_ids),
    )
    found = Diary()
    for person, begins, minutes in (
        *on_panels.values_list("user", "interview__starts_at", "interview__minutes"),
        *as_candidates.values_list("application__candidate", "starts_at", "minutes"),
    ):
        found.book([person], begins, timedelta(minutes=minutes))
    return found


def upcoming(application_ids: Collection[UUID]) -> list[UUID]:
    """The interviews still to come, earliest first. It is for building a `Cancel`, which authorises them."""
    theirs = Interview.objects.filter(bulk.among("application", application_ids), status=InterviewStatus.SCHEDULED)
    return list(theirs.filter(starts_at__gt=timezone.now()).order_by("starts_at", "pk").values_list("pk", flat=True))
