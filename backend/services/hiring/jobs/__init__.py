"""Jobs and their immutable versions."""

from backend.services.hiring.jobs import importing
from backend.services.hiring.jobs.models import JobStatus
from backend.services.hiring.jobs.policy import HIRING_ROLES, REPORTING_ROLES

__all__ = ["HIRING_ROLES", "REPORTING_ROLES", "JobStatus", "importing"]
