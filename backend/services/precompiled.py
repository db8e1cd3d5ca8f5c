"""For small queries that every chat turn runs, whose SQL takes the ORM longer to write than PostgreSQL to run."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any

from django.core.exceptions import EmptyResultSet
from django.db import connection
from django.db.models import QuerySet

type Row = tuple[Any, ...]


def precompiled[*Key](query: Callable[[*Key], QuerySet[Any, Any]]) -> Callable[[*Key], list[Row]]:
    """Makes a function that gives a `values_list` give its rows. Only the SQL is kept, and JSON comes back as text."""

    @lru_cache(maxsize=1024)
    def sql(*key: Any) -> tuple[str, Row] | None:
        try:
            return query(*key).query.sql_with_params()
        except EmptyResultSet:
            return None

    @wraps(query)
    def rows(*key: *Key) -> list[Row]:
        if not (statement := sql(*key)):
            return []
        with connection.cursor() as cursor:
            cursor.execute(*statement)
            return list(cursor.fetchall())

    return rows
