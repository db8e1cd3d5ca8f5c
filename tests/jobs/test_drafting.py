import pytest

from backend import tools
from backend.services.chat import proposals
from backend.services.columns import new_id
from backend.services.errors import Denied, Invalid
from backend.services.hiring.jobs.importing import JobFacts, add_imported
from backend.services.platform import iam
from backend.services.platform.iam import SYSTEM, Grant, Role
from tests.jobs.acts import after, ask, card, do, line, shown

BRIEF = (
    "Senior Data Engineer in Berlin, Engineering, 70-90k EUR, must have Python and Airflow, Kafka a plus, "
    "reporting to Dora, 2 openings, confidential"
)


def test_a_sentence_becomes_a_draft_once_it_is_confirmed(company):
    rita = company.recruiter
    proposal = card(rita, "draft_job", brief=BRIEF)
    assert "New skill: Airflow." in line(proposal).notes
    assert ask(rita, "find_jobs", job_status="draft").total == 0

    proposals.confirm(rita, proposal.id)

    assert shown(rita, "ENG-3").items() >= {
        "Status": "draft", "Department": "Engineering", "Location": "Berlin", "Filled": "0 of 2",
        "Salary": "70,000 to 90,000 EUR", "Visibility": "Confidential", "Recruiter": "Rita Recruiter",
        "Hiring manager": "Dora Head", "Must have": ["Python (weight 3)", "Airflow (weight 3)"],
        "Nice to have": ["Kafka (weight 3)"],
    }.items()  # fmt: skip
    assert [ask(rita, "find_jobs", skills=skill).total for skill in ("Airflow", "Kafka")] == [1, 0]
    assert ask(company.hr_admin, "show_job", job="ENG-3").outcome == "clarify"


def test_arguments_override_the_brief(company):
    given = {"job_title": "Data Lead", "salary_max": "95k", "nice_to_have": "python", "visibility": "ordinary"}
    drafted = after(card(company.recruiter, "draft_job", brief=BRIEF, hiring_manager="Milo", **given))
    assert drafted.items() >= {
        "Title": "Data Lead", "Salary": "70,000 to 95,000 EUR", "Must have": ["Airflow (weight 3)"],
        "Visibility": "Ordinary", "Hiring manager": "Milo Manager",
    }.items()  # fmt: skip


def test_a_missing_title_is_asked_for(company):
    assert ask(company.recruiter, "draft_job", brief="a job in Berlin").awaits.argument == "job_title"


def test_the_currency_is_that_of_comparable_jobs_or_is_asked_for(company):
    rita = company.recruiter
    assert after(card(rita, "draft_job", brief="Buyer in Chicago, 60k"))["Salary"] == "60,000 USD"
    assert after(card(rita, "draft_job", brief="Buyer in Berlin, 60k"))["Salary"] == "60,000 EUR"
    question = ask(rita, "draft_job", brief="Buyer in Leeds, 60k")
    assert [choice.label for choice in question.cards[0].choices] == ["EUR", "USD"]
    answered = {question.awaits.argument: "pounds"}
    assert after(card(rita, "draft_job", brief="Buyer in Leeds, 60k", **answered))["Salary"] == "60,000 GBP"


def test_a_rate_is_never_stored_as_a_yearly_salary(company):
    rita = company.recruiter
    for brief in ("Cook, 12,000 PLN a month", "Cook\nMonthly salary: 12,000 PLN"):
        proposal = card(rita, "draft_job", brief=brief)
        assert "Salary" not in after(proposal)
        assert "12,000 PLN" in after(proposal)["Description"]
        assert "not a yearly salary" in line(proposal).warnings[0]
    (twelvefold,) = ask(rita, "draft_job", job_title="Cook", salary="3000 EUR a month").cards[0].choices
    assert after(tools.run(rita, twelvefold.call).cards[0])["Salary"] == "36,000 EUR"


def test_a_limited_role_drafts_only_within_its_limits(company):
    sam = company.sales_recruiter
    do(sam, "draft_job", brief="Sales Lead")
    assert shown(sam, "SAL-2")["Department"] == "Sales"
    with pytest.raises(Denied):
        ask(sam, "draft_job", brief="Tester", department="Engineering")
    with pytest.raises(Denied):
        ask(company.executive, "draft_job", brief="Tester")


def test_a_role_limited_to_a_brand_drafts_for_that_brand(company):
    iam.set_grants(SYSTEM, company.recruiter.user_id, [Grant(Role.RECRUITER, brand_id=company.job("ENG-2").brand_id)])
    do(company.recruiter, "draft_job", brief="Tester")
    assert shown(company.recruiter, "Tester")["Brand"] == "South"


def test_drafters_see_their_draft_even_when_someone_else_leads_it(company):
    do(company.hiring_manager, "draft_job", brief="Tester", department="Engineering", hiring_manager="Dora")
    do(company.recruiter, "draft_job", brief="Spy, confidential", recruiter="Hana")
    assert shown(company.hiring_manager, "Tester")["Hiring manager"] == "Dora Head"
    assert shown(company.recruiter, "Spy")["Recruiter"] == "Hana Human"


def test_nobody_is_seated_whose_role_does_not_fit(company):
    with pytest.raises(Invalid, match="Ivo Interviewer has no role"):
        ask(company.recruiter, "draft_job", job_title="Tester", hiring_manager="Ivo")
    proposal = card(company.recruiter, "draft_job", brief="Tester, reporting to Ivo")
    assert "Hiring manager" not in after(proposal)
    assert "Ivo Interviewer" in line(proposal).warnings[0]


def test_two_drafts_that_were_offered_one_job_id_both_land(company):
    rita = company.recruiter
    both = [card(rita, "draft_job", job_title=title, department="Sales") for title in ("Opener", "Closer")]
    for proposal in both:
        proposals.confirm(rita, proposal.id)
    assert [shown(rita, title)["Job ID"] for title in ("Opener", "Closer")] == ["SAL-2", "SAL-3"]


@pytest.mark.parametrize(
    ("existing", "expected"),
    [
        ({}, "JOB-1"),
        ({"REQ-0098": "Sales", "REQ-0099": "Engineering"}, "REQ-0100"),
        ({"ENG-101": "Engineering", "ENG-107": "Engineering"}, "LEG-101"),
        ({"4711": "Sales", "draft": "Sales"}, "4712"),
        ({"R-2019-044": "Legal"}, "R-{year}-001"),
    ],
)
def test_a_job_id_follows_the_companys_own(db, existing, expected):
    others = [JobFacts(new_id(), ref, "Old", department=department) for ref, department in existing.items()]
    add_imported(SYSTEM, [*others, JobFacts(new_id(), "Counsel", "Counsel", department="Legal")])
    iam.add_user(SYSTEM, name="Rita", email="rita@example.com", grants=[Grant(Role.RECRUITER)])
    rita = iam.actor_for_email("rita@example.com")
    proposal = card(rita, "draft_job", job_title="Lawyer", department="Legal")
    assert after(proposal)["Job ID"] == expected.format(year=rita.today().year)


def test_undoing_a_draft_closes_it(company):
    milo = company.hiring_manager
    proposals.undo(milo, do(milo, "draft_job", brief="Tester").id)
    assert shown(milo, "Tester")["Status"] == "closed"
