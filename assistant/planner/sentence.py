"""A request as the planner sees it: words, with each name, period and amount folded into one placeholder."""

from dataclasses import dataclass
from typing import Any

import regex

from backend.services import text

_TOKEN = regex.compile(
    rf"\bw/(?:out\b|o\b)?|\b\w+n['’]t\b|{text.WORD.pattern.removeprefix('(?i)')}|[<>!]=|[#<>+=≠≥≤,.;:?!()/—–]|(?<=\s)-(?=\s)",
    regex.IGNORECASE,
)
_ALIKE = {
    "(": "-",
    ")": "-",
    "—": "-",
    "–": "-",
    ";": ",",
    "!": ".",
    "≥": ">=",
    "≤": "<=",
    "≠": "!=",
    "ph#": "phone",
    "w/": "with",
    "w/o": "without",
    "w/out": "without",
}
TODAY = "today"  # a period with a placeholder of its own, since it so often means no more than "now"
BREAKS = frozenset(",.:?-")


@dataclass(frozen=True)
class Token:
    word: str  # folded, or a placeholder such as "<job>"
    start: int = 0
    end: int = 0
    value: Any = None  # what a placeholder stands for

    @property
    def kind(self) -> str:
        return self.word[1:-1] if len(self.word) > 2 and self.word[0] == "<" else ""

    @property
    def is_word(self) -> bool:
        return self.word[0].isalnum()


def placeholder(kind: str, start: int = 0, end: int = 0, value: Any = None) -> Token:
    return Token(f"<{kind}>", start, end, value)


def tokenise(said: str) -> list[Token]:
    return [
        Token(_ALIKE.get(word, word), *match.span()) for match in _TOKEN.finditer(said) if (word := text.fold(match[0]))
    ]
