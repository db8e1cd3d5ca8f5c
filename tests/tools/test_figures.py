"""Counts, breakdowns and time to hire."""

from collections import Counter, defaultdict
from datetime import timedelta
from statistics import mean, median

import pytest

from backend.tools import TOOLS
from tests.tools.sample import APPLICATIONS, INTERVIEWS, JOBS, PEOPLE, STAGES, expected, follow, found, run

HIRES = [each for each in APPLICATIONS if each.status == "hired"]


def of_a_person(get):
    fields = {"location": "location", "employer": "employer", "title": "title", "skill": "skills"}
    return {group: lambda row, field=field: getattr(get(row), field) for group, field in fields.items()}


def of_a_job(get):
    groups = ("department", "brand", "recruiter", "hiring_manager")
    return {group: lambda row, group=group: getattr(get(row), group) for group in groups}


def job_label(row):
    return f"{row.job.title} ({row.job.ref})" if row.job.department == "Sales" else row.job.title


def over_time(column):
    formats = {
        "day": lambda day: f"{day:%a} {day.day} {day:%b %Y}",
        "week": lambda day: f"Week of {(monday := day - timedelta(day.weekday())).day} {monday:%b %Y}",
        "month": lambda day: f"{day:%b %Y}",
        "quarter": lambda day: f"Q{(day.month - 1) // 3 + 1} {day.year}",
        "year": lambda day: str(day.year),
    }
    return {unit: lambda row, label=label: label(getattr(row, column)) for unit, label in formats.items()}


OF_THEIR_JOB = {**of_a_job(lambda row: row.job), "job": job_label}
OF_AN_APPLICATION = {**of_a_person(lambda a: a.person), **OF_THEIR_JOB, "source": lambda a: a.source}
OF_A_HIRE = OF_AN_APPLICATION | over_time("since")
STATUS = {"status": lambda row: row.status}
SUBJECTS = {
    "find_candidates": (PEOPLE, {}, of_a_person(lambda p: p)),
    "find_applications": (APPLICATIONS, {"status": "any"}, {
        **OF_AN_APPLICATION, **over_time("applied"), **STATUS,
        "stage": lambda a: a.stage, "rejection_reason": lambda a: a.reason,
    }),
    "find_hires": (HIRES, {}, OF_A_HIRE),
    "find_jobs": (JOBS, {}, {
        **of_a_job(lambda j: j), **over_time("opened"), **STATUS, "location": lambda j: j.location,
    }),
    "find_interviews": (INTERVIEWS, {"interview_status": "any"}, {
        **OF_THEIR_JOB, **over_time("start"), **STATUS,
        "interview_type": lambda i: i.type, "interviewer": lambda i: i.panel,
    }),
}  # fmt: skip


def grouped(rows, label):
    groups = defaultdict(list)
    for row in rows:
        for each in label(row) if isinstance(label(row), tuple) else [label(row)]:
            groups[each or "Not recorded"].append(row)
    return groups


def days_to_hire(hires):
    return [(hire.since.date() - hire.applied.date()).days for hire in hires]


@pytest.mark.parametrize(
    ("tool", "group"), [(tool, group) for tool in SUBJECTS for group in TOOLS[tool].parameters["group_by"].choices]
)
def test_a_breakdown_counts_each_group_and_each_record_once(tool, group):
    rows, base, labels = SUBJECTS[tool]

    answer = run(tool, **base, group_by=group)

    counts = {label: len(members) for label, members in grouped(rows, labels[group]).items()}
    assert {label: count for label, count in answer.groups.items() if count} == counts
    assert answer.total == len(rows)


@pytest.mark.parametrize("group", TOOLS["time_to_hire"].parameters["group_by"].choices)
def test_time_to_hire_is_averaged_within_each_group(group):
    means = {label: mean(days_to_hire(hires)) for label, hires in grouped(HIRES, OF_A_HIRE[group]).items()}

    assert run("time_to_hire", group_by=group).groups == pytest.approx(means, abs=0.051)


def test_time_to_hire_is_the_calendar_days_from_applying_to_being_hired():
    days = days_to_hire(hire for hire in HIRES if hire.job.department == "Sales" and hire.since.month == 6)

    answer = run("time_to_hire", department="Sales", period="this month")

    assert (answer.value, answer.total) == (pytest.approx(mean(days), abs=0.051), len(days))
    assert f"(median {median(days):g})" in answer.text


def test_there_is_no_time_to_hire_without_hires():
    answer = run("time_to_hire", period="2019")

    assert (answer.outcome, answer.value, answer.total) == ("answered", None, 0)


def test_months_come_in_order_and_an_empty_one_counts_as_zero():
    groups = run("find_jobs", group_by="month").groups

    assert list(groups.items()) == [("Nov 2024", 1), ("Dec 2024", 0), ("Jan 2025", 2), ("Feb 2025", 1)]


@pytest.mark.parametrize(
    ("argument", "column", "status"),
    [("ended", "ended", "rejected"), ("entered", "since", "active"), ("period", "applied", "hired")],
)
def test_a_breakdown_over_time_follows_the_date_that_was_asked_about(argument, column, status):
    days = [getattr(a, column) for a in APPLICATIONS if a.status == status]

    groups = run("find_applications", **{argument: "since 1 May"}, status=status, group_by="month").groups

    assert groups == Counter(f"{day:%b %Y}" for day in days if day.month >= 5)


def test_stages_come_in_pipeline_order_and_other_groups_largest_first():
    by_source = list(run("find_applications", group_by="source").groups.values())

    assert list(run("find_applications", group_by="stage").groups) == STAGES
    assert by_source == sorted(Counter(a.source for a in APPLICATIONS).values(), reverse=True)


def test_a_count_is_said_in_words_and_leads_to_its_records():
    referred = [a for a in APPLICATIONS if a.source == "Referral"]

    answer = run("find_applications", source="referral", show="count")

    assert (answer.value, answer.text) == (len(referred), f"There are {len(referred)} applications from Referral.")
    assert found(follow(answer.cards[0].behind)) == expected(referred)


def test_a_board_has_a_lane_for_each_stage_with_the_longest_waiting_first():
    (board,) = run("job_board", job="S-1").cards

    assert [lane.label for lane in board.lanes] == STAGES
    for lane in board.lanes:
        waiting = [a for a in APPLICATIONS if (a.job.ref, a.stage, a.status) == ("S-1", lane.label, "active")]
        longest = sorted((a.days_in_stage for a in waiting), reverse=True)[:6]
        assert (lane.total, [int(item.detail.split()[0]) for item in lane.items]) == (len(waiting), longest)
        assert found(follow(lane.everyone)) == expected(waiting)


def test_a_list_of_jobs_counts_their_active_applications():
    rows = run("find_jobs").cards[0].rows

    assert {row.ref.job_ref: row.cells["Active"] for row in rows} == Counter(
        a.job.ref for a in APPLICATIONS if a.status == "active"
    )
