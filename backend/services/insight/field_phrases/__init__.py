"""Custom fields as people speak of them: "notice period under 30", "Visa: H1B", "30 days notice period"."""

from backend.services.insight.field_phrases.reading import condition, named, split, value
from backend.services.insight.field_phrases.spotting import find

__all__ = ["condition", "find", "named", "split", "value"]
