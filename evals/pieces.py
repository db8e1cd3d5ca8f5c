"""Checks a piece of writing by its own words, and not by the sources that its card also carries."""

from collections.abc import Sequence

import regex

from backend.services.chat.cards import WritingCard
from evals.suite import Turn


def holds(pieces: Sequence[WritingCard], text: str) -> bool:
    """As whole words, so that "Go" is not found in "good"."""
    wording = " ".join(claim.text for piece in pieces for claim in piece.claims())
    headings = " ".join(passage.heading for piece in pieces for passage in piece.passages)
    return bool(regex.search(rf"(?i)(?<!\w){regex.escape(text)}(?!\w)", f"{headings} {wording}"))


def fault(turn: Turn, pieces: Sequence[WritingCard]) -> str:
    if turn.expects_writing and not pieces:
        return "it writes nothing"
    if broken := next(filter(None, map(_broken_citation, pieces)), ""):
        return broken
    if missing := [text for text in turn.writes if not holds(pieces, text)]:
        return f"it does not write “{missing[0]}”"
    cited = " ".join(f"{source.label} {source.text}" for piece in pieces for source in piece.cited()).casefold()
    if missing := [text for text in turn.cites if text.casefold() not in cited]:
        return f"no source that it cites holds “{missing[0]}”"
    return ""


def _broken_citation(piece: WritingCard) -> str:
    """Whether the asker may see each source is checked with the reply's other records."""
    numbers = {source.number for source in piece.sources}
    for claim in piece.claims():
        if not numbers.issuperset(claim.sources):
            return f"“{claim.text}” cites a source that does not exist"
    return "it cites nothing" if piece.is_internal and not piece.cited() else ""
