from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from backend.services.insight import briefs
from backend.services.platform import iam
from tests.company import Company

CASES = yaml.safe_load(Path(__file__).with_name("briefs.yaml").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def recruiter(databases, jobs_template):
    with databases.clone_of(jobs_template):
        yield Company().recruiter


def reading(brief):
    plain = ("title", "department", "location", "employment_type", "openings", "confidential")
    found = {name: getattr(brief, name) for name in plain}
    found["pay"] = brief.pay and [brief.pay.low, brief.pay.high]
    found["hiring_manager"] = brief.hiring_manager and iam.find_actor(pk=brief.hiring_manager).name
    for kind, must in (("must", True), ("nice", False)):
        theirs = [each for each in brief.requirements if each.must == must]
        found[kind] = [each.name for each in theirs if each.is_skill]
        found[f"{kind}_words"] = len(theirs) - len(found[kind])
    return {name: value for name, value in found.items() if value}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["brief"][:30])
def test_a_brief_is_read(recruiter, case):
    assert reading(briefs.read(recruiter, case["brief"])) == case["reads"]


@pytest.mark.parametrize(
    ("said", "description"),
    [
        ("Data Engineer in Berlin, 70-90k EUR, must have Python, 2 openings", ""),
        ("a job for a night nurse in our Leeds clinic", "In our Leeds clinic."),
        ("barista, £12.50 per hour, weekends only", "£12.50 per hour, weekends only."),
        ("a tester to look after our apps, reporting to Zebedee", "Reporting to Zebedee, to look after our apps."),
    ],
)
def test_what_a_sentence_says_beyond_the_fields_is_the_description(recruiter, said, description):
    assert briefs.read(recruiter, said).description == description


def test_an_ad_is_the_description_but_for_its_salary(recruiter):
    ad = "Welder\n\nSalary: €40,000 - €45,000\n\nWe build bridges.\n\nRequirements\n- TIG"
    assert briefs.read(recruiter, ad).description == ad.replace("€40,000 - €45,000", "[see Salary]")


PIECES = [
    "\n", "\n- ", " ", ", ", ": ", ". ", "(", ")", '"', "<p>", "</p>", "<![", "# ", "**", "a job", " in ", " and ",
    "Python", "must have ", " a plus", "Requirements", "Title", "Salary", "70k", "€", "2 ", "openings", "reporting to ",
    "confidential", "remote ", "full-time ", "Nurse", "Berlin", "with ", "İ", "ſix ", "_",
]  # fmt: skip


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_is_read_the_same_each_time(recruiter, said):
    brief = briefs.read(recruiter, said)
    assert brief == briefs.read(recruiter, said)
    assert all(each.name.strip() for each in brief.requirements)


def test_an_ad_that_has_lost_its_line_breaks_is_still_read(recruiter):
    about = "We make good food for many people every day. " * 15
    ad = f"Head Cook Location: Berlin Salary: 40k EUR. {about}Requirements: - HACCP - Excel Nice to have: - Pastry"
    assert reading(briefs.read(recruiter, ad)) == {
        "title": "Head Cook", "location": "Berlin", "pay": [40_000, 40_000], "must": ["HACCP", "Excel"],
        "nice": ["Pastry"],
    }  # fmt: skip
