from datetime import date

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from backend.services.errors import Denied
from backend.services.insight import exports
from backend.services.insight.exports import tables
from backend.services.platform import iam
from backend.services.platform.iam import Action
from backend.services.workflows import imports
from tests.imports.files import COMPANY, cells, exported, load, user

WORDS = st.text("abÉß王'\"=+-@;,()<& ", max_size=12).map(lambda word: " ".join(f"{word}x".split()))
PEOPLE = st.fixed_dictionaries(
    {
        "First Name": WORDS,
        "Last Name": WORDS | st.just(""),
        "Phone": st.sampled_from(["+1 201 555 0100", "030 1234567; +49 171 1234567"]),
        "Notes": st.lists(WORDS, max_size=3).map("\n".join),
        "Years Experience": st.sampled_from(["", "0", "10", "2.5"]),
        "Job ID": st.just("R-1"),
        "Applied": st.dates(date(2000, 1, 1), date(2025, 1, 1)).map(str),
        "Stage": st.sampled_from(["Applied", "Offer"]),
        "Status": st.sampled_from(["active", "rejected", "withdrawn"]),
    }
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=20)
@given(st.lists(PEOPLE, min_size=1, max_size=4))
def test_what_goes_in_comes_out_and_goes_in_again(with_jobs, people):
    rows = [person | {"Candidate ID": f"C-{number}"} for number, person in enumerate(people)]
    with transaction.atomic():
        imports.run(iam.SYSTEM, "applications", imports.Upload.of_rows(rows))

        assert cells("applications", *rows[0]) == [tuple(map(row.get, rows[0])) for row in rows]
        again = load("applications", exported("applications"))
        assert (again.changed, again.differences) == (False, [])
        transaction.set_rollback(True)


def test_an_export_rebuilds_the_company_elsewhere(db):
    def exports_after(files):
        with transaction.atomic():
            for kind, content in files:
                load(kind, content)
            found = {kind: exported(kind) for kind in COMPANY}
            transaction.set_rollback(True)
        return found

    others = "Name,Email,Role,Brand,Active\nOld Hand,old@staff.test,none,,no\nBea,bea@staff.test,recruiter;exec,Acme,\n"
    first = exports_after([*COMPANY.items(), ("users", others)])

    assert exports_after(first.items()) == first
    assert "Old Hand,old@staff.test,none,,UTC,,,no" in first["users"]


@pytest.mark.parametrize(
    ("name", "kind"),
    [("rui", "users"), ("eve", "applications"), ("ivo", "applications"), ("eve", "interviews"), ("ada", "jobs")],
)
def test_a_refusal_comes_before_the_first_line(with_everything, name, kind):
    with pytest.raises(Denied):
        exports.csv_lines(user(name), kind)


def test_an_export_is_logged_even_if_nobody_reads_it(with_everything, owner):
    exports.csv_lines(user("hana"), "users")

    logged = owner.execute("SELECT user_id, detail FROM audit_event WHERE action = 'export'").fetchall()
    assert logged == [(user("hana").user_id, {"kind": "users"})]


def test_an_export_holds_only_what_the_caller_sees(with_everything):
    load("applications", "First Name,Email,Job ID,Notes\nZoë,zoe@example.org,R-1,Tech\nZoë,zoe@example.org,,General\n")

    def seen_by(name):
        return cells("applications", "Candidate ID", "Job ID", "Notes", actor=user(name))

    assert seen_by("mia") == [("C-1", "R-1", "Tech")]
    assert seen_by("sam") == [("C-1", "R-2", ""), ("C-2", "R-2", "")]
    assert seen_by("hana")[:3] == [("C-1", "R-1", "Tech"), ("C-1", "R-2", ""), ("C-1", "", "General")]
    assert cells("interviews", "Job ID", actor=user("sam")) == []
    assert cells("jobs", "Job ID", "Salary Min", "Currency", actor=user("ivo")) == [("R-1", "", "")]
    assert cells("jobs", "Job ID", "Salary Min", "Currency", actor=user("mia")) == [("R-1", "61500", "EUR")]


@pytest.mark.parametrize("kind", ["jobs", "applications", "interviews"])
def test_pages_join_up(with_everything, monkeypatch, kind):
    whole = exported(kind)
    monkeypatch.setattr(tables, "ROWS_AT_A_TIME", 1)

    assert exported(kind) == whole


def test_more_rows_take_no_more_queries(with_jobs):
    def queries(numbers):
        rows = "".join(f"Ann,a{number}@x.test,R-1,Skill {number},Note\n" for number in numbers)
        with CaptureQueriesContext(connection) as captured:
            load("applications", f"First Name,Email,Job ID,Skills,Notes\n{rows}")
            exported("applications")
        return len(captured)

    assert queries(range(2)) == queries(range(2, 60))


def test_a_general_note_stays_general_as_a_raw_row_and_through_an_export(with_jobs):
    def check():
        for name, sees in [("sam", False), ("rui", True)]:
            raw = [row.payload.get("Notes") for row in iam.permitted(user(name), Action.VIEW_INTAKE)]
            assert ("HR only" in exported("applications", user(name))) is sees
            assert sees or "HR only" not in raw

    with transaction.atomic():
        load("applications", "First Name,Email,Job ID,Notes\nJo,jo@x.test,,HR only\nJo,jo@x.test,R-2,\n")
        check()
        assert iam.permitted(user("rui"), Action.VIEW_INTAKE).count() == 2
        export = exported("applications")
        assert not load("applications", export).changed
        transaction.set_rollback(True)

    load("applications", export)
    check()


def test_an_admin_is_not_told_which_confidential_job_a_role_is_for(with_jobs):
    load("jobs", "Job ID,Title,Confidential\nCFO-9,New CFO,yes\n")
    load("users", "Name,Email,Role,Job ID\nSid,sid@staff.test,recruiter,CFO-9\n")
    ada, grants = user("ada"), user("sid").grants
    export = exported("users", ada)

    assert "CFO" in exported("users")
    assert "CFO" not in export
    assert "CFO" not in str(load("users", "Name,Email,Role\nSid,sid@staff.test,exec\n", ada))
    assert not load("users", export, update=True, update_as=ada).changed
    assert load("users", export.replace("Sid,", "Sidney,"), ada, update=True).changed
    assert user("sid").grants == grants
    assert "was not granted" in str(load("users", export.replace("sid@", "new@"), ada))
    assert not user("new").grants
