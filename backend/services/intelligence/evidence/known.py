from collections.abc import Collection, Iterable, Iterator
from decimal import Decimal
from itertools import pairwise

from backend.services.intelligence.evidence import particulars
from backend.services.intelligence.evidence.particulars import Day, Particulars, Word


class Known:
    """The particulars of some texts, to hold a sentence's against."""

    def __init__(self) -> None:
        self.words: set[str] = set()
        self._figures: set[tuple[Decimal, bool]] = set()
        self._days: set[Day] = set()
        self._times: set[tuple[int, int]] = set()
        self._codes: set[str] = set()
        self._pairs: set[tuple[str, str]] = set()

    def learn(self, text: str, *, figures: bool = True) -> None:
        found = particulars.find(text)
        if figures:
            self._figures |= found.figures | {(round(n, 0), percent) for n, percent in found.figures if n < 10**9}
        self._figures |= {(Decimal(year), False) for year, _, _ in found.days if year}
        self._days |= found.days
        self._times |= found.times
        self._codes |= found.codes
        self.words |= {word.key for word in found.words} | set(filter(None, map(particulars.weekday, found.days)))
        self._pairs |= set(_full_names(found.words))

    def has_codes(self, found: Particulars) -> bool:
        return found.codes <= self._codes

    def has_figures(self, found: Particulars) -> bool:
        return found.figures <= self._figures

    def has_dates(self, found: Particulars) -> bool:
        return found.times <= self._times and all(map(self._has_day, found.days))

    def has_names(self, names: Iterable[Word]) -> bool:
        return not any(self.words.isdisjoint([n.key, n.key.removesuffix("s"), f"{n.key}s"]) for n in names)

    def mixes_up(self, found: Particulars, no_names: Collection[str]) -> bool:
        """One person's first name with another's last."""
        firsts, lasts = {first for first, _ in self._pairs}, {last for _, last in self._pairs}
        return any(
            first in firsts - lasts and first not in no_names and last in lasts - firsts
            for first, last in set(_full_names(found.words)) - self._pairs
        )

    def _has_day(self, day: Day) -> bool:
        return any(all(part in (None, own) for part, own in zip(day, known, strict=True)) for known in self._days)


def _full_names(words: list[Word]) -> Iterator[tuple[str, str]]:
    for first, last in pairwise(words):
        if first.written[0].isupper() and last.written[0].isupper() and first.after.startswith(f" {last.written}"):
            yield first.key, last.key
