"""Gives each test a database of its own, cloned from a template. Tests commit for real, as the restricted role."""

from contextlib import contextmanager

import psycopg
from django.core.cache import cache

from backend.cli import home
from backend.cli.postgres.server import NAME


class Databases:
    """Django always connects to the database called `NAME`; this swaps what is behind that name."""

    def __init__(self, server):
        self.server = server
        self.execute("ALTER SYSTEM SET fsync = off", "ALTER SYSTEM SET full_page_writes = off")
        self.execute("SELECT pg_reload_conf()")

    def execute(self, *statements):
        with psycopg.connect(self.server.url("postgres"), autocommit=True) as connection:
            for statement in statements:
                connection.execute(statement)

    @contextmanager
    def clone_of(self, template):
        self._drop()
        self.execute(f"CREATE DATABASE {NAME} TEMPLATE {template} STRATEGY FILE_COPY")
        try:
            yield
        finally:
            self._drop()

    def keep_as(self, template):
        home.disconnect()
        self.execute(
            f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{NAME}'",
            f"ALTER DATABASE {NAME} RENAME TO {template}",
        )
        return template

    def _drop(self):
        home.disconnect()
        cache.clear()
        self.execute(f"DROP DATABASE IF EXISTS {NAME} WITH (FORCE)")
