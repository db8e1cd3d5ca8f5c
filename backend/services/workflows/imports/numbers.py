"""Reading numbers as they are written around the world."""

import re
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from backend.services.hiring.candidates.contacts import MAX_YEARS
from backend.services.insight.money import TOO_LARGE, decimal
from backend.services.workflows.imports import cells
from backend.services.workflows.imports.cells import Unreadable

_SIGN = r"[A-Z]{3}|[A-Z]{0,2}[$€£¥₹]"
_MONEY = re.compile(rf"(?P<before>{_SIGN})?\s*(?P<amount>.*?)\s*(?P<thousands>K)?\s*(?P<after>{_SIGN})?")


class Money(NamedTuple):
    amount: Decimal
    sign: str  # the currency, if the cell names one


def could_be_a_fraction(cell: str) -> bool:
    """Is this like 41.300, which is read as thousands although its point might be a decimal one?"""
    return bool(re.fullmatch(r"\D*[1-9]\d{0,2}\.\d{3}\D*", cell))


def number(cell: str, *, small: bool = False) -> Decimal:
    written = cell.removeprefix("+")
    if len(written) <= 30:
        if re.fullmatch(r"\d(?:[.,]\d+)?[eE][+-]?\d\d?", written):
            return Decimal(written.replace(",", "."))
        if (value := decimal(written, small=small)) is not None:
            return value
    raise Unreadable("cannot be negative." if re.match(r"[-−]\d", cell) else "is not a number.")


def money(cell: str) -> Money | None:
    if cells.is_nothing(cell):
        return None
    parts = _MONEY.fullmatch(cells.name(cell).upper())
    assert parts  # every part of the pattern is optional
    amount = number(parts["amount"], small=True) * 1000 if parts["thousands"] else number(parts["amount"])
    if amount >= TOO_LARGE:
        raise Unreadable("is too large for a salary.")
    return Money(amount.quantize(Decimal("0.01"), ROUND_HALF_UP), parts["before"] or parts["after"] or "")


def years(cell: str) -> Decimal | None:
    if cells.is_nothing(cell):
        return None
    value = number(re.sub(r"(?i)\+? ?(?:years?|yrs?|y)?\.?$", "", cells.name(cell), count=1), small=True)
    if value > MAX_YEARS:
        raise Unreadable(f"is more than {MAX_YEARS} years.")
    return value.quantize(Decimal("0.1"), ROUND_HALF_UP)


def count(cell: str) -> int | None:
    return None if cells.is_nothing(cell) else _whole(number(cell), 0, 1_000_000)


def minutes(cell: str) -> int | None:
    if cells.is_nothing(cell):
        return None
    cell = cells.name(cell).lower()
    if clock := re.fullmatch(r"(\d\d?):([0-5]\d)(?::00)?", cell):
        value = Decimal(int(clock[1]) * 60 + int(clock[2]))
    elif hours := re.fullmatch(r"([\d.,]+) ?(?:h|hrs?|hours?)(?: ?(\d\d?) ?(?:m|mins?|minutes)?)?", cell):
        value = number(hours[1], small=True) * 60 + int(hours[2] or 0)
    else:
        value = number(re.sub(r" ?(?:m|mins?|minutes?)\.?$", "", cell))
    return _whole(value, 1, 24 * 60)


def _whole(value: Decimal, least: int, most: int) -> int:
    if not least <= value <= most or value % 1:
        raise Unreadable(f"is not a whole number from {least} to {most:,}.")
    return int(value)
