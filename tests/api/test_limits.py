"""What keeps one caller from outlasting their token, or from holding the server."""

from contextlib import ExitStack, closing

import pytest
from django.db import connection

from backend.services.errors import Invalid
from backend.services.platform import iam
from tests.api.server import Caller, problem
from tests.company import browser_of

EXPORT = "/api/v1/exports/jobs.csv"


def test_a_session_issues_tokens_and_a_token_does_not(shared_company):
    rita, named = shared_company.recruiter, {"name": "Another"}

    assert problem(Caller(rita).post("/api/v1/tokens", json=named)) == (403, "denied")
    issued = browser_of(rita).post("/api/v1/tokens", named, content_type="application/json")
    assert iam.actor_for_token(issued.json()["secret"]) == rita


def test_a_slow_query_is_stopped_with_advice(shared_company):
    with iam.read_only(), connection.cursor() as cursor:
        assert cursor.execute("SHOW statement_timeout").fetchone() == ("20s",)
    with pytest.raises(Invalid, match="Add a filter"), iam.read_only(seconds=0.05), connection.cursor() as cursor:
        cursor.execute("SELECT pg_sleep(5)")
    with connection.cursor() as cursor:
        assert cursor.execute("SHOW statement_timeout").fetchone() == ("0",)


def test_stalled_downloads_are_capped_for_each_person_and_in_all(shared_company):
    rita, hana, edda = (browser_of(getattr(shared_company, user)) for user in ("recruiter", "hr_admin", "executive"))

    with ExitStack() as unread:
        for browser in (rita, hana):
            assert [unread.enter_context(closing(browser.get(EXPORT))).status_code for _ in range(3)] == [200, 200, 429]
        assert edda.get(EXPORT).status_code == 429
        assert edda.post("/api/v1/tools/find_jobs/csv", {}, content_type="application/json").status_code == 429
        assert edda.get("/api/v1/jobs").status_code == 200

    assert b"ENG-1" in rita.get(EXPORT).getvalue()


def test_a_finished_or_refused_download_frees_its_place(shared_company):
    edda = Caller(shared_company.executive)

    assert [edda.get(path).status_code for path in [EXPORT, "/api/v1/exports/users.csv"] * 5] == [200, 403] * 5
