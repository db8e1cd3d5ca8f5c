"""What may need one person's attention: the questions behind the worklist, each within that person's scope."""

from backend.services.insight.attention.applications import (
    Breach,
    Prospect,
    booked_early,
    breaches,
    interviewed,
    qualified,
    unbooked,
)
from backend.services.insight.attention.desks import labels
from backend.services.insight.attention.jobs import (
    JobState,
    Leaver,
    due_by,
    filled,
    idle_drafts,
    jobs_led,
    leavers,
)

__all__ = [
    "Breach", "JobState", "Leaver", "Prospect", "booked_early", "breaches", "due_by", "filled", "idle_drafts",
    "interviewed", "jobs_led", "labels", "leavers", "qualified", "unbooked",
]  # fmt: skip
