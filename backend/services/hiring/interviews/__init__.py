"""Interviews and their panels."""

from backend.services.hiring.interviews import importing
from backend.services.hiring.interviews import policy as policy
from backend.services.hiring.interviews.models import InterviewStatus

__all__ = ["InterviewStatus", "importing"]
