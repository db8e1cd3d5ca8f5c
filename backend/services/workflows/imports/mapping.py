"""How to read a file that is not in our own words. A dry run proposes one, and a person corrects it."""

import os
from enum import StrEnum
from itertools import chain, count
from pathlib import Path
from typing import Literal, Self

import tomlkit
from pydantic import ConfigDict, ValidationError
from tomlkit.exceptions import TOMLKitError

from backend.services.errors import Invalid
from backend.services.records import Record


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


EMPTY = "(empty)"  # maps a value to nothing

_SETTINGS = {
    "date_order": "day-first or month-first, for dates like 01/02/2027",
    "time_zone": "such as Europe/Berlin, for times that have no offset",
    "job": "the Job ID for applications that name no job",
    "sheet": "the sheet to read, in a workbook with several",
    "encoding": "such as cp1252, if letters come out wrong",
}


class Mapping(Record):
    model_config = ConfigDict(extra="forbid")

    date_order: DateOrder | Literal[""] = ""
    time_zone: str = ""
    job: str = ""
    sheet: str = ""
    encoding: str = ""
    columns: dict[str, str] = {}  # the file's heading -> our column, or "" to leave it on the raw row
    values: dict[str, dict[str, str]] = {}  # our column -> the file's value -> ours, or "" while undecided

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            if written := tomlkit.parse(path.read_bytes().removeprefix(b"\xef\xbb\xbf")).unwrap():
                return cls.model_validate(written)
        except OSError as error:
            raise Invalid(f"The mapping {path} cannot be read: {error.strerror}.") from None
        except TOMLKitError as error:
            raise Invalid(f"The mapping {path} is not valid TOML: {error}.") from None
        except ValidationError as error:
            problem = error.errors()[0]
            where = str(problem["loc"][0])
            raise Invalid(f"In the mapping {path}, “{where}” is not valid: {problem['msg']}.") from None
        raise Invalid(
            f"The mapping {path} is empty. Make one with --dry-run and no --mapping. Never send a dry run to the "
            "mapping that it reads: the shell empties the file first."
        )

    def as_toml(self, hints: dict[str, str]) -> str:
        """`hints` say what each table's values may be: "columns", or the name of a column."""
        document = tomlkit.document()
        document.add(tomlkit.comment("Check each line, fill in what is needed, and pass this file with --mapping."))
        for name, hint in _SETTINGS.items():
            document[name] = tomlkit.string(str(getattr(self, name))).comment(hint)

        def table(name: str, entries: dict[str, str]) -> tomlkit.items.Table:
            written = tomlkit.table()
            if name in hints:
                written.add(tomlkit.comment(hints[name]))
            written.update(entries)
            return written

        document["columns"] = table("columns", self.columns)
        if self.values:
            document["values"] = {column: table(column, entries) for column, entries in self.values.items()}
        return tomlkit.dumps(document)


def spare_name(in_use: Path | None) -> str:
    """Where a person can send a proposed mapping without emptying one that they have worked on."""
    names = chain(["mapping.toml"], (f"mapping-{number}.toml" for number in count(2)))
    return next(name for name in names if not os.path.lexists(name) and not (in_use and in_use.name == name))
