"""Pointing at a row of the last answer: "the second one", "number 3"."""

import regex

_PLACES = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
ORDINAL = regex.compile(
    rf"(?i)\b(?:the )?(?:(?P<word>{'|'.join(_PLACES)}|last)|(?P<digit>[1-9])(?:st|nd|rd|th))"
    r"(?: (?:one|candidate|person|job|role)\b|(?=\W*$)(?<=(?:^|\bthe )\w+))|(?:\bnumber |#|^)(?P<digit>[1-9])(?=\W*$)"
)


def position(said: str, count: int) -> int | None:
    """Which of `count` things is meant."""
    match = ORDINAL.search(said)
    if match is None:
        return None
    word = (match["word"] or "").lower()
    place = count - 1 if word == "last" else _PLACES.index(word) if word else int(match["digit"]) - 1
    return place if 0 <= place < count else None
