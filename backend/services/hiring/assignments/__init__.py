"""Who is on the team of each job and application, and since when."""

from backend.services.hiring.assignments import importing
from backend.services.hiring.assignments.assigning import MAX_AT_ONCE, AssignApplications, AssignJobs
from backend.services.hiring.assignments.handovers import handing_over, seat_drafter
from backend.services.hiring.assignments.models import LEAD_SEATS, Seat
from backend.services.hiring.assignments.teams import (
    RECRUITING_ROLES,
    Holding,
    applications_of,
    includes,
    on_applications,
    on_jobs,
    only_as,
    roles_for,
    works_on,
)

__all__ = [
    "LEAD_SEATS", "MAX_AT_ONCE", "RECRUITING_ROLES", "AssignApplications", "AssignJobs", "Holding", "Seat",
    "applications_of", "handing_over", "importing", "includes", "on_applications", "on_jobs", "only_as", "roles_for",
    "seat_drafter", "works_on",
]  # fmt: skip
