"""Calendar days and the instants that stand for them."""

from datetime import UTC, date, datetime, time
from zoneinfo import ZoneInfo

_SAME_DAY_EVERYWHERE = time(10, 30, tzinfo=UTC)


def instant_for(day: date) -> datetime:
    """Stands for a date that came with no time: it falls on that day from Hawaii to New Zealand."""
    return datetime.combine(day, _SAME_DAY_EVERYWHERE)


def start_of(day: date, zone: ZoneInfo) -> datetime:
    return datetime.combine(day, time.min, zone)


def day_of(instant: datetime | None, zone: ZoneInfo) -> date | None:
    return instant.astimezone(zone).date() if instant else None
