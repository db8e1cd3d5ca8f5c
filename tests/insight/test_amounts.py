import pytest

from assistant.planner import amounts


@pytest.mark.parametrize(
    ("said", "comparison", "unit", "bounds"),
    [
        ("5+ yrs", "over", "years", {"at_least": 5}),
        ("five or more years", "over", "years", {"at_least": 5}),
        ("2.5 years", "under", "years", {"under": 2.5}),
        ("18 months", "at_least", "years", {"at_least": 1.5}),
        ("a decade", "over", "years", {"over": 10}),
        ("between 3 and 6 years", "over", "years", {"at_least": 3, "at_most": 6}),
        ("3-6 years", "exactly", "years", {"at_least": 3, "at_most": 6}),
        ("a week", "over", "days", {"over": 7}),
        ("a fortnight", "at_least", "days", {"at_least": 14}),
        ("a couple of weeks", "over", "days", {"over": 14}),
        ("twenty-one days", "exactly", "days", {"at_least": 21, "at_most": 21}),
        ("10d", "over", "days", {"over": 10}),
    ],
)
def test_an_amount_becomes_a_range(said, comparison, unit, bounds):
    ((_, _, amount),) = amounts.find(f"with {said} please")

    assert amount.bounds(comparison, unit) == bounds


@pytest.mark.parametrize("said", ["the one in Berlin", "REQ-1042", "at 10:30", "at 3 pm", "50%", "a developer", "S3"])
def test_other_numbers_are_not_amounts(said):
    assert list(amounts.find(said)) == []
