"""Everything that arrives, kept as it came."""

from backend.services.hiring.intake import importing
from backend.services.hiring.intake import policy as policy
from backend.services.hiring.intake.manual import keep_entries
from backend.services.hiring.intake.models import Channel, IntakeState

__all__ = ["Channel", "IntakeState", "importing", "keep_entries"]
