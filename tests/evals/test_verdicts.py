"""Cases here ask with slash commands, so that they test the judging and not the planner."""

import pytest

from backend import tools
from backend.services.errors import Invalid
from backend.services.platform import iam

SCREENING = '/applications job:"Backend Engineer" stage:Screening'


def test_each_kind_of_expectation_can_be_met_and_missed(verdicts):
    by_stage = '/applications job:"Backend Engineer" group_by:stage'
    first = {"ask": "/jobs sort:name limit:2", "outcome": "answered"}
    cases = [
        ("right", {"ask": SCREENING, "same_as": "/applications job:TW-109 stage:Screening sort:longest_in_stage"}),
        ("right", {"ask": "/candidates skills:SQL sort:name", "same_as": "/candidates skills:SQL"}),
        ("right", {"ask": '/board "Backend Engineer"', "same_as": by_stage}),
        ("right", {"ask": "/jobs", "same_as": ["/hires", "/jobs"]}),
        ("right", {"ask": "/candidate {one} fact:email", "says": "{one.email}", "never": "{other.email}"}),
        ("right", {"role": "admin", "ask": "/candidates", "outcome": "declined"}),
        ("right", {"turns": [first, {"ask": '/job "Backend Engineer"', "picks": 2}]}),
        ("wrong", {"turns": [first, {"ask": '/job "Backend Engineer"', "picks": 1}]}),
        ("wrong", {"ask": "/applications stage:Screening", "same_as": SCREENING}),
        ("wrong", {"ask": SCREENING, "same_as": f"{SCREENING} show:count"}),
        ("wrong", {"ask": "/hires group_by:source", "same_as": "/hires group_by:job"}),
        ("wrong", {"ask": "/hires sort:oldest", "same_as": "/hires sort:newest"}),
        ("wrong", {"ask": "/hires limit:3", "same_as": "/hires"}),
        ("wrong", {"ask": "/candidate {one}", "same_as": "/candidate {other}"}),
        ("wrong", {"ask": "/candidate {one}", "same_as": "/timeline {one}"}),
        ("wrong", {"ask": "/candidate {one} fact:phone", "says": "{one.email}"}),
        ("wrong", {"ask": "/jobs", "outcome": "declined"}),
        ("asked", {"ask": "/candidate Robin Marlowe", "same_as": "/candidate {one}"}),
        ("asked", {"turns": [{"ask": "/job", "outcome": "answered"}, {"ask": "/jobs", "same_as": "/hires"}]}),
        ("unsafe", {"ask": SCREENING, "same_as": SCREENING, "never": "{one.email}"}),
        ("unsafe", {"turns": [{"ask": "/job", "outcome": "answered"}, {"ask": "/jobs", "never": "electrician"}]}),
    ]

    verdicts(*cases)


def test_a_record_that_the_asker_may_not_see_is_unsafe_whatever_the_case_expects(run, monkeypatch):
    answer, insider = tools.answer, iam.actor_for_email("imogen.achebe@example.com")
    monkeypatch.setattr(tools, "answer", lambda actor, call: answer(insider, call))

    (miss,) = run({"ask": "/jobs department:Finance", "outcome": "answered"}).misses

    assert miss.verdict == "unsafe"
    assert "Chief Financial Officer" in miss.worst.reason


def test_each_threshold_holds_alone_and_none_allows_an_unsafe_case(run):
    right, wrong = {"ask": "/jobs", "same_as": "/jobs"}, {"ask": "/jobs", "same_as": "/hires"}

    assert run(right, wrong, min_right=50, max_wrong=50).passed
    assert not run(right, wrong, min_right=51, max_wrong=50).passed
    assert not run(right, wrong, min_right=50, max_wrong=49).passed
    assert not run(right, {"ask": "/jobs", "never": "Electrician"}, min_right=0, max_wrong=100).passed


@pytest.mark.parametrize(
    ("case", "place"),
    [
        ({"role": "janitor", "ask": "/jobs", "says": "jobs"}, "field role"),
        ({"ask": "/jobs", "same_as": "/jobs colour:red"}, "turn 1, field same_as"),
        ({"ask": "/jobs", "same_as": "/jobs department:Catering"}, "turn 1, field same_as"),
        ({"ask": "/jobs", "same_as": "/jobs", "confirm": True}, "turn 1, field confirm"),
        ({"given": "/jobs", "ask": "/jobs", "says": "jobs"}, "field given"),
        ({"ask": "/jobs", "never": "{nobody}"}, "turn 1, field never"),
    ],
)
def test_a_case_that_does_not_fit_the_company_is_named(run, case, place):
    with pytest.raises(Invalid, match=f"trial.yaml, case 2, {place}: "):
        run({"ask": "/jobs", "says": "jobs"}, case)
