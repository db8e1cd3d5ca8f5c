"""Subqueries for rules to be made of. A rule is built once for each actor, and then used in every query."""

from typing import Any

from django.core.exceptions import EmptyResultSet
from django.db.models import BooleanField, Func, Q, QuerySet
from django.db.models.expressions import RawSQL


def within(column: str, values: QuerySet[Any]) -> Q:
    """`column` is one of `values`, which become SQL here so that the ORM need not compile them in each query."""
    try:
        return Q(**{f"{column}__in": RawSQL(*values.query.sql_with_params())})
    except EmptyResultSet:
        return Q(pk__in=[])


def outside_a_few(column: str, values: QuerySet[Any]) -> Q:
    """`column` is none of a handful of `values`. PostgreSQL takes `NOT IN` to halve a table, and plans badly."""
    few = RawSQL(*values.query.sql_with_params())
    return Q(Func(column, few, template="%(expressions)s)", arg_joiner=" <> ALL(ARRAY", output_field=BooleanField()))
