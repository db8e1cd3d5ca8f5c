"""The models, the SQL migrations and `db/schema.sql` must describe one schema."""

import os
import re
import subprocess
from pathlib import Path

from django.apps import apps
from django.core.management import call_command
from django.db import connections

from backend.cli.postgres import program
from backend.environment import environment

SCHEMA = Path(__file__).parents[1] / "db" / "schema.sql"
REGENERATE = "UPDATE_SCHEMA=1 uv run pytest tests/test_schema_drift.py"
MONTHLY_PARTITIONS = "audit_event_[0-9]*"
# Comments name the server's minor version, and `\restrict` holds a random key.
VARYING_LINES = re.compile(
    r"^(--( Name: .*| Dumped .*| PostgreSQL database dump.*)?|\\(un)?restrict .*)\n", re.MULTILINE
)


def test_the_models_need_no_new_migration(db):
    call_command("makemigrations", "--check", "--dry-run")


def test_the_sql_makes_the_columns_that_the_models_expect(db):
    connection = connections["owner"]
    models = list(apps.get_app_config("services").get_models())
    with connection.cursor() as cursor:
        found = {
            (model._meta.db_table, column.name, column.null_ok)
            for model in models
            for column in connection.introspection.get_table_description(cursor, model._meta.db_table)
        }
    expected = {
        (model._meta.db_table, field.column, field.null or field.generated)
        for model in models
        for field in model._meta.concrete_fields
    }

    assert expected - found == set()


def test_a_fresh_database_matches_the_committed_schema(db):
    options = ["--schema-only", "--no-owner", f"--exclude-table={MONTHLY_PARTITIONS}"]
    dump = subprocess.check_output([program("pg_dump"), *options, environment().database_url], text=True)
    body = re.sub(r"\n{3,}", "\n\n", VARYING_LINES.sub("", dump)).strip()
    fresh = f"-- Generated from db/migrations by: {REGENERATE}\n\n{body}\n"
    if os.environ.get("UPDATE_SCHEMA"):
        SCHEMA.write_text(fresh)

    assert SCHEMA.read_text() == fresh, f"If the change is meant, run: {REGENERATE}"
