from dataclasses import replace
from datetime import timedelta

import pytest
from django.db import IntegrityError, connections
from django.utils import timezone

from backend.services.chat import proposals
from backend.services.columns import new_id
from backend.services.errors import Denied, Invalid
from backend.services.hiring import jobs, pipeline
from backend.services.platform import iam
from backend.services.platform.iam import SYSTEM
from tests.jobs.acts import after, ask, card, do, line, shown


def edit(actor, **arguments):
    return do(actor, "edit_job", job="ENG-1", **arguments)


def test_requirements_are_weighed_moved_and_dropped(company):
    rita = company.recruiter
    edit(rita, must_have=["python", "Postgres", "Five years of running services"], weight=5)
    edit(rita, nice_to_have="Python")
    edit(rita, reweigh="postgresql", weight=2, drop_skills="running services")
    job = shown(rita, "ENG-1")
    assert (job["Must have"], job["Nice to have"]) == (["PostgreSQL (weight 2)"], ["Python (weight 5)"])
    assert ask(rita, "edit_job", job="ENG-1", drop_skills="Java").awaits.argument == "drop_skills"
    assert ask(rita, "edit_job", job="ENG-1", reweigh="Python").awaits.argument == "weight"


def test_questions_are_removed_by_number_or_by_their_words(company):
    rita = company.recruiter
    for question in ("Can you work in Germany?", "What is your notice period?", "Can you travel?"):
        edit(rita, question=question)
    assert len(ask(rita, "edit_job", job="ENG-1", drop_question="can you").cards[0].choices) == 2
    edit(rita, drop_question="the one about notice")
    edit(rita, drop_question="2")
    assert shown(rita, "ENG-1")["Screening questions"] == ["Can you work in Germany?"]


def test_wording_makes_a_version_and_applications_keep_theirs(company):
    rita = company.recruiter
    edit(rita, deadline="next month")
    edit(company.hiring_manager, job_title="Platform Engineer")
    first, second = jobs.versions(rita, company.job("ENG-1").id)
    assert (first.wording.title, first.author) == ("Backend Engineer", None)
    assert (second.wording.title, second.author, second.is_draft) == ("Platform Engineer", "Milo Manager", False)
    assert company.application("Ada", "ENG-1").job_version.number == 1
    assert shown(rita, "ENG-1")["Fill by"] > rita.today().isoformat()


def test_an_edit_is_undone_by_another_version(company):
    rita, before = company.recruiter, shown(company.recruiter, "ENG-1")
    proposals.undo(rita, edit(rita, salary="50-70k", must_have="Kafka", location="Leeds").id)
    assert shown(rita, "ENG-1") == before
    assert ask(rita, "job_versions", job="ENG-1").value == 3


@pytest.mark.parametrize(
    ("amount", "offered"),
    [
        ("70k", {"The new top": "60,000 to 70,000 EUR", "The new bottom": "70,000 to 80,000 EUR"}),
        ("90k", {"The new top": "60,000 to 90,000 EUR"}),
        ("50k", {"The new bottom": "50,000 to 80,000 EUR"}),
        ("80k", {}),
    ],
)
def test_one_amount_for_a_range_is_asked_about(company, amount, offered):
    rita = company.recruiter
    choices = ask(rita, "edit_job", job="ENG-1", salary=amount).cards[0].choices
    drafted = {each.label: after(card(rita, each.call.tool, **each.call.arguments))["Salary"] for each in choices}
    assert drafted == offered | {"A flat figure": f"{amount[:2]},000 EUR"}
    assert drafted == {each.label: each.detail for each in choices}


def test_an_amount_in_another_currency_can_only_be_flat_and_a_flat_salary_is_simply_replaced(company):
    rita = company.recruiter
    (flat,) = ask(rita, "edit_job", job="ENG-1", salary="£50k").cards[0].choices
    assert flat.detail == "50,000 GBP"
    edit(rita, salary_min="50k", salary_max="50k")
    assert after(card(rita, "edit_job", job="ENG-1", salary="45k"))["Salary"] == "45,000 EUR"


def test_two_edits_in_one_proposal_add_up(company):
    steps = [{"tool": "edit_job", "arguments": {"job": "ENG-1", "must_have": skill}} for skill in ("Go", "Kafka")]
    do(company.recruiter, "propose", steps=steps)
    assert shown(company.recruiter, "ENG-1")["Must have"] == ["Go (weight 3)", "Kafka (weight 3)"]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({}, "What should change"),
        ({"location": "berlin"}, "says that already"),
        ({"salary_min": "90k"}, "lower one first"),
        ({"salary_max": "£90k"}, "not converted"),
        ({"deadline": "2020-01-01"}, "has passed"),
        ({"job_title": "???"}, "a letter or a digit"),
        ({"must_have": "Go", "nice_to_have": "golang"}, "two things"),
        ({"question": "Why? " * 200}, "at most 500"),
    ],
)
def test_a_bad_edit_gets_a_reason(company, arguments, reason):
    with pytest.raises(Invalid, match=reason):
        ask(company.recruiter, "edit_job", job="ENG-1", **arguments)


def test_a_job_is_edited_only_within_reach(company):
    assert do(company.department_head, "edit_job", job="ENG-2", location="Leeds").state == "done"
    assert ask(company.hiring_manager, "edit_job", job="ENG-2", location="York").outcome == "clarify"
    for actor, change in ((company.executive, {"openings": 2}), (company.department_head, {"department": "Sales"})):
        with pytest.raises(Denied):
            ask(actor, "edit_job", job="ENG-2", **change)


def test_hiding_a_job_warns_someone_who_would_lose_sight_of_it(company):
    rita = company.recruiter
    own, other = (card(rita, "edit_job", job=ref, visibility="confidential") for ref in ("ENG-1", "ENG-2"))
    assert ["lose sight" in " ".join(line(each).warnings) for each in (own, other)] == [False, True]
    proposals.confirm(rita, other.id)
    assert ask(rita, "show_job", job="ENG-2").outcome == "clarify"


def test_a_job_changes_its_pipeline(company):
    stages = [pipeline.StageDraft(name=name) for name in ("Applied", "Screening", "Hired")]
    pipeline.save_pipeline(company.hr_admin, None, name="Short", is_default=False, stages=stages)
    assert after(edit(company.recruiter, pipeline="short"))["Pipeline"] == "Short"
    assert shown(company.recruiter, "ENG-1")["Pipeline"] == "Short: Applied → Screening → Hired"


def test_an_import_keeps_what_a_file_cannot_say(company):
    edit(company.recruiter, must_have=["Go", "SQL"], nice_to_have="Kafka", weight=5, question="When can you start?")
    (held,) = (job for job in jobs.importing.facts(SYSTEM) if job.ref == "ENG-1")
    assert held.skills == ["Go", "SQL"]
    jobs.importing.update_imported(company.hr_admin, [replace(held, skills=["Go", "Java"])])
    assert shown(company.recruiter, "ENG-1").items() >= {
        "Must have": ["Go (weight 5)", "Java (weight 3)"], "Nice to have": ["Kafka (weight 5)"],
        "Screening questions": ["When can you start?"],
    }.items()  # fmt: skip


def test_an_interviewer_sees_no_salary_no_figures_and_no_versions(company):
    edit(company.recruiter, must_have="Go")
    assert {"Salary", "Filled", "Must have"} & shown(company.interviewer, "ENG-1").keys() == {"Must have"}
    with pytest.raises(Denied):
        ask(company.interviewer, "job_versions", job="ENG-1")


def test_versions_are_compared_field_by_field(company):
    rita = company.recruiter
    edit(rita, location="Leeds")
    edit(rita, salary_max="75k")

    def differences(**which):
        rows = ask(rita, "job_versions", job="ENG-1", view="compare", **which).cards[0].rows
        return [list(row.cells.values()) for row in rows]

    assert differences() == [["Salary", "60,000 to 80,000 EUR", "60,000 to 75,000 EUR"]]
    assert differences(version=[2, 1]) == [["Location", "Berlin", "Leeds"]]
    with pytest.raises(Invalid, match="no version 9"):
        differences(version=[9])


def test_the_version_in_force_on_a_day_is_shown(company):
    rita = company.recruiter
    do(rita, "draft_job", job_title="Tester")
    do(rita, "edit_job", job="Tester", job_title="Test Lead")
    with connections["owner"].cursor() as owner:
        owner.execute(
            "BEGIN; SET LOCAL session_replication_role = replica;"
            "UPDATE job_version SET created_at = now() - interval '10 days' WHERE title = 'Tester'; COMMIT"
        )

    def title(days_ago):
        day = (timezone.now() - timedelta(days=days_ago)).astimezone(rita.zone).date().isoformat()
        return ask(rita, "job_versions", job="Test Lead", period=day).cards[0].title

    assert [title(5), title(0)] == ["Tester", "Test Lead"]
    with pytest.raises(Invalid, match="had no version"):
        title(20)


def test_the_database_refuses_a_weight_out_of_range(company):
    version = company.job("ENG-1").version
    version.pk, version.number, version.requirements = new_id(), 2, [{"words": "Grit", "must": True, "weight": 6}]
    with pytest.raises(IntegrityError, match="requirements_weighed"), iam.acting(SYSTEM):
        version.save(force_insert=True)


def test_the_summary_of_an_edit_says_what_changes(company):
    drafted = card(company.recruiter, "edit_job", job="ENG-1", openings=3, location="Lisbon")

    assert drafted.title == "Edit Backend Engineer: openings, location"
