"""From what people call things to the records that they may see."""

from backend.services.insight.names.matches import Match, Option, Unclear
from backend.services.insight.names.resolver import KINDS, resolve, suggest
from backend.services.insight.names.spelling import slips
from backend.services.insight.names.spotting import Spot, Word, spot

__all__ = ["KINDS", "Match", "Option", "Spot", "Unclear", "Word", "resolve", "slips", "spot", "suggest"]
