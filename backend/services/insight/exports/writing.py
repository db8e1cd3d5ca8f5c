"""The one CSV writer. No cell that it writes becomes a spreadsheet formula."""

import csv
import re
from collections.abc import Iterable, Iterator
from datetime import date
from decimal import Decimal
from itertools import chain

# A spreadsheet that splits at semicolons or tabs starts a new cell after one, so those places count too.
# Apostrophes already there get one more, which keeps the escape reversible.
_FORMULA = re.compile(r"^(?=['\s]*[-=+@])|(?<=[;\t])(?='*[-=+@])")
_ESCAPE = re.compile(r"^'(?=['\s]*[-=+@])|(?<=[;\t])'(?='*[-=+@])")
_SIGN = re.compile(r"[-=+@]")


class _Echo:
    def write(self, line: str) -> str:
        return line


def as_csv(header: Iterable[str], rows: Iterable[Iterable[object]]) -> Iterator[str]:
    """One string for each row. Cells may be text, numbers, dates, instants, booleans, lists or None."""
    writer = csv.writer(_Echo())
    for row in chain([header], rows):
        yield writer.writerow(map(_cell, row))


def unescaped(cell: str) -> str:
    """A cell as it was before `as_csv` made it safe."""
    return _ESCAPE.sub("", cell) if "'" in cell else cell


def _cell(value: object) -> str:
    match value:
        case str():
            return _FORMULA.sub("'", value) if _SIGN.search(value) else value
        case None:
            return ""
        case list() | tuple():
            return _cell("; ".join(map(str, value)))
        case date():
            return value.isoformat()
        case bool():
            return "yes" if value else "no"
        case Decimal():
            return f"{value.normalize():f}"
        case int() | float():
            return str(value)
        case _:
            return _cell(str(value))
