"""A candidate's application to a job, and its history."""

from backend.services.hiring.applications import importing
from backend.services.hiring.applications import policy as policy
from backend.services.hiring.applications.history import PastMove, record_past_moves
from backend.services.hiring.applications.models import ApplicationStatus

__all__ = ["ApplicationStatus", "PastMove", "importing", "record_past_moves"]
