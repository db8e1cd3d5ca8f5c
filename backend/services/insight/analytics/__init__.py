"""Counts, breakdowns and time to hire."""

from backend.services.insight.analytics.breakdowns import Breakdown
from backend.services.insight.analytics.figures import (
    HIRED,
    TimeToHire,
    active_by_job,
    applications_by,
    candidates_by,
    count_applications,
    has_undated_endings,
    interviews_by,
    jobs_by,
    require_own_performance,
    time_to_hire,
    time_to_hire_by,
)

__all__ = [
    "HIRED", "Breakdown", "TimeToHire", "active_by_job", "applications_by", "candidates_by", "count_applications",
    "has_undated_endings", "interviews_by", "jobs_by", "require_own_performance",
    "time_to_hire", "time_to_hire_by",
]  # fmt: skip
