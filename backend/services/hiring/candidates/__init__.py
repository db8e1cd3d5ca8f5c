"""The people who apply."""

from backend.services.hiring.candidates import importing
from backend.services.hiring.candidates.policy import is_not

__all__ = ["importing", "is_not"]
