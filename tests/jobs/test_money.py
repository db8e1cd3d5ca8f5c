from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from backend.services.errors import Invalid
from backend.services.insight import money


def found(sentence):
    return [sentence[start:end] for start, end in money.find(sentence)]


@pytest.mark.parametrize(
    ("said", "low", "high", "currency", "per"),
    [
        ("70-90k EUR", 70_000, 90_000, "EUR", ""),
        ("£45,000", 45_000, 45_000, "GBP", ""),
        ("between $120k and $150k", 120_000, 150_000, "USD", ""),
        ("60.000 to 75.000 euros", 60_000, 75_000, "EUR", ""),
        ("90k", 90_000, 90_000, None, ""),
        ("85000", 85_000, 85_000, None, ""),
        ("70000-90000", 70_000, 90_000, None, ""),
        ("up to €61.5k", None, 61_500, "EUR", ""),
        ("from 50 000 CHF a year", 50_000, None, "CHF", "year"),
        ("80k+", 80_000, None, None, ""),
        ("$95,000 – $110,000 CAD", 95_000, 110_000, "CAD", ""),
        ("USD 100-120,000", 100_000, 120_000, "USD", ""),
        ("12-18 LPA", 1_200_000, 1_800_000, "INR", ""),
        ("£28,407 to £34,581 per annum", 28_407, 34_581, "GBP", "year"),
        ("£14.50 per hour", 14.5, 14.5, "GBP", "hour"),
        ("$30/hr - $40/hr", 30, 40, "USD", "hour"),
        ("15000 PLN gross per month", 15_000, 15_000, "PLN", "month"),
        ("monthly salary of 20,000 AED", 20_000, 20_000, "AED", "month"),
        ("4500 a month", 4500, 4500, None, "month"),
    ],
)
def test_pay_is_found_and_read_as_people_type_it(said, low, high, currency, per):
    assert found(f"Set the salary of ENG-1 to {said}, please.") == [said]
    pay = money.parse(said)
    assert (pay.low, pay.high, next(iter(pay.currencies), None), pay.per) == (low, high, currency, per)


@pytest.mark.parametrize(
    "sentence",
    [
        "hired in 2026", "from 2019 to 2024", "3 openings", "the top 500", "on 2027-01-31", "on 31.01.2027", "20270131",
        "at 14:30", "at 3 pm", "3-4pm", "for 45m", "+49 30 1234500", "call 555-0100", "07700 900100", "415 555 2000",
        "5551234500", "612 345 678", "REQ-10500", "job 10500", "#12000", "J10500", "10115 Berlin", "a 401k plan",
        "4K video", "try 3 more", "ask Ron 2 questions", "5 years of PHP", "PHP 8", "up 10000%",
    ],
)  # fmt: skip
def test_other_numbers_are_not_money(sentence):
    assert found(sentence) == []


@pytest.mark.parametrize("said", ["competitive", "90-70k", "€50k to $60k", "-50k", "0", "1,2,3", "9" * 13])
def test_what_is_no_salary_is_refused(said):
    with pytest.raises(Invalid):
        money.parse(said)


def test_only_a_years_pay_is_yearly():
    yearly = [money.parse(said).is_yearly for said in ("45k", "8000 EUR a year", "4000 EUR", "20k a month", "70-90")]
    assert yearly == [True, True, False, False, False]


@given(st.integers(10, 900), st.integers(0, 99), st.sampled_from(["{}k", "{},000", "{}.000", "{} 000", "{}000"]))
def test_every_way_of_writing_thousands_reads_alike(low, more, form):
    pay = money.parse(f"{form.format(low)} to {form.format(low + more)} EUR")
    assert pay == money.Pay(low * 1000, (low + more) * 1000, ("EUR",))


@given(st.lists(st.sampled_from([*"0159.,- k€$+", "000", " to ", "EUR", "million", " a month", "٣"])).map("".join))
def test_anything_is_read_or_refused(said):
    for part in [said, *found(said)]:
        with suppress(Invalid):
            pay = money.parse(part)
            assert (pay.low or 0) <= (pay.high or money.TOO_LARGE)
