import signal
import stat
import subprocess
import sys
from contextlib import closing

import psutil
import psycopg
import pytest

from backend.cli.postgres import Server
from backend.services.errors import Refusal
from tests.installation import COMMAND, Installation, eventually

HOLD_OPEN = """
import pathlib, sys
from backend.cli.postgres import Server
with Server(pathlib.Path(sys.argv[1])).running():
    print("running", flush=True)
    sys.stdin.read()
"""


def query(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchone()[0] if cursor.description else None


def another_user_of(installation):
    process = subprocess.Popen(
        [sys.executable, "-c", HOLD_OPEN, installation.home], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )
    assert process.stdout.readline() == b"running\n"
    return process


def test_the_last_to_leave_stops_the_database(installation):
    with another_user_of(installation) as first:
        started = installation.database.process()
        with installation.database.running() as url:
            first.communicate()

            assert query(url, "SELECT 1") == 1
            assert installation.database.process() == started

    assert installation.database.process() is None


def test_a_database_that_outlived_a_killed_command_is_adopted(installation):
    with another_user_of(installation) as killed:
        killed.kill()
    survivor = installation.database.process()

    with installation.database.running():
        assert installation.database.process() == survivor
    assert installation.database.process() is None


def test_a_killed_database_keeps_what_was_committed(installation):
    with installation.database.running() as url:
        query(url, "CREATE TABLE kept AS SELECT 7 AS value")
        installation.database.process().send_signal(signal.SIGKILL)
        eventually(lambda: installation.database.process() is None)

        installation.database.revive()

        assert query(url, "SELECT value FROM kept") == 7


def test_a_stale_pid_file_does_not_make_us_stop_a_stranger(installation, db, owner):
    with installation.database.running():
        pass
    stranger = psutil.Process(owner.info.backend_pid).parent()
    (installation.home / "postgres" / "data" / "postmaster.pid").write_text(f"{stranger.pid}\nready\n")

    with installation.database.running() as url:
        assert query(url, "SELECT 1") == 1

    assert owner.execute("SELECT 1").fetchone() == (1,)


def test_two_homes_run_side_by_side_even_with_awkward_paths(installation, tmp_path):
    awkward = Server(tmp_path / "Zoë's files, old" / ("long" * 30))

    with installation.database.running() as first, awkward.running() as second:
        query(first, "CREATE TABLE only_here ()")

        assert query(first, "SELECT to_regclass('only_here')") == "only_here"
        assert query(second, "SELECT to_regclass('only_here')") is None


def test_the_database_is_private_durable_and_knows_unicode(installation):
    with installation.database.running() as url:
        sockets = installation.home / query(url, "SHOW unix_socket_directories")

        assert stat.S_IMODE(sockets.stat().st_mode) == 0o700
        assert query(url, "SHOW listen_addresses") == ""
        assert query(url, "SHOW fsync") == query(url, "SHOW synchronous_commit") == "on"
        assert query(url, "SELECT lower('É')") == "é"

    sockets.mkdir()
    sockets.chmod(0o755)
    with pytest.raises(Refusal, match="not private"), installation.database.running():
        pass


def test_commands_that_start_together_set_up_one_database(installation):
    commands = [
        subprocess.Popen([*COMMAND, "audit", "verify"], env=installation.env, stderr=subprocess.PIPE, text=True)
        for _ in range(3)
    ]
    messages = "".join(command.communicate()[1] for command in commands)

    assert [command.returncode for command in commands] == [0, 0, 0], messages
    assert messages.count("Creating the database") == messages.count("Setting up the tables") == 1
    assert installation.database.process() is None
    assert stat.S_IMODE((installation.home / "secret-key").stat().st_mode) == 0o600


def test_a_failed_download_is_explained(tmp_path):
    cache = tmp_path / "cache"
    cache.mkdir()
    (cache / "conda").write_text("a file where the downloads should go")

    with closing(Installation(tmp_path, TALENTFLOW_CACHE=str(cache))) as installation:
        done = installation.attempt("wait")

    assert done.returncode == 1
    assert done.stderr.splitlines()[-1].startswith("PostgreSQL could not be downloaded")
    assert not list(cache.glob("*/complete"))
