"""A workbook's sheets, as rows of the text that a CSV file would hold."""

import io
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, time
from typing import Any

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from backend.services.errors import Invalid

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
MAX_UNPACKED_BYTES = 500 * 2**20
MAX_CELLS = 30_000_000


@dataclass(eq=False)
class Tab:
    name: str
    sheet: CalamineSheet
    merged: list[tuple[tuple[int, int], tuple[int, int]]]

    def rows(self, limit: int | None = None) -> Iterator[list[str]]:
        grid: list[list[Any]] = self.sheet.to_python(skip_empty_area=False, nrows=limit, preserve_errors=True)
        # A cell merged down several rows is stored only in the first, but is meant for each.
        for (top, left), (bottom, _) in self.merged:
            for row in grid[top + 1 : bottom + 1]:
                if left < len(row) and any(cell != "" for cell in row):
                    row[left] = grid[top][left]
        return ([cell if type(cell) is str else _text(cell) for cell in row] for row in grid)


def tabs(filename: str, content: bytes, *, only: str = "") -> list[Tab]:
    """The visible sheets that hold anything, or only the one named."""
    too_large = Invalid(f"{filename} is too large a workbook. Split it, or delete stray cells far outside the table.")
    has_merges = b"opendocument" not in content[:100]  # the library cannot list those of an ODS file
    try:
        if content.startswith(b"PK") and _unpacked_size(content) > MAX_UNPACKED_BYTES:
            raise too_large
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        listed = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        if only and only not in workbook.sheet_names:
            raise Invalid(f"{filename} has no sheet “{only}”. It has: {', '.join(sheet.name for sheet in listed)}.")
        found = []
        for name in [only] if only else [sheet.name for sheet in listed if sheet.visible == SheetVisibleEnum.Visible]:
            sheet = workbook.get_sheet_by_name(name, load_merged_cells=has_merges)
            if sheet.end and (sheet.end[0] + 1) * (sheet.end[1] + 1) > MAX_CELLS:
                raise too_large
            if sheet.height:
                found.append(Tab(name, sheet, sheet.merged_cell_ranges if has_merges else []))
    except (CalamineError, zipfile.BadZipFile) as error:
        raise Invalid(
            f"{filename} cannot be opened as a workbook ({error}). Save it again as XLSX or CSV, with no password."
        ) from None
    return found


def _unpacked_size(content: bytes) -> int:
    return sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist())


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
