"""Importing an upload, as an operation."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
import time_machine
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import override_settings
from django.utils import timezone

from backend.services.platform import iam, notifications, operations
from backend.services.platform.iam import SYSTEM, Action, Grant, Role
from backend.services.workflows.uploads.importing import run_import
from backend.services.workflows.uploads.tasks import import_upload
from tests.company import browser_of

ROWS = b"First Name,Last Name,Email,Job ID\nGil,Gomez,gil@example.org,ENG-1\n"


def upload(actor, content=ROWS, kind="applications", **fields):
    return browser_of(actor).post(f"/api/v1/imports/{kind}", {"file": SimpleUploadedFile("new.csv", content), **fields})


def started(actor, *args, **fields):
    response = upload(actor, *args, **fields)
    assert response.status_code == 202, response.json()
    return response.json()["id"]


def imported():
    return iam.permitted(SYSTEM, Action.VIEW_CANDIDATE).filter(first_name="Gil").exists()


def endings(actor):
    return [each.text.rpartition("new.csv ")[2] for each in notifications.recent(actor).items]


def elsewhere(service, *args):
    """As another request would, on a connection of its own."""

    def call():
        try:
            return service(*args)
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as other:
        return other.submit(call).result()


def test_the_worker_imports_an_upload_as_its_sender_once_and_forgets_the_file(company, owner):
    hana = company.hr_admin
    trial, real = started(hana, dry_run="true"), started(hana)
    import_upload(trial, 1)
    assert not imported()

    operations.drain(lambda backlog: None)
    import_upload(real, 1)

    done = browser_of(hana).get(f"/api/v1/operations/{real}").json()
    assert (done["state"], done["percent"], done["result"]["added"]["candidate"]) == ("succeeded", 100, 1)
    assert "Would add 1 candidate" in operations.get(hana, trial).message
    assert imported()
    assert endings(hana) == ["is done.", "is done."]
    assert owner.execute("SELECT count(*) FROM operation_input").fetchone() == (0,)
    assert owner.execute("SELECT 1 FROM audit_event WHERE action = 'import' AND user_id = %s", [hana.user_id]).rowcount
    for verb in ("cancel", "retry"):
        assert browser_of(hana).post(f"/api/v1/operations/{real}/{verb}").status_code == 422
        assert browser_of(company.admin).post(f"/api/v1/operations/{real}/{verb}").status_code == 404
    assert browser_of(company.admin).get("/api/v1/operations").json()["count"] == 0


@pytest.mark.parametrize("reports_again", [True, False])
def test_cancelling_after_every_row_is_written_leaves_nothing_and_it_can_be_retried(company, reports_again):
    hana = company.hr_admin
    operation, seen = started(hana), []

    def cancelled_at_the_end(attempt):
        report = run_import(attempt)
        seen.append(elsewhere(operations.get, hana, operation))
        for _ in range(2):
            elsewhere(operations.cancel, hana, operation)
        if reports_again:
            attempt.report("More", 99)
            seen.append("went on")
        return report

    operations.perform(operation, 1, cancelled_at_the_end)

    (progress,) = seen
    assert (progress.state, bool(progress.step), 0 < progress.percent < 100) == ("running", True, True)
    assert (imported(), endings(hana)) == (False, ["was cancelled."])

    assert browser_of(hana).post(f"/api/v1/operations/{operation}/retry").json()["state"] == "queued"
    import_upload(operation, 1)
    assert not imported()
    import_upload(operation, 2)
    assert (imported(), endings(hana)) == (True, ["is done.", "was cancelled."])


def test_it_fails_visibly_for_a_bad_file_a_lost_role_or_a_dead_job(company, owner):
    hana = company.hr_admin
    bad, unauthorised, lost = started(hana, ROWS + b"No,Body,not-an-email,ENG-1\n"), started(hana), started(hana)
    import_upload(bad, 1)
    iam.set_grants(SYSTEM, hana.user_id, [Grant(Role.RECRUITER)])
    import_upload(unauthorised, 1)
    operations.fail_abandoned()
    assert operations.get(hana, lost).state == "queued"
    owner.execute("DELETE FROM procrastinate_jobs")
    operations.fail_abandoned()

    assert "Row 3" in operations.get(hana, bad).message
    assert "Your role does not let you import" in operations.get(hana, unauthorised).message
    assert (imported(), endings(hana)) == (False, ["failed."] * 3)

    assert operations.get(hana, lost).can_retry
    with time_machine.travel(timezone.now() + timedelta(hours=25)):
        operations.delete_expired()
    assert not operations.get(hana, lost).can_retry
    assert owner.execute("SELECT count(*) FROM operation_input").fetchone() == (0,)


def test_an_upload_is_refused_at_once_without_the_role_or_past_a_limit(company):
    hana = company.hr_admin
    assert upload(company.recruiter).status_code == upload(hana, kind="users").status_code == 403
    assert upload(hana, b"").status_code == upload(hana, kind="offers").status_code == 422
    assert upload(hana, kind="applications?dry_run=true").status_code == 422
    with override_settings(FILE_UPLOAD_MAX_MEMORY_SIZE=1000):
        assert upload(hana, ROWS * 20).status_code == 413
    for _ in range(operations.MAX_UNDER_WAY):
        started(hana)
    assert "under way" in upload(hana).json()["error"]["message"]


@pytest.mark.parametrize("dry_run", ["true", "false"])
def test_a_refused_upload_advises_no_option_that_a_browser_lacks(company, dry_run):
    rows = b"First Name,Email,Job ID,Stage\nGil,gil@example.org,ENG-1,Limbo\n"
    operation = started(company.hr_admin, rows, dry_run=dry_run)
    import_upload(operation, 1)
    message = operations.get(company.hr_admin, operation).message
    assert "Limbo" in message
    assert "upload it again" in message
    assert "--" not in message
