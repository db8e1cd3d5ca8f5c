"""The registry that says, for every column in the database, whose data it holds."""

from enum import StrEnum

from django.db import models


class Sensitivity(StrEnum):
    CANDIDATE = "candidate"  # about a candidate: erasure must reach it
    STAFF = "staff"  # about a user
    SECRET = "secret"  # a credential or its digest: never exported
    PLAIN = "plain"  # ids, states, times and company data


_columns: dict[tuple[str, str], Sensitivity] = {}


def classify(table: type[models.Model] | str, **columns: str) -> None:
    """Record a table's columns, as `candidate="first_name last_name", plain="id"`."""
    name = table if isinstance(table, str) else table._meta.db_table
    for sensitivity, names in columns.items():
        _columns.update({(name, column): Sensitivity(sensitivity) for column in names.split()})


def registry() -> dict[tuple[str, str], Sensitivity]:
    """Each table and column with its class."""
    return dict(_columns)
