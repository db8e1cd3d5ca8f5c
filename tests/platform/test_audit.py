from datetime import UTC, datetime
from uuid import uuid4

import pytest
import time_machine
from django.db import InternalError, connection

from backend.services.errors import Denied
from backend.services.platform import audit, iam
from backend.services.platform.audit import chain
from backend.services.platform.iam import SYSTEM, Action, Actor, ActorKind

NOBODY = Actor(ActorKind.USER, uuid4())


def logged(owner):
    return owner.execute("SELECT action, denied FROM audit_event ORDER BY id").fetchall()


def behind_the_triggers(owner, statement):
    with owner.transaction():
        owner.execute("SET LOCAL session_replication_role = replica")
        owner.execute(statement)


@pytest.fixture
def sealed(owner):
    for action in ("first", "second", "third"):
        audit.changed(NOBODY, action, [uuid4()], count=1)
    assert audit.verify().intact


def test_the_chain_grows_across_batches(db, monkeypatch):
    monkeypatch.setattr(chain, "BATCH", 2)
    for _ in range(5):
        audit.changed(SYSTEM, "thing.change")
    before = audit.verify()
    audit.changed(SYSTEM, "thing.change", note="ünïcode", share=0.1)
    after = audit.verify()

    assert (before.intact, before.events, after.intact, after.events) == (True, 5, True, 6)
    assert before.head != after.head == audit.verify().head


@pytest.mark.parametrize(
    "change",
    [
        "occurred_at = occurred_at + interval '1 microsecond'",
        "actor_kind = 'system'",
        "user_id = gen_random_uuid()",
        "ai_run_id = gen_random_uuid()",
        "action = 'other'",
        "denied = true",
        "subjects = '{}'",
        """detail = '{"count": 2}'""",
    ],
)
def test_an_altered_event_is_found(owner, sealed, change):
    behind_the_triggers(owner, f"UPDATE audit_event SET {change} WHERE action = 'second'")

    found = audit.verify()
    assert "was altered" in found.problem
    assert found.events == 1


@pytest.mark.parametrize(
    ("tampering", "problem"),
    [
        ("DELETE FROM audit_event WHERE action = 'second'", "was removed"),
        ("DELETE FROM audit_event WHERE action = 'third'", "was removed"),
        ("DELETE FROM audit_seal WHERE position = 3", "has no seal"),
        ("DELETE FROM audit_event WHERE action = 'second'; DELETE FROM audit_seal WHERE position = 2", "is missing"),
        (
            "DELETE FROM audit_event WHERE action = 'second'; DELETE FROM audit_seal WHERE position = 2;"
            "UPDATE audit_seal SET position = 2 WHERE position = 3",
            "was altered",
        ),
        (
            "INSERT INTO audit_event VALUES (gen_random_uuid(), now(), 'user', NULL, NULL, 'extra', false, '{}', '{}')",
            "has no seal",
        ),
        (
            "INSERT INTO audit_event SELECT id, occurred_at - interval '10 years', actor_kind, user_id, ai_run_id, "
            "'extra', denied, subjects, detail FROM audit_event WHERE action = 'second'",
            "more than once|was altered",
        ),
    ],
)
def test_a_removal_or_insertion_is_found(owner, sealed, tampering, problem):
    behind_the_triggers(owner, tampering)

    assert any(words in audit.verify().problem for words in problem.split("|"))


def test_an_event_removed_before_it_was_sealed_is_missed(owner):
    audit.changed(SYSTEM, "thing.change")
    behind_the_triggers(owner, "DELETE FROM audit_event")

    assert "was removed" in audit.verify().problem


def test_a_rollback_takes_its_changes_out_of_the_log_but_not_its_reads_and_denials(owner):
    @iam.atomic_as_actor
    def overreach(actor):
        audit.changed(actor, "thing.change")
        audit.read(actor, "thing.read")
        with iam.acting(actor):
            iam.require(actor, Action.CONFIGURE)

    with pytest.raises(Denied):
        overreach(NOBODY)

    assert logged(owner) == [("thing.read", False), ("configure", True)]


def test_a_read_only_transaction_cannot_write_yet_its_reads_are_logged(owner):
    run = uuid4()

    def read_then_write():
        audit.read(NOBODY.as_assistant(run), "thing.read")
        with connection.cursor() as cursor:
            cursor.execute("UPDATE settings SET company = 'Changed'")

    with pytest.raises(InternalError, match="read-only"), iam.read_only():
        read_then_write()

    events = owner.execute("SELECT action, actor_kind, user_id, ai_run_id FROM audit_event").fetchall()
    assert events == [("thing.read", "ai_agent", NOBODY.user_id, run)]


def test_an_event_goes_to_its_months_partition_or_else_the_default(owner):
    audit.changed(SYSTEM, "now")
    with time_machine.travel(datetime(2099, 1, 1, tzinfo=UTC)):
        audit.changed(SYSTEM, "far off")

    assert dict(owner.execute("SELECT action, tableoid::regclass::text FROM audit_event").fetchall()) == {
        "now": f"audit_event_{datetime.now(UTC):%Y_%m}",
        "far off": "audit_event_default",
    }
    assert audit.verify().intact


def test_the_worker_makes_a_missing_partition_that_it_cannot_touch(owner):
    month = f"audit_event_{datetime.now(UTC):%Y_%m}"
    owner.execute(f"DROP TABLE {month}")

    audit.make_partitions()

    privileges = "SELECT has_table_privilege('talentflow_app', %s, 'INSERT, UPDATE, DELETE, TRUNCATE')"
    assert owner.execute(privileges, [month]).fetchone() == (False,)


def test_a_month_that_began_without_a_partition_stays_in_the_default(owner):
    owner.execute(f"DROP TABLE audit_event_{datetime.now(UTC):%Y_%m}")
    audit.changed(SYSTEM, "before")

    audit.make_partitions()
    audit.changed(SYSTEM, "after")

    assert owner.execute("SELECT count(*) FROM audit_event_default").fetchone() == (2,)
