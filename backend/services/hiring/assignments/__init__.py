"""Who is on each job's team, and since when."""

from backend.services.hiring.assignments import importing
from backend.services.hiring.assignments.models import Seat
from backend.services.hiring.assignments.teams import includes

__all__ = ["Seat", "importing", "includes"]
