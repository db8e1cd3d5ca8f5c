"""What a typed word might have meant."""

from collections.abc import Collection

from django.db import connection
from rapidfuzz.distance import OSA

_SHORT_FORMS = {
    "admin": "administrator", "asst": "assistant", "dev": "developer", "devs": "developer", "eng": "engineer",
    "jr": "junior", "mgr": "manager", "snr": "senior", "sr": "senior",
}  # fmt: skip
_NEAR = """
    SELECT typed, word FROM unnest(%s::text[]) AS typed, LATERAL (
        SELECT word FROM known_word
        WHERE word %% typed AND abs(length(word) - length(typed)) <= 2
        ORDER BY similarity(word, typed) DESC LIMIT 40
    ) AS near
"""
MAX_WORDS = 12


def forms(word: str) -> list[str]:
    """The word, and what it is the plural or the short form of."""
    singular = [word[:-3] + "y"] * word.endswith("ies") + [word[:-1]] * (len(word) > 3 and word.endswith("s"))
    return [word, *singular, *([_SHORT_FORMS[word]] if word in _SHORT_FORMS else [])]


def slips(typed: str, word: str) -> int | None:
    """How many typing slips lie between two words, if few enough for one to be the other."""
    allowed = 0 if len(typed) < 4 or not (typed + word).isalpha() else 1 if len(typed) < 8 else 2
    distance = OSA.distance(typed, word, score_cutoff=allowed)
    return distance if distance <= allowed else None


def near(words: Collection[str]) -> dict[str, list[str]]:
    """For each word, the words of names, titles and terms that it could be a slip for."""
    found: dict[str, list[str]] = {word: [] for word in words}
    if words:
        with connection.cursor() as cursor:
            cursor.execute(_NEAR, [list(found)[:MAX_WORDS]])
            for typed, word in cursor.fetchall():
                if slips(typed, word):
                    found[typed].append(word)
    return found
