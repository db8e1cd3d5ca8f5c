"""`DATABASE_URL`, with a second embedded server standing in for the site's own."""

import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict

from backend.cli.postgres import Server


@pytest.fixture
def own_server(tmp_path):
    """The URLs of a database for its superuser, and for its owner, who is not one."""
    server = Server(tmp_path / "site")
    with server.running() as url:
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute("CREATE ROLE hiring LOGIN CREATEROLE")
            connection.execute("CREATE DATABASE hiring OWNER hiring")
        yield server.url("hiring"), server.url("hiring").replace("talentflow@", "hiring@", 1)


def tables(url):
    with psycopg.connect(url) as connection:
        return dict(connection.execute("SELECT tablename, tableowner FROM pg_tables WHERE schemaname = 'public'"))


def test_an_ordinary_owner_is_enough_once_pgvector_is_installed(installation, own_server):
    superuser, owner = own_server

    refused = installation.attempt("audit", "verify", DATABASE_URL=owner)
    with psycopg.connect(superuser) as connection:
        connection.execute("CREATE EXTENSION vector")
    done = installation.attempt("audit", "verify", DATABASE_URL=owner)

    assert refused.returncode == 1
    assert 'permission denied to create extension "vector"' in refused.stderr
    assert "Traceback" not in refused.stderr
    assert done.returncode == 0, done.stderr
    assert set(tables(owner).values()) == {conninfo_to_dict(owner)["user"]}
    assert not (installation.home / "postgres").exists()


def test_a_database_that_cannot_fold_accents_is_refused(installation, databases):
    databases.execute("CREATE DATABASE ascii_only TEMPLATE template0 LOCALE_PROVIDER libc LOCALE 'C'")

    done = installation.attempt("wait", DATABASE_URL=databases.server.url("ascii_only"))

    assert done.returncode == 1
    assert "C.UTF-8" in done.stderr


def test_the_demo_never_touches_it(installation, own_server):
    superuser, _ = own_server

    done = installation.attempt("wait", "--demo", DATABASE_URL=superuser)

    assert done.returncode == 0, done.stderr
    assert tables(superuser) == {}
    assert (installation.home / "demo" / "postgres").exists()


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("postgresql://me:hunter2@/hiring?host={missing}", "cannot be reached"),
        ("postgresql://me:hunter2@[/hiring", "is not valid"),
        ("sqlite:///hunter2", "is not valid"),
    ],
)
def test_a_bad_url_gets_one_sentence_without_the_password(installation, tmp_path, url, message):
    done = installation.attempt("wait", DATABASE_URL=url.format(missing=tmp_path / "none"))

    assert done.returncode == 1
    [sentence] = done.stderr.splitlines()
    assert message in sentence
    assert "hunter2" not in sentence
