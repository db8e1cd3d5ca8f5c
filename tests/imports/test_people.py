"""Which rows are one person, one application and one interview."""

import pytest

from backend.services.workflows.imports import Mapping
from tests.imports.files import cells, load, places, refusal, user

pytestmark = pytest.mark.usefixtures("with_jobs")

HEADER = "Candidate ID,Name,Email,Phone,Job ID\n"
HISTORY = "First Name,Email,Job ID,Applied,Stage,Status,Stage Since\n"
INTERVIEW = "Candidate Email,Job ID,Start,Interviewers\n"


def test_one_email_in_any_case_is_one_application():
    report = load("applications", HEADER + ",Ann Lee,A@x.test,,R-1\n,Ann Lee,a@x.test ,,R-1\n")

    assert report.added == {"candidate": 1, "application": 1}
    assert report.warnings[0].rows == [3]


def test_different_ids_are_different_people_whatever_they_share():
    report = load("applications", HEADER + "1,Ann Lee,a@x.test,,R-1\n2,Ann Lee,a@x.test,,R-1\n")

    assert report.added == {"candidate": 2, "application": 2}
    assert places(refusal("applications", HEADER + ",Ann Lee,a@x.test,,R-2\n")) == [([2], "Email")]
    assert places(refusal("interviews", INTERVIEW + "a@x.test,R-1,2025-04-08T09:00Z,ivo@staff.test\n")) == [
        ([2], "Candidate Email")
    ]


def test_two_names_with_one_email_are_not_joined_silently():
    report = load("applications", HEADER + ",Ann Lee,desk@x.test,,R-1\n,Bo Chen,desk@x.test,,R-2\n")

    assert any("another name" in warning.text and warning.rows == [3] for warning in report.warnings)


def test_another_systems_id_does_not_attach_rows_to_a_stranger():
    load("applications", HEADER + "1,Ann Lee,a@x.test,,R-1\n")

    assert places(refusal("applications", HEADER + "1,Bo Chen,b@x.test,,R-2\n")) == [([2], "Candidate ID")]


def test_without_an_email_it_takes_the_same_phone_and_name():
    file = HEADER + ",Ann Lee,,+49 30 123456,R-1\n,Ann Lee,,0049-30-123456,R-2\n,Bo Lee,,+49 30 123456,R-1\n"

    assert load("applications", file).added == {"candidate": 2, "application": 3}
    assert not load("applications", file).changed


def test_a_later_file_can_give_someone_an_id():
    load("applications", HEADER + ",Ann Lee,a@x.test,,R-1\n")
    load("applications", HEADER + '7,"Lee, Ann",a@x.test,,R-1\n')

    assert cells("applications", "Candidate ID", "First Name", "Last Name") == [("7", "Ann", "Lee")]


def test_applying_again_after_a_rejection_is_a_second_application():
    again = "Ann,a@x.test,R-1,2025-06-01,Screening,active,\n"
    before = "Ann,a@x.test,R-1,2025-01-10,Offer,rejected,2025-02-01\n"

    load("applications", HISTORY + before)
    assert load("applications", HISTORY + again).added == {"application": 1}
    report = load("applications", HISTORY + again + before)
    assert (report.changed, report.differences) == (False, [])


def test_unknown_dates_stay_unknown():
    load(
        "applications",
        HISTORY + "A,a@x.test,R-1,2025-01-10,,,\nB,b@x.test,R-1,2025-01-10,Offer,,\nC,c@x.test,R-1,,,,\n",
    )

    assert cells("applications", "Applied", "Stage", "Status", "Stage Since") == [
        ("2025-01-10", "Applied", "active", "2025-01-10"),
        ("2025-01-10", "Offer", "active", ""),
        ("", "Applied", "active", ""),
    ]


def test_a_stage_and_status_that_contradict_are_refused():
    assert places(refusal("applications", HISTORY + "A,a@x.test,R-1,,Hired,active,\n")) == [([2], "Status")]


def test_a_late_evening_application_keeps_its_local_day():
    load("applications", HISTORY + "A,a@x.test,R-1,2025-03-14T22:30:00-03:00,,,\nB,b@x.test,R-1,2025-03-14 22:30,,,\n")

    assert cells("applications", "Applied", actor=user("rui")) == [("2025-03-14",), ("2025-03-14",)]


def test_a_local_time_needs_a_zone():
    load("applications", HEADER + ",Ann Lee,a@x.test,,R-1\n")
    file = INTERVIEW + "a@x.test,R-1,2025-03-07 09:00,Ivo Novak\na@x.test,R-1,2025-03-10 09:00,Ivo Novak\n"

    assert "--time-zone" in str(refusal("interviews", file))
    load("interviews", file, mapping=Mapping(time_zone="America/New_York"))
    assert cells("interviews", "Start") == [("2025-03-07T09:00:00-05:00",), ("2025-03-10T09:00:00-04:00",)]


@pytest.mark.parametrize("start", ["2025-03-09 02:30", "2025-11-02 01:30", "2025-03-10"])
def test_a_start_that_is_not_one_instant_is_refused(start):
    load("applications", HEADER + ",Ann Lee,a@x.test,,R-1\n")
    file = f"{INTERVIEW}a@x.test,R-1,{start},ivo@staff.test\n"

    assert places(refusal("interviews", file, mapping=Mapping(time_zone="America/New_York"))) == [([2], "Start")]


def test_a_row_for_each_interviewer_is_one_interview():
    load("applications", HEADER + ",Ann Lee,a@x.test,,R-1\n")
    rows = [f"a@x.test,Backend Engineer,14/03/2025,2:30 pm,Asia/Kolkata,{who}@staff.test\n" for who in ("ivo", "mia")]

    load("interviews", "Email,Job,Date,Start Time,Time Zone,Interviewer\n" + "".join(rows))

    assert cells("interviews", "Start", "Interviewers") == [
        ("2025-03-14T14:30:00+05:30", "ivo@staff.test; mia@staff.test")
    ]


def test_being_named_on_a_job_out_of_reach_is_pointed_out():
    report = load(
        "jobs", "Job ID,Title,Department,Recruiter\nR-3,Cook,Kitchen,sam@staff.test\nR-4,Rep,Sales,Sam Seller\n"
    )

    assert [(warning.rows, warning.column) for warning in report.warnings] == [([2], "Recruiter")]
