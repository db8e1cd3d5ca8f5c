"""From the bytes of a CSV file or a workbook to a header and the rows beneath it."""

import csv
import io
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, time
from itertools import chain, islice
from pathlib import Path
from typing import Self

import charset_normalizer
from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from backend.services.errors import Invalid
from backend.services.insight import exports
from backend.services.workflows.imports.columns import Layout
from backend.services.workflows.imports.mapping import Mapping

MAX_BYTES = 100 * 2**20
MAX_UNPACKED_BYTES = 5 * MAX_BYTES
MAX_ROWS = 500_000
MAX_COLUMNS = 500
HEADER_WITHIN = 100  # rows from the top

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SPLIT = "Split it into smaller files and import them one after another."

csv.field_size_limit(MAX_BYTES)


@dataclass(frozen=True)
class Upload:
    """A file that is already in memory."""

    name: str
    content: bytes = field(repr=False)

    @classmethod
    def of_rows(cls, rows: Iterable[dict[str, object]], name: str = "rows.csv") -> Self:
        listed = list(rows)
        header = list(dict.fromkeys(chain.from_iterable(listed)))
        return cls(name, "".join(exports.as_csv(header, (map(row.get, header) for row in listed))).encode())

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            with path.open("rb") as file:
                return cls(path.name, file.read(MAX_BYTES + 1))
        except OSError as error:
            raise Invalid(f"{path} cannot be read: {error.strerror}.") from None


@dataclass
class Sheet:
    header: list[str]
    header_row: int
    rows: list[tuple[int, list[str]]]  # each with its number
    remarks: list[str]


def read(upload: Upload, layout: Layout, mapping: Mapping) -> Sheet:
    if len(upload.content) > MAX_BYTES:
        raise Invalid(f"{upload.name} is larger than {MAX_BYTES // 2**20} MB. {_SPLIT}")
    remarks: list[str] = []
    source = _workbook if upload.content.startswith(_WORKBOOK_SIGNATURES) else _delimited
    rows = []
    for number, cells in enumerate(source(upload, layout, mapping, remarks), start=1):
        if "".join(cells).strip():
            rows.append((number, cells))
        if len(rows) > MAX_ROWS + HEADER_WITHIN:
            break
    if not rows:
        raise Invalid(f"{upload.name} is empty.")
    _, at = _header([cells for _, cells in rows[:HEADER_WITHIN]], layout)
    header_row, header = rows[at]
    if len(rows) - at - 1 > MAX_ROWS:
        raise Invalid(f"{upload.name} has more than {MAX_ROWS:,} rows. {_SPLIT}")
    if any(header[MAX_COLUMNS:]):
        raise Invalid(f"{upload.name} has more than {MAX_COLUMNS} columns. Delete those that you do not need.")
    if at:
        remarks.append(f"The header is in row {header_row}. What is above it was skipped.")
    return Sheet([" ".join(heading.split()) for heading in header[:MAX_COLUMNS]], header_row, rows[at + 1 :], remarks)


def _header(top: Sequence[Sequence[str]], layout: Layout) -> tuple[tuple[int, int], int]:
    """How much the likeliest header looks like one, and where it is: the first row with most headings that we know."""
    known = [layout.recognised(" ".join(cell.split()) for cell in cells[:MAX_COLUMNS]) for cells in top]
    filled = [sum(map(bool, cells)) for cells in top]
    if max(known, default=0) > 1:
        at = known.index(max(known))
        return (known[at], filled[at]), at
    at = next((at for at, width in enumerate(filled) if width * 2 > max(filled)), 0)
    return (0, filled[at] if top else 0), at


def _delimited(upload: Upload, layout: Layout, mapping: Mapping, remarks: list[str]) -> Iterator[list[str]]:
    decoded = charset_normalizer.from_bytes(
        upload.content, cp_isolation=[mapping.encoding] if mapping.encoding else None
    ).best()
    if decoded is None:
        expected = f"{mapping.encoding} text" if mapping.encoding else "a CSV or XLSX file"
        raise Invalid(f"{upload.name} is not {expected}. Save it as “CSV UTF-8” or XLSX.")
    if not mapping.encoding and not decoded.encoding.startswith(("utf", "ascii")):
        remarks.append(f"The file is not UTF-8, and was read as {decoded.encoding}. If that is wrong, use --encoding.")
    content = str(decoded)

    def split(part: str, delimiter: str, *, strict: bool) -> Iterator[list[str]]:
        return csv.reader(io.StringIO(part, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict)

    def likeness(delimiter: str) -> tuple[int, int]:
        return _header(list(islice(split(content[:200_000], delimiter, strict=False), HEADER_WITHIN)), layout)[0]

    number = 0
    try:
        # Strictly, because a quotation mark that is never closed would swallow the rows after it.
        for cells in split(content, max(",;\t|", key=likeness), strict=True):
            number += 1
            yield cells
    except csv.Error:
        raise Invalid(
            f"Nothing was imported. Row {number + 1} of {upload.name} has a quotation mark that is not closed, or "
            'text after a closing one. Inside a quoted cell, write it twice: "say ""hello""".'
        ) from None


def _workbook(upload: Upload, layout: Layout, mapping: Mapping, remarks: list[str]) -> Iterator[list[str]]:
    try:
        if upload.content.startswith(b"PK"):
            parts = zipfile.ZipFile(io.BytesIO(upload.content)).infolist()
            if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
                raise Invalid(f"{upload.name} unpacks to more than {MAX_UNPACKED_BYTES // 2**20} MB. {_SPLIT}")
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(upload.content))
        tabs = [tab for tab in workbook.sheets_metadata if tab.typ == SheetTypeEnum.WorkSheet]
        names = [
            tab.name
            for tab in tabs
            if (tab.name == mapping.sheet if mapping.sheet else tab.visible == SheetVisibleEnum.Visible)
        ]
        if not names:
            listed = ", ".join(tab.name for tab in tabs)
            raise Invalid(f"{upload.name} has no sheet “{mapping.sheet}”. It has: {listed}.")
        sheets = {name: sheet for name in names if (sheet := workbook.get_sheet_by_name(name)).height}
    except (CalamineError, zipfile.BadZipFile):
        raise Invalid(
            f"{upload.name} cannot be opened as a workbook: it is damaged, protected by a password, or another kind "
            "of file. Save it again as XLSX or CSV."
        ) from None
    if not sheets:
        return

    def grid(name: str, rows: int | None = None) -> Iterator[list[str]]:
        found = sheets[name].to_python(skip_empty_area=False, nrows=rows, preserve_errors=True)
        return ([cell if type(cell) is str else _text(cell) for cell in row] for row in found)

    known = {name: _header(list(grid(name, HEADER_WITHIN)), layout)[0][0] for name in sheets}
    best, *tied = [name for name in sheets if known[name] == max(known.values())]
    if tied:
        raise Invalid(f"{upload.name} has several sheets like this: {', '.join([best, *tied])}. Choose with --sheet.")
    if others := [name for name in sheets if name != best]:
        remarks.append(f"Only the sheet “{best}” was read, and not: {', '.join(others)}.")
    yield from grid(best)


def _text(cell: object) -> str:
    match cell:
        case bool():
            return "yes" if cell else "no"
        case float() if cell.is_integer():
            return str(int(cell))
        case float():
            written = f"{cell:.12g}"
            return f"{written}0" if written[-4:-3] == "." else written  # three decimals would read as thousands
        case date() | time():
            return cell.isoformat()
        case CellError():
            return cell.value
        case _:
            return str(cell)
