"""Made-up rows under the headings that other systems use."""

# ruff: noqa: E501 - a row of a file is one line

import pytest

from backend.services.errors import Invalid
from backend.services.workflows.imports import Mapping
from tests.imports.files import cells, load, places, refusal

pytestmark = pytest.mark.usefixtures("with_jobs")

GREENHOUSE = """\
First Name,Last Name,Company,Title,Notes,Email,Phone,Social Media,Website,Address,Source,Job,Department,Office,Milestone
Ann,Lee,Acme,Developer,Keen,ann@x.test,,https://s.test/ann,https://ann.test,Oslo,Referral,Backend Engineer,,,Face to Face
Bo,Chen,,,,bo@x.test,,,,,Agency,Pastry Chef,Kitchen,Lyon,Application
"""
LEVER = """\
Full-Name,Email,Date-Added,Stage,Archive-Reason,Archive-Date,Sources,Origin,Resume Filename
Ann Lee,"ann@x.test, lee@x.test",3/14/2025,On-site interview,Underqualified,4/2/2025,Referral,applied,ann.pdf
Bo Chen,bo@x.test,3/1/2025,Offer,Hired,4/5/2025,LinkedIn,sourced,
Cy Diaz,cy@x.test,3/2/2025,New applicant,,,,,
"""
WORKABLE = """\
Fill in one row for each candidate. Name and Email are required.

Name,Job title,Stage,Email,Phone,Headline,Source,Tags,Disqualified,Creation time
Ann Lee,Backend Engineer,Phone Screen,ann@x.test,,Developer,Referral,"remote, senior",Yes,2025-03-14 10:00:00 UTC
Bo Chen,account executive,Sourced,bo@x.test,,,,,No,2025-03-15 10:00:00 UTC
"""
OPENCATS = """\
First Name,Last Name,E-Mail,Home Phone,Cell Phone,Work Phone,City,State,Key Skills,Recent Status,Source,Current Employer,Owner,Created
Ann,Lee,ann@x.test,555-0100,555-0101,,Austin,TX,"Java, SQL",Not in Consideration,,Acme,Rui C.,03-14-25
Bo,Chen,bo@x.test,,,,,,,Placed,,,Rui C.,03-01-25
"""


@pytest.fixture
def through_the_proposal(tmp_path):
    def run(content, **settings):
        assert "--dry-run" in str(refusal("applications", content, mapping=Mapping(**settings)))
        file = tmp_path / "mapping.toml"
        file.write_text(load("applications", content, dry_run=True, mapping=Mapping(**settings)).mapping_file)
        report = load("applications", content, mapping=file)
        again = load("applications", content, mapping=file)
        assert (again.changed, again.differences) == (False, [])
        return report

    return run


def test_greenhouse(through_the_proposal):
    through_the_proposal(GREENHOUSE)

    assert cells("applications", "Current Title", "Job ID", "Stage", "Links", "Notes") == [
        ("Developer", "R-1", "Interview", "https://s.test/ann; https://ann.test", "Keen"),
        ("", "JOB-1", "Applied", "", ""),
    ]
    assert cells("jobs", "Title", "Department", "Location")[-1] == ("Pastry Chef", "Kitchen", "Lyon")


def test_lever(through_the_proposal):
    report = through_the_proposal(LEVER, job="R-1")

    assert report.unknown_columns == ["Origin"]
    assert cells("applications", "Email", "Stage", "Status", "Stage Since", "Ended", "Rejection Reason") == [
        ("ann@x.test; lee@x.test", "Interview", "rejected", "", "2025-04-02", "Underqualified"),
        ("bo@x.test", "Hired", "hired", "2025-04-05", "", ""),
        ("cy@x.test", "Applied", "active", "2025-03-02", "", ""),
    ]


def test_workable(through_the_proposal):
    through_the_proposal(WORKABLE)

    assert cells("applications", "Last Name", "Job ID", "Stage", "Status", "Applied", "Tags") == [
        ("Lee", "R-1", "Screening", "rejected", "2025-03-14", "remote; senior"),
        ("Chen", "R-2", "Applied", "active", "2025-03-15", ""),
    ]


def test_opencats(through_the_proposal):
    through_the_proposal(OPENCATS, job="R-1")

    assert cells("applications", "Phone", "Location", "Skills", "Status", "Applied") == [
        ("555-0101; 555-0100", "Austin", "Java; SQL", "rejected", "2025-03-14"),
        ("", "", "", "hired", "2025-03-01"),
    ]


def test_stages_without_a_job_are_not_dropped_silently(through_the_proposal):
    report = through_the_proposal(OPENCATS)

    assert report.added == {"candidate": 2}
    assert "--job" in str(report)


def test_a_word_with_no_likely_meaning_is_left_for_a_person(tmp_path):
    file = "Vorname,Email,Job ID,Stage\nAnn,a@x.test,R-1,Kaffee\n"
    mapping = tmp_path / "mapping.toml"

    proposed = refusal("applications", file, dry_run=True).mapping_file
    mapping.write_text(proposed.replace('Vorname = ""', 'Vorname = "First Name"'))
    rejected = refusal("applications", file, dry_run=True, mapping=mapping)
    assert places(rejected) == [([2], "Stage")]
    mapping.write_text(rejected.mapping_file.replace('Kaffee = ""', 'Kaffee = "Offer, withdrawn"'))
    load("applications", file, mapping=mapping)

    assert cells("applications", "First Name", "Stage", "Status") == [("Ann", "Offer", "withdrawn")]


def test_a_title_that_two_jobs_share_is_never_guessed():
    load("jobs", "Job ID,Title,Location\nR-3,Backend Engineer,Lisbon\n")
    file = "First Name,Email,Job,Office\nAnn,a@x.test,Backend Engineer,Lisbon\nBo,b@x.test,Backend Engineer,\n"

    rejected = refusal("applications", file, dry_run=True)

    assert places(rejected) == [([3], "Job")]
    assert "R-1 (Berlin), R-3 (Lisbon)" in str(rejected)
    assert '"Backend Engineer" = ""' in rejected.mapping_file


@pytest.mark.parametrize(
    ("written", "cause"),
    [("", "is empty"), ("# nothing\n", "is empty"),
     ("columns = [", "not valid TOML"), ("colums = {}", "colums"), ('[columns]\nA = "Nmae"', "Nmae"),
     ('time_zone = "Mars"', "not a time zone"), ('job = "R-7"', "not the ID of a job"), ('date_order = "x"', "day-first")],
)  # fmt: skip
def test_a_broken_mapping_says_why(tmp_path, written, cause):
    (mapping := tmp_path / "mapping.toml").write_text(written)

    with pytest.raises(Invalid, match=cause):
        load("applications", WORKABLE, mapping=mapping)


def test_current_step_is_the_stage():
    load("applications", "Name,Email,Job ID,Current Step\nAnn Lee,a@x.test,R-1,Offer\n")

    assert cells("applications", "Stage") == [("Offer",)]


@pytest.mark.parametrize(
    ("kind", "file", "column", "stored"),
    [
        ("jobs", "Job ID,Title,State\nR-3,Cook,Published\nR-4,Chef,Filled\n", "Status", "closed"),
        ("applications", "Name,Email,Job ID,State\nAnn,a@x.test,R-1,Rejected\nBo,b@x.test,R-1,Phone Screen\n", "Stage", "Screening"),
        ("applications", "Name,Email,Job ID,Stage,State\nAnn,a@x.test,R-1,Offer,Withdrawn\n", "Status", "withdrawn"),
    ],
)  # fmt: skip
def test_a_stage_or_status_under_an_unknown_heading_is_never_defaulted(tmp_path, kind, file, column, stored):
    rejected = refusal(kind, file)
    assert places(rejected) == [([1], "State")]
    assert f'State = "{column}"' in rejected.mapping_file
    unread = load(kind, file, dry_run=True, mapping=Mapping(columns={"State": ""}))
    assert unread.unknown_columns == ["State"]
    assert f"There is no {column} column" in str(unread)

    (mapping := tmp_path / "mapping.toml").write_text(load(kind, file, dry_run=True).mapping_file)
    load(kind, file, mapping=mapping)

    assert cells(kind, column)[-1] == (stored,)


def test_an_address_is_no_status_and_the_report_names_the_default():
    jobs = load("jobs", "Job ID,Title,State\nR-3,Cook,CA\nR-4,Chef,New York\n")
    people = load("applications", "Name,Email,Job ID,State,Terms\nAnn,a@x.test,R-1,New York,Contract\n")

    assert "There is no Status column, so the status of 2 new jobs is “open”." in str(jobs)
    assert "There is no Stage column, so the stage of 1 new application is “Applied”." in str(people)


def test_the_advice_never_overwrites_a_mapping(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "> mapping.toml”" in str(refusal("applications", WORKABLE))

    (mapping := tmp_path / "mapping.toml").write_text('job = "R-1"')
    assert "> mapping-2.toml”" in str(refusal("applications", WORKABLE, mapping=mapping))
    assert "> mapping-2.toml”" in str(refusal("applications", WORKABLE))


@pytest.mark.parametrize("heading", ["Stage", "Status"])
def test_the_date_of_a_stage_that_is_an_ending_is_when_it_ended(heading):
    file = f"""\
Name,Email,Job ID,Applied,{heading},Last Stage Change,Ended
Ann,a@x.test,R-1,2025-03-01,Rejected,2025-03-12,
Bo,b@x.test,R-1,2025-03-01,Withdrew,2025-03-12,2025-03-13
Cy,c@x.test,R-1,2025-03-01,"Offer, rejected",2025-03-12,
"""
    load("applications", file)

    assert cells("applications", "Stage", "Status", "Stage Since", "Ended") == [
        ("Applied", "rejected", "2025-03-01", "2025-03-12"),
        ("Applied", "withdrawn", "2025-03-01", "2025-03-13"),
        ("Offer", "rejected", "2025-03-12", ""),
    ]
    again = load("applications", file)
    assert (again.changed, again.differences) == (False, [])
