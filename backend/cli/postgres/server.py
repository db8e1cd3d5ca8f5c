"""One data folder's PostgreSQL server, shared by every command that runs against that folder."""

import fcntl
import hashlib
import os
import re
import shutil
import signal
import stat
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.resources import files
from pathlib import Path
from typing import IO
from urllib.parse import quote

import psutil

from backend.cli.postgres import unprivileged
from backend.cli.postgres.programs import program
from backend.cli.terminal import progress
from backend.services.errors import Refusal

NAME = "talentflow"
PATIENCE_SECONDS = 600
ORPHAN_SECONDS = 10
# A socket's whole path is limited to about 100 bytes, and PostgreSQL splits a list of folders at commas.
USABLE_SOCKET_FOLDER = re.compile(r"[\w./-]{1,80}", re.ASCII)


class Server:
    def __init__(self, data: Path) -> None:
        self._folder = data.resolve() / "postgres"
        self._cluster = self._folder / "data"
        self._pid_file = self._cluster / "postmaster.pid"
        self._log = self._folder / "server.log"
        self._sockets = self._folder / "socket"
        if not USABLE_SOCKET_FOLDER.fullmatch(str(self._sockets)):
            # Not $TMPDIR, which may be long too, and may differ between two commands on one home.
            self._sockets = Path("/tmp") / f"talentflow-{hashlib.sha256(bytes(self._folder)).hexdigest()[:16]}"

    def url(self, database: str = NAME) -> str:
        return f"postgresql://{NAME}@{quote(str(self._sockets), safe='')}:5432/{database}"

    @contextmanager
    def running(self) -> Iterator[str]:
        """Keeps the server up for the length of the block, and gives its URL.

        Everyone inside holds a shared lock, which the kernel frees even after `kill -9`.
        Whoever can make it exclusive on the way out is the last, and stops the server.
        """
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with (self._folder / "users.lock").open("a") as users:
            try:
                with self._turn():
                    fcntl.flock(users, fcntl.LOCK_SH)
                    self._ensure_ready()
                yield self.url()
            finally:
                with self._turn():
                    if _alone(users):
                        self._stop()
                    fcntl.flock(users, fcntl.LOCK_UN)

    def revive(self) -> None:
        """Starts the server again if it died under someone who is inside `running`."""
        if self.process() is None:
            with self._turn():
                self._ensure_ready()

    def process(self) -> psutil.Process | None:
        """The live server. A pid file alone proves nothing: after a crash its number may be someone else's."""
        with suppress(OSError, ValueError, psutil.Error):
            process = psutil.Process(abs(int(self._pid_file.read_text().partition("\n")[0])))
            if process.name() == "postgres" and self._cluster.samefile(process.cwd()):
                return process
        return None

    @contextmanager
    def _turn(self) -> Iterator[None]:
        with (self._folder / "control.lock").open("a") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield

    def _ensure_ready(self) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self.process():  # left by another command: adopt it, or wait until it has finished stopping
            with suppress(FileNotFoundError):
                if self._pid_file.read_text().split()[-1:] == ["ready"]:
                    return
            if time.monotonic() > deadline:
                raise Refusal(f"The database is stuck starting or stopping: see {self._log}.")
            time.sleep(0.05)
        if not self._cluster.exists():
            self._create()
        self._start()

    def _create(self) -> None:
        program("initdb")
        progress("Creating the database")
        draft = self._folder / "draft"
        shutil.rmtree(draft, ignore_errors=True)
        # Trusting the socket is safe because only its owner can enter the folder that holds it.
        options = ["--username", NAME, "--auth-local=trust", "--auth-host=reject", "--encoding=UTF8"]
        options += ["--locale-provider=builtin", "--builtin-locale=C.UTF-8", f"--locale={_utf8_locale()}"]
        if not (
            self._run("initdb", *options, cluster=draft)
            and self._run("postgres", "--single", "postgres", cluster=draft, text=f"CREATE DATABASE {NAME}\n")
        ):
            raise self._failure("created")
        draft.rename(self._cluster)

    def _start(self) -> None:
        self._make_socket_folder()
        settings = files(__package__).joinpath("postgresql.conf").read_text()
        (self._cluster / "postgresql.conf").write_text(f"{settings}\nunix_socket_directories = '{self._sockets}'\n")
        with suppress(FileNotFoundError):
            self._log.replace(self._log.with_suffix(".previous.log"))
        # The children of a killed server hold its shared memory for a moment, and it will not start until they go.
        deadline = time.monotonic() + (ORPHAN_SECONDS if self._pid_file.exists() else 0)
        while True:
            self._pid_file.unlink(missing_ok=True)
            (self._sockets / ".s.PGSQL.5432.lock").unlink(missing_ok=True)
            if self._run("pg_ctl", "start", "--silent", f"--timeout={PATIENCE_SECONDS}", cluster=self._cluster):
                return
            if self.process() or time.monotonic() > deadline:
                raise self._failure("started")
            time.sleep(0.5)

    def _stop(self) -> None:
        if process := self.process():
            with suppress(psutil.NoSuchProcess):
                process.send_signal(signal.SIGINT)  # PostgreSQL's "fast" shutdown
            deadline = time.monotonic() + PATIENCE_SECONDS
            while self.process() and time.monotonic() < deadline:
                time.sleep(0.01)
        with suppress(OSError):
            self._sockets.rmdir()

    def _make_socket_folder(self) -> None:
        self._sockets.mkdir(mode=0o700, exist_ok=True)
        found = self._sockets.lstat()
        if not stat.S_ISDIR(found.st_mode) or found.st_uid != os.geteuid() or found.st_mode & 0o077:
            raise Refusal(f"{self._sockets} is not private to you, so the database will not listen there: remove it.")

    def _run(self, name: str, *arguments: str, cluster: Path, text: str = "") -> bool:
        command = [str(program(name)), *arguments]
        if os.geteuid() == 0:
            command = [sys.executable, "-I", "-S", unprivileged.__file__, *command]
        with self._log.open("a") as log:
            status = subprocess.run(
                command,
                input=text.encode(),
                stdout=log,
                stderr=log,
                cwd=self._folder,
                env={"PATH": os.defpath, "PGDATA": str(cluster), "LC_ALL": _utf8_locale()},
                check=False,
            ).returncode
        if status == unprivileged.NO_NAMESPACES:
            raise Refusal(
                "PostgreSQL does not run as root, and this system allows no user namespace to run it in: "
                "run TalentFlow as an ordinary user, or set DATABASE_URL to use a server of your own."
            )
        return status == 0

    def _failure(self, verb: str) -> Refusal:
        causes = re.findall(r"(?:FATAL|PANIC|error): +(.+)", self._log.read_text(errors="replace"))
        cause = f" ({causes[-1]})" if causes else ""
        return Refusal(f"The database could not be {verb}{cause}: see {self._log}.")


def _alone(users: IO[str]) -> bool:
    try:
        fcntl.flock(users, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _utf8_locale() -> str:
    return "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
