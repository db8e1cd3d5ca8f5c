"""Every constraint and trigger, met by the write that it is there for. Each attempt is rolled back."""

from dataclasses import dataclass

import psycopg
import pytest
from django.apps import apps
from django.db import models
from psycopg import errors

from backend.environment import environment
from backend.services.platform import audit, iam

MODELS = {model._meta.db_table: model for model in apps.get_app_config("services").get_models()}
FIELDS = [field for model in MODELS.values() for field in model._meta.concrete_fields if not field.generated]
NOWHERE = "'00000000-0000-7000-8000-000000000000'"


def copy(table, where="true", *, same_id=False, **changes):
    """SQL that inserts one of a table's rows again, with a new id and these changes."""
    meta = MODELS[table]._meta
    values = {field.column: f'"{field.column}"' for field in meta.concrete_fields if not field.generated}
    if not same_id:
        is_uuid = isinstance(meta.pk, models.UUIDField)
        values[meta.pk.column] = "gen_random_uuid()" if is_uuid else f'"{meta.pk.column}" + 10000'
    values |= changes
    columns = ", ".join(f'"{column}"' for column in values)
    return f"INSERT INTO {table} ({columns}) SELECT {', '.join(values.values())} FROM {table} WHERE {where} LIMIT 1"


def acting_as(kind):
    return f"SET LOCAL talentflow.actor_kind = '{kind}';"


ACTIVE = "status = 'active'"
ANOTHER_JOBS_VERSION = "(SELECT v.id FROM job_version v WHERE v.job_id <> {} LIMIT 1)"
HIRED_STAGE = "(SELECT id FROM stage WHERE is_hired)"
NOT_A_SKILL_OR_TAG = "ARRAY(SELECT id FROM term WHERE kind = 'brand')"

CONSTRAINTS = {
    "ai_run_kind_known": "UPDATE ai_run SET kind = 'oracle' WHERE outcome = ''",
    "api_token_digest_key": copy("api_token"),
    "application_attempt_once": copy("application", "status = 'rejected'"),
    "application_ending_needs_an_end": f"UPDATE application SET ended_at = now() WHERE {ACTIVE}",
    "application_one_live": copy("application", ACTIVE, attempt="2"),
    "application_status_known": f"UPDATE application SET status = 'ghosted' WHERE {ACTIVE}",
    "audit_seal_event_id_key": copy("audit_seal"),
    "candidate_experience_possible": "UPDATE candidate SET years_experience = 81",
    "candidate_external_id_once": "UPDATE candidate SET external_id = 'C-1'",
    "candidate_named": "UPDATE candidate SET first_name = ''",
    "candidate_reachable": "UPDATE candidate SET emails = '{}', phones = '{}'",
    "intake_channel_known": copy("intake", channel="'pigeon'"),
    "intake_state_known": "UPDATE intake SET state = 'lost'",
    "interview_status_known": "UPDATE interview SET status = 'maybe'",
    "interview_within_a_day": "UPDATE interview SET minutes = 1441",
    "job_assignment_in_order": "UPDATE job_assignment SET ended_at = started_at - interval '1 day'",
    "job_assignment_one_per_seat": copy("job_assignment"),
    "job_assignment_seat_known": copy("job_assignment", seat="'mascot'"),
    "job_has_its_own_version": copy("job_version", "job_id = (SELECT id FROM job WHERE ref = 'ENG-2')", number="2")
    + "; UPDATE job SET version_id = (SELECT id FROM job_version WHERE number = 2) WHERE ref = 'ENG-1'",
    "job_ref_once": "UPDATE job SET ref_key = 'same'",
    "job_status_known": "UPDATE job SET status = 'dreaming'",
    "job_version_id_key": copy("job", ref_key="'new'"),
    "job_version_number_once": copy("job_version"),
    # The primary key implies this one, which is there for a foreign key to point at.
    "job_version_of_job": "ALTER TABLE job_version DROP CONSTRAINT job_version_pkey CASCADE;"
    + copy("job_version", same_id=True, number="2"),
    "job_version_salary_has_currency": copy("job_version", number="2", currency="''"),
    "job_version_salary_in_order": copy("job_version", number="2", salary_max="salary_min - 1"),
    "job_version_titled": copy("job_version", number="2", title="''"),
    "panelist_once": copy("panelist"),
    "pipeline_name_key": copy("pipeline", is_default="false"),
    "pipeline_one_default": copy("pipeline", name="'Another'"),
    "role_grant_once": copy("role_grant", "department_id IS NULL"),
    "role_grant_role_known": copy("role_grant", role="'emperor'"),
    "settings_one_row": copy("settings"),
    "sign_in_link_digest_key": copy("sign_in_link"),
    "staff_user_email_key": copy("staff_user"),
    "staff_user_email_lower": "UPDATE staff_user SET email = upper(email)",
    "stage_name_once": copy("stage", position="99"),
    "stage_position_once": copy("stage", name="'Another'"),
    "term_kind_known": copy("term", kind="'colour'"),
    "term_once": copy("term"),
    "turn_ai_run_id_key": copy("turn"),
}

GUARDED = [
    "application",
    "candidate",
    "intake",
    "interview",
    "job",
    "job_assignment",
    "job_version",
    "note",
    "panelist",
]
ANY_WRITE = {table: f"UPDATE {table} SET id = id" for table in GUARDED} | {
    "job_version": copy("job_version", number="2")
}


def rewrites(table, column):
    return [f"UPDATE {table} SET {column} = {column}", f"DELETE FROM {table}", f"TRUNCATE {table} CASCADE"]


REFUSING_TRIGGERS = {
    ("ai_run", "closed_for_good"): [
        "UPDATE ai_run SET model = 'other' WHERE outcome <> ''",
        "DELETE FROM ai_run WHERE outcome <> ''",
    ],
    ("application", "check_added"): [
        copy(
            "application",
            "status = 'rejected'",
            attempt="2",
            job_version_id=ANOTHER_JOBS_VERSION.format("application.job_id"),
        ),
        copy("intake", id=NOWHERE, channel="'manual'")
        + ";"
        + copy("application", "status = 'rejected'", attempt="2", intake_id=NOWHERE),
    ],
    ("application", "check_changed"): [
        f"UPDATE application SET job_version_id = {ANOTHER_JOBS_VERSION.format('application.job_id')}",
        f"UPDATE application SET status = 'hired' WHERE {ACTIVE}",
        f"UPDATE application SET stage_id = {HIRED_STAGE} WHERE {ACTIVE}",
        "INSERT INTO pipeline (id, name, is_default) VALUES (99, 'Other', false);"
        + copy("stage", "NOT is_hired", id="99", pipeline_id="99")
        + "; UPDATE application SET stage_id = 99",
    ],
    ("application", "only_a_person_ends_it"): [
        f"{acting_as(kind)} UPDATE application SET status = '{status}' WHERE {ACTIVE}"
        for kind, status in [
            ("system", "rejected"),
            ("system", "withdrawn"),
            ("integration", "rejected"),
            ("integration", "withdrawn"),
            ("candidate", "rejected"),
        ]
    ],
    ("audit_event", "append_only"): ["UPDATE audit_event SET action = 'other'", "DELETE FROM audit_event"],
    ("audit_event", "never_emptied"): ["TRUNCATE audit_event"],
    ("audit_seal", "append_only"): rewrites("audit_seal", "digest"),
    ("candidate", "skills_of_added"): [copy("candidate", skill_ids=NOT_A_SKILL_OR_TAG)],
    ("candidate", "skills_of_changed"): [f"UPDATE candidate SET skill_ids = {NOT_A_SKILL_OR_TAG}"],
    ("candidate", "tags_of_added"): [copy("candidate", tag_ids=NOT_A_SKILL_OR_TAG)],
    ("candidate", "tags_of_changed"): [f"UPDATE candidate SET tag_ids = {NOT_A_SKILL_OR_TAG}"],
    ("intake", "kept_as_it_came"): ["UPDATE intake SET payload = '{}'", "DELETE FROM intake"],
    ("job_version", "append_only"): ["UPDATE job_version SET title = 'Other'", "DELETE FROM job_version"],
    ("job_version", "skills_of_added"): [copy("job_version", number="2", skill_ids=NOT_A_SKILL_OR_TAG)],
    ("stage_event", "append_only"): rewrites("stage_event", "occurred_at"),
    ("term", "keeps_its_vocabulary"): ["UPDATE term SET kind = 'tag' WHERE kind = 'skill'"],
} | {(table, "require_actor"): [acting_as(kind) + ANY_WRITE[table] for kind in ("", "ai_agent")] for table in GUARDED}


@dataclass
class Effect:
    write: str
    adds_to: str


RECORDING_TRIGGERS = {
    ("application", "history_of_added"): Effect(copy("application", "status = 'rejected'", attempt="2"), "stage_event"),
    ("application", "history_of_changed"): Effect(
        f"UPDATE application SET status = 'withdrawn' WHERE {ACTIVE}", "stage_event"
    ),
    ("audit_event", "queue_for_sealing"): Effect(copy("audit_event"), "audit_unsealed"),
    ("candidate", "words_of_added"): Effect(copy("candidate", name_key="'zyzzyva'"), "known_word"),
    ("candidate", "words_of_changed"): Effect("UPDATE candidate SET name_key = 'zyzzyva'", "known_word"),
    ("job_version", "words_of_added"): Effect(copy("job_version", number="2", title_key="'zyzzyva'"), "known_word"),
    ("term", "words_of_added"): Effect(copy("term", key="'zyzzyva'"), "known_word"),
    ("term", "words_of_changed"): Effect("UPDATE term SET key = key || ' zyzzyva'", "known_word"),
}

DATING_TRIGGER = ("application", "date_the_move")
NEXT_STAGE = "stage_id = (SELECT id FROM stage WHERE name = 'Offer')"

REQUIRED = [field for field in FIELDS if not field.null]
REFERENCES = [field for field in FIELDS if field.is_relation]
COUNTS = [field for field in FIELDS if field.get_internal_type().startswith("Positive")]


def name_of(field):
    return f"{field.model._meta.db_table}.{field.column}"


@pytest.fixture(scope="module")
def connection(shared_company):
    """The owner's connection, whom no privilege stops, to a database with a row in every table."""
    user = shared_company.recruiter
    iam.issue_token(user, name="Script")
    iam.sign_in_link(iam.SYSTEM, user.email)
    runs = [
        MODELS["ai_run"].objects.create(user_id=user.user_id, kind="planner", outcome=end) for end in ("", "answered")
    ]
    conversation = MODELS["conversation"].objects.create(user_id=user.user_id)
    MODELS["turn"].objects.create(conversation=conversation, ai_run=runs[0], answer={}, grants=[], candidate_ids=[])
    audit.seal()
    audit.read(user, "something.unsealed")
    with psycopg.connect(environment().database_url, autocommit=True) as connection:
        yield connection


@pytest.fixture
def sql(connection):
    with connection.transaction(force_rollback=True):
        connection.execute(acting_as("user"))
        yield connection


def violated_by(sql, write):
    with pytest.raises(errors.IntegrityError) as refusal:
        sql.execute(f"{write}; SET CONSTRAINTS ALL IMMEDIATE")
    return refusal.value.diag


def set_in_one_row(field, value):
    table, column = field.model._meta.db_table, f'"{field.column}"'
    return (
        f"ALTER TABLE {table} DISABLE TRIGGER USER; UPDATE {table} SET {column} = {value} "
        f"WHERE ctid = (SELECT ctid FROM {table} ORDER BY {column} IS NULL LIMIT 1)"
    )


@pytest.mark.parametrize("name", CONSTRAINTS)
def test_a_constraint_refuses_its_forbidden_write(sql, name):
    assert violated_by(sql, CONSTRAINTS[name]).constraint_name == name


@pytest.mark.parametrize("table", MODELS)
def test_a_primary_key_refuses_a_second_row(sql, table):
    assert violated_by(sql, copy(table, same_id=True)).constraint_name.endswith("_pkey")


@pytest.mark.parametrize("field", REQUIRED, ids=name_of)
def test_a_required_column_refuses_null(sql, field):
    assert violated_by(sql, set_in_one_row(field, "NULL")).column_name == field.column


@pytest.mark.parametrize("field", COUNTS, ids=name_of)
def test_a_count_refuses_a_negative_number(sql, field):
    expected = f"{field.model._meta.db_table}_{field.column}_check"
    assert violated_by(sql, set_in_one_row(field, "-1")).constraint_name == expected


@pytest.mark.parametrize("field", REFERENCES, ids=name_of)
def test_a_reference_refuses_a_missing_row(sql, field):
    # These two would speak first.
    sql.execute("ALTER TABLE job DROP CONSTRAINT job_has_its_own_version")
    sql.execute("ALTER TABLE application DROP CONSTRAINT application_ending_needs_an_end")
    missing = NOWHERE if isinstance(field.target_field, models.UUIDField) else "-1"
    assert violated_by(sql, set_in_one_row(field, missing)).message_detail.startswith(f"Key ({field.column})=")


@pytest.mark.parametrize(
    ("table", "trigger", "write"),
    [
        pytest.param(table, trigger, write, id=f"{table}.{trigger}-{number}")
        for (table, trigger), writes in REFUSING_TRIGGERS.items()
        for number, write in enumerate(writes)
    ],
)
def test_a_trigger_refuses_a_write_that_would_pass_without_it(sql, table, trigger, write):
    with pytest.raises((errors.IntegrityError, errors.InsufficientPrivilege), match=f"^{table}"), sql.transaction():
        sql.execute(write)

    sql.execute(f"ALTER TABLE {table} DISABLE TRIGGER {trigger}")
    sql.execute(write)


@pytest.mark.parametrize(("table", "trigger"), RECORDING_TRIGGERS)
def test_a_trigger_records_what_would_be_lost_without_it(sql, table, trigger):
    effect = RECORDING_TRIGGERS[table, trigger]

    def rows_after_the_write():
        with sql.transaction(force_rollback=True):
            sql.execute(effect.write)
            return sql.execute(f"SELECT count(*) FROM {effect.adds_to}").fetchone()

    recorded = rows_after_the_write()
    sql.execute(f"ALTER TABLE {table} DISABLE TRIGGER {trigger}")
    assert recorded > rows_after_the_write()


@pytest.mark.parametrize(("kind", "status"), [("user", "rejected"), ("user", "withdrawn"), ("candidate", "withdrawn")])
def test_a_person_can_end_an_application(sql, kind, status):
    sql.execute(acting_as(kind))
    ended = sql.execute(f"UPDATE application SET status = %s WHERE {ACTIVE}", [status]).rowcount

    history = sql.execute("SELECT count(*) FROM stage_event WHERE (actor_kind, status) = (%s, %s)", [kind, status])
    assert history.fetchone()[0] == ended > 0


@pytest.mark.parametrize(
    ("change", "column"),
    [(NEXT_STAGE, "stage_since"), ("status = 'rejected'", "ended_at"), ("status = 'withdrawn'", "ended_at")],
)
def test_a_move_is_dated_now_unless_it_says_when(sql, change, column):
    def dated_now(also=""):
        with sql.transaction(force_rollback=True):
            moved = f"UPDATE application SET {change}{also} WHERE {ACTIVE}"
            return set(sql.execute(f"{moved} RETURNING {column} IS NOT DISTINCT FROM now()"))

    assert dated_now() == {(True,)}
    assert dated_now(f", {column} = '2025-06-01'") == {(False,)}
    sql.execute("ALTER TABLE {} DISABLE TRIGGER {}".format(*DATING_TRIGGER))
    assert dated_now() == {(False,)}


def test_every_constraint_and_unique_index_has_an_attempt(sql):
    found = sql.execute(
        """
        SELECT CASE
            WHEN contype = 'f' AND cardinality(conkey) = 1 THEN conrelid::regclass || '.' || attname ELSE conname
        END
        FROM pg_constraint LEFT JOIN pg_attribute ON (attrelid, attnum) = (conrelid, conkey[1])
        WHERE conrelid = ANY (%(ours)s::regclass[]) AND contype <> 'n'
        UNION
        SELECT indexrelid::regclass::text FROM pg_index WHERE indrelid = ANY (%(ours)s::regclass[]) AND indisunique
        """,
        {"ours": list(MODELS)},
    )
    attempted = {
        *CONSTRAINTS,
        *(f"{table}_pkey" for table in MODELS),
        *(name_of(field) for field in REFERENCES),
        *(f"{field.model._meta.db_table}_{field.column}_check" for field in COUNTS),
    }
    assert {name for (name,) in found} == attempted


def test_every_trigger_has_an_attempt(sql):
    found = sql.execute(
        "SELECT tgrelid::regclass::text, tgname::text FROM pg_trigger "
        "WHERE tgrelid = ANY (%s::regclass[]) AND NOT tgisinternal",
        [list(MODELS)],
    )
    assert set(found) == {*REFUSING_TRIGGERS, *RECORDING_TRIGGERS, DATING_TRIGGER}
