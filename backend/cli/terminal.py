"""Messages for the person at the terminal. They go to standard error, so that results can be piped."""

import sys
import unicodedata

_BIDI_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def printable(text: str) -> str:
    """The text without the characters that would command a terminal, or reorder what follows them."""
    return "".join(
        character
        for character in text.replace("\t", " ")
        if character == "\n"
        or (unicodedata.category(character) != "Cc" and unicodedata.bidirectional(character) not in _BIDI_CONTROLS)
    )


def say(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


def progress(step: str) -> None:
    say(f"{step.rstrip('.…')}…")
