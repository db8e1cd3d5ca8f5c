"""What people made of the assistant's answers: the asker's rating, and reviewers' verdicts."""

from backend.services.intelligence.reviews.judging import Judge
from backend.services.intelligence.reviews.models import MAX_COMMENT, Finding, Thumb
from backend.services.intelligence.reviews.rating import RatingRecord, rate, unrate

__all__ = ["MAX_COMMENT", "Finding", "Judge", "RatingRecord", "Thumb", "rate", "unrate"]
