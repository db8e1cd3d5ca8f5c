"""Each filter of each tool, as given and negated, against the same condition written in Python."""

from datetime import date

import pytest

from backend.tools import TOOLS
from tests.tools.sample import APPLICATIONS, INTERVIEWS, JOBS, PEOPLE, TODAY, expected, follow, found, run

HIRES = [each for each in APPLICATIONS if each.status == "hired"]
OF_A_PERSON = [
    ("skills", "Java", lambda p: "Java" in p.skills),
    ("skills", "javascript", lambda p: "JavaScript" in p.skills),
    ("skills", "JS", lambda p: "JavaScript" in p.skills),
    ("skills", "C", lambda p: "C" in p.skills),
    ("skills", "c++", lambda p: "C++" in p.skills),
    ("any_skills", ["C#", "Python"], lambda p: {"C#", "Python"} & set(p.skills)),
    ("location", ["sao paulo", "Berlin"], lambda p: p.location in ("São Paulo", "Berlin")),
    ("employer", "Globex", lambda p: p.employer == "Globex"),
    ("title", "analysts", lambda p: p.title == "Analyst"),
    ("tag", "Alumni", lambda p: "Alumni" in p.tags),
    ("experience", {"at_least": 5}, lambda p: p.years in (5, 6, 12)),
    ("experience", {"over": 5}, lambda p: p.years in (6, 12)),
    ("experience", {"under": 3}, lambda p: p.years in (0, 1, 2)),
    ("experience", {"at_least": 3, "at_most": 4.5}, lambda p: p.years in (3, 4.5)),
    ("custom", "Notice period under 30", lambda p: p.notice in (0, 10, 20)),
]
OF_A_JOB = [
    ("job", "Backend Engineer", lambda j: j.ref == "E-1"),
    ("job", ["s-2", "Senior Backend Engineer"], lambda j: j.ref in ("S-2", "E-2")),
    ("department", "Sales", lambda j: j.department == "Sales"),
    ("brand", "North", lambda j: j.brand == "North"),
    ("job_status", ["on hold", "closed"], lambda j: j.status != "open"),
    ("recruiter", "Rui", lambda j: j.recruiter == "Rui Costa"),
    ("hiring_manager", "Mia Berg", lambda j: j.hiring_manager == "Mia Berg"),
    ("owner", ["tom@staff.test", "Hana Okafor"], lambda j: j.ref in ("S-1", "E-2")),
    ("custom", "Work mode is hybrid", lambda j: j.work_mode == "Hybrid"),
]
MINE = ("mine", True, lambda j: j.recruiter == "Hana Okafor")


def between(first, last, column):
    return lambda row: date(2025, *first) <= getattr(row, column).date() <= date(2025, *last)


def through(part, filters):
    return [(name, value, lambda row, holds=holds: holds(getattr(row, part))) for name, value, holds in filters]


OF_ANY_APPLICATION = [
    *through("person", OF_A_PERSON),
    *through("job", [*OF_A_JOB, MINE, ("job_location", "Berlin", lambda j: j.location == "Berlin")]),
    ("source", "Referral", lambda a: a.source == "Referral"),
]
# For each tool: its rows, the arguments that switch its defaults off, and its filters.
SUBJECTS = {
    "find_candidates": (PEOPLE, {}, OF_A_PERSON),
    "find_applications": (APPLICATIONS, {"status": "any"}, [
        *OF_ANY_APPLICATION,
        ("stage", ["screening", "Offer"], lambda a: a.stage in ("Screening", "Offer")),
        ("past_stage", "Assessment", lambda a: a.stage in ("Interview", "Offer", "Hired")),
        ("status", ["rejected", "hired"], lambda a: a.status in ("rejected", "hired")),
        ("days_in_stage", {"over": 7}, lambda a: a.days_in_stage > 7),
        ("days_in_stage", {"at_least": 7}, lambda a: a.days_in_stage >= 7),
        ("days_in_stage", {"under": 7}, lambda a: a.days_in_stage < 7),
        ("days_in_stage", {"at_least": 7, "at_most": 7}, lambda a: a.days_in_stage == 7),
        ("days_in_stage", {"over": 6.5}, lambda a: a.days_in_stage > 6.5),
        ("period", "last month", between((5, 1), (5, 31), "applied")),
        ("period", "the last 30 days", between((5, 20), (6, 18), "applied")),
        ("entered", "yesterday", between((6, 17), (6, 17), "since")),
        ("entered", "this week", between((6, 16), (6, 22), "since")),
        ("entered", "since the 10th", between((6, 10), (6, 18), "since")),
        ("ended", "last week", lambda a: a.ended and between((6, 9), (6, 15), "ended")(a)),
        ("rejection_reason", "too junior", lambda a: a.reason == "Too junior"),
        ("candidate", "zoe obrien", lambda a: a.person.name == "Zoë O'Brien"),
    ]),
    "find_hires": (HIRES, {}, [
        *OF_ANY_APPLICATION,
        ("period", "last month", between((5, 1), (5, 31), "since")),
        ("applied", "last month", between((5, 1), (5, 31), "applied")),
    ]),
    "find_jobs": (JOBS, {"job_status": "any"}, [
        *OF_A_JOB,
        MINE,
        ("location", "Berlin", lambda j: j.location == "Berlin"),
        ("skills", "C", lambda j: "C" in j.skills),
        ("any_skills", ["Java", "C++"], lambda j: {"Java", "C++"} & set(j.skills)),
        ("employment_type", "Contract", lambda j: j.employment_type == "Contract"),
        ("period", "January", lambda j: j.opened.month == 1),
        ("period", "before February", lambda j: j.opened < date(2025, 2, 1)),
    ]),
    "find_interviews": (INTERVIEWS, {"interview_status": "any"}, [
        *through("job", OF_A_JOB),
        ("candidate", INTERVIEWS[0].person.email, lambda i: i.person == INTERVIEWS[0].person),
        ("interviewer", "Ivo", lambda i: "Ivo Novak" in i.panel),
        ("mine", True, lambda i: "Hana Okafor" in i.panel),
        ("interview_type", "Culture", lambda i: i.type == "Culture"),
        ("interview_status", "cancelled", lambda i: i.status == "cancelled"),
        ("period", "today", lambda i: i.start.date() == TODAY),
        ("period", "Friday", between((6, 20), (6, 20), "start")),
        ("period", "next week", between((6, 23), (6, 29), "start")),
    ]),
}  # fmt: skip


@pytest.mark.parametrize("tool", SUBJECTS)
def test_every_filter_is_tried(tool):
    filters = {name for name, parameter in TOOLS[tool].parameters.items() if parameter.negatable}

    assert {name for name, _, _ in SUBJECTS[tool][2]} == filters


@pytest.mark.parametrize(
    ("tool", "name", "value", "holds"),
    [pytest.param(tool, *each, id=f"{tool}-{each[0]}-{each[1]}") for tool in SUBJECTS for each in SUBJECTS[tool][2]],
)
def test_a_filter_finds_its_rows_and_its_negation_finds_the_rest(tool, name, value, holds):
    rows, base, _ = SUBJECTS[tool]
    matching, others = [row for row in rows if holds(row)], [row for row in rows if not holds(row)]
    assert 0 < len(matching) < len(rows), "the sample must tell the two apart"

    assert found(run(tool, **base | {name: value})) == expected(matching)
    assert found(run(tool, **base, exclude={name: value})) == expected(others)


def test_every_skill_is_required_and_each_excluded_one_is_absent():
    both = run("find_candidates", skills=["Java", "Python"])
    neither = run("find_candidates", exclude={"skills": ["Java", "Python"]})

    assert found(both) == expected(p for p in PEOPLE if {"Java", "Python"} <= set(p.skills))
    assert found(neither) == expected(p for p in PEOPLE if not {"Java", "Python"} & set(p.skills))


@pytest.mark.parametrize(
    ("tool", "arguments", "holds"),
    [
        ("find_applications", {"stage": "Screening"}, lambda a: (a.stage, a.status) == ("Screening", "active")),
        ("find_applications", {"stage": "Hired"}, lambda a: a.status == "hired"),
        ("find_applications", {"days_in_stage": {"over": 7}}, lambda a: a.days_in_stage > 7 and a.status == "active"),
        ("find_applications", {"source": "Agency"}, lambda a: a.source == "Agency"),
        ("find_interviews", {}, lambda i: i.status != "cancelled"),
        ("find_jobs", {"recruiter": "Rui Costa"}, lambda j: j.ref == "E-1"),
    ],
)
def test_the_status_that_words_imply_is_applied(tool, arguments, holds):
    assert found(run(tool, **arguments)) == expected(filter(holds, SUBJECTS[tool][0]))


def test_each_chip_takes_off_its_own_filter_and_no_other():
    conditions = {
        ("skills", "Java", False): lambda a: "Java" in a.person.skills,
        ("experience", "at least 1 years", False): lambda a: (a.person.years or 0) >= 1,
        ("stage", "Applied", True): lambda a: a.stage != "Applied",
        ("status", "active", False): lambda a: a.status == "active",
        ("skills", "C", True): lambda a: "C" not in a.person.skills,
        ("skills", "Python", True): lambda a: "Python" not in a.person.skills,
    }
    exclude = {"stage": "applied", "skills": ["C", "python"]}

    (card,) = run("find_applications", skills="java", experience={"at_least": 1}, exclude=exclude).cards

    chips = {(chip.argument, chip.value, chip.negated): chip for chip in card.chips}
    assert chips.keys() == conditions.keys()
    for removed, chip in chips.items():
        kept = [holds for key, holds in conditions.items() if key != removed]
        assert found(follow(chip.without)) == expected(a for a in APPLICATIONS if all(holds(a) for holds in kept))


def test_a_chip_spells_out_the_days_of_its_period():
    (chip,) = run("find_applications", period="last week").cards[0].chips

    assert chip.value == "last week (9 Jun 2025 to 15 Jun 2025)"


def test_the_chip_of_a_required_argument_cannot_be_taken_off():
    assert [chip.without for chip in run("show_job", job="E-1").cards[0].chips] == [None]
