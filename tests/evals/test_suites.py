"""The shipped suites: the planner meets them, and was not trained on them."""

import pytest
import regex

from assistant import planner
from assistant.planner import examples
from evals import report, running, suite

SUITES = pytest.mark.parametrize("shipped", suite.find(None), ids=lambda each: each.file.stem)


@SUITES
def test_the_planner_meets_the_thresholds(demo_db, shipped):
    planner.prepare(lambda step: None)

    result = running.run(shipped)

    if not result.passed:
        pytest.fail("\n".join(report.misses(result)), pytrace=False)


def plain(line):
    """The words alone, without the examples' weights, labels and marks."""
    return " ".join(regex.findall(r"\w+", regex.sub(r"^\s*\d+x |\[[^\]]*\]", " ", line).casefold()))


@SUITES
def test_no_case_is_a_line_of_the_examples(shipped):
    lines = set(map(plain, examples.source().splitlines()))

    # Only numbers are reported, so that whoever writes cases need never see an example.
    copied = [n for n, case in enumerate(shipped.cases, 1) if all(plain(turn.ask) in lines for turn in case.turns)]

    assert copied == []


def test_there_are_at_least_400_cases():
    assert sum(len(shipped.cases) for shipped in suite.find(None)) >= 400
