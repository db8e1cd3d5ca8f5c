"""The embedded PostgreSQL: installed on first use, started by whoever needs it, stopped by the last to leave."""

from backend.cli.postgres.programs import program
from backend.cli.postgres.server import Server

__all__ = ["Server", "program"]
