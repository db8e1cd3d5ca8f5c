"""Whether the figures, dates, names and links in a model's sentence are in the texts that it was given."""

from backend.services.intelligence.evidence.known import Known
from backend.services.intelligence.evidence.particulars import EMAIL, Word, find, has_link, names, plain

__all__ = ["EMAIL", "Known", "Word", "find", "has_link", "names", "plain"]
