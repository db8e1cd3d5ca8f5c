"""What looking a name up can come to."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from backend.services.errors import Refusal
from backend.services.records import Record, Ref

MAX_OPTIONS = 8


@dataclass(frozen=True)
class Match:
    """Several ids only where one name stands for all of them, as "Berlin" does for "Berlin, Germany"."""

    label: str
    ids: list[Any]
    near: Sequence["Option"] = ()  # if the spelling had to be mended: it, and the names that are about as near


class Option(Record):
    """Something that a name might mean. `value` names it beyond doubt."""

    kind: str
    label: str
    value: str
    detail: str = ""
    ref: Ref | None = None


class Unclear(Refusal):
    """A name that fits several records, or none. The asker chooses; nothing is guessed."""

    def __init__(self, message: str, options: Sequence[Option], *, all_fit: bool = False) -> None:
        super().__init__(message)
        self.options = options
        self.all_fit = all_fit

    @classmethod
    def several(cls, noun: str, said: str, options: Sequence[Option], *, complete: bool = True) -> "Unclear":
        count = str(len(options)) if complete else "Many"
        return cls(f"{count} {noun}s match “{said}”. Which one do you mean?", options, all_fit=complete)

    @classmethod
    def unknown(cls, noun: str, said: str, options: Sequence[Option]) -> "Unclear":
        called = "with that id" if as_id(said) else f"called “{said}”"
        advice = "Did you mean one of these?" if options else "Check the spelling, or try another name."
        return cls(f"I can't find any {noun} {called} among those that you can see. {advice}", options)


def as_id(said: str) -> UUID | None:
    try:
        return UUID(said)
    except ValueError:
        return None
