"""The people who apply."""

from backend.services.hiring.candidates import importing
from backend.services.hiring.candidates.policy import themselves

__all__ = ["importing", "themselves"]
