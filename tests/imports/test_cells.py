import csv
from contextlib import suppress
from datetime import date, datetime
from decimal import Decimal

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from backend.services.insight import exports
from backend.services.workflows.imports import DateOrder, cells, dates, numbers

DAYS = st.dates(date(1970, 1, 1), date(2068, 12, 31))


@given(DAYS, st.sampled_from(["%Y-%m-%d", "%Y/%m/%d", "%Y%m%d", "%d %B %Y", "%b %d, %Y", "%d-%b-%Y", "%A, %d %B %Y"]))
def test_a_date_that_can_mean_one_thing_needs_no_order(day, spelling):
    assert dates.moment(day.strftime(spelling)) == day


@given(DAYS, st.sampled_from("/.-"), st.sampled_from(["%Y", "%y"]))
def test_a_numeric_date_is_read_in_the_given_order_and_never_guessed(day, mark, year):
    day_first, month_first = day.strftime(f"%d{mark}%m{mark}{year}"), day.strftime(f"%m{mark}%d{mark}{year}")

    assert dates.moment(day_first, DateOrder.DAY_FIRST) == dates.moment(month_first, DateOrder.MONTH_FIRST) == day
    if day.day > 12 or day.day == day.month:
        assert dates.moment(day_first) == dates.moment(month_first) == day
    else:
        with pytest.raises(dates.Ambiguous):
            dates.moment(day_first)


@pytest.mark.parametrize(
    ("cell", "meant"),
    [
        ("2025-03-14T09:30:00Z", "2025-03-14T09:30+00:00"),
        ("2025-03-14 09:30:00 UTC", "2025-03-14T09:30+00:00"),
        ("2025-03-14 09:30 UTC+2", "2025-03-14T09:30+02:00"),
        ("Fri, 14 Mar 2025 09:30:00 -0500", "2025-03-14T09:30-05:00"),
        ("3/14/2025 2:30 PM", "2025-03-14T14:30"),
        ("14.03.2025, 14:30", "2025-03-14T14:30"),
        ("14.03.2025 14.30", "2025-03-14T14:30"),
        ("14-Mar-25 9:05", "2025-03-14T09:05"),
        ("45730.5", "2025-03-14T12:00"),
        ("1741944600000", "2025-03-14T09:30+00:00"),
    ],
)
def test_times(cell, meant):
    assert dates.moment(cell) == datetime.fromisoformat(meant)


@pytest.mark.parametrize(
    "cell", ["March 2025", "14 March", "2025", "2025-03", "31/02/2025", "2025-13-01", "soon", "2025-03-14 09:30 IST"]
)
def test_what_a_date_leaves_open_is_not_made_up(cell):
    with pytest.raises(cells.Unreadable):
        dates.moment(cell)


@given(st.integers(0, 10**11), st.sampled_from([",.", ".,", " ,", "'.", "\u202f,"]), st.booleans())
def test_an_amount_is_the_same_in_every_country(cents, marks, whole):
    amount = Decimal(cents // 100) if whole else Decimal(cents) / 100
    written = f"{amount:,.{0 if whole else 2}f}".translate(str.maketrans(",.", marks))

    assert numbers.money(written) == (amount, "")


@pytest.mark.parametrize(
    ("read", "cell", "meant"),
    [
        (numbers.money, "€61.5k", (61500, "€")),
        (numbers.money, "12,50,000 INR", (1250000, "INR")),
        (numbers.years, "2,5", Decimal("2.5")),
        (numbers.years, "2.500", Decimal("2.5")),
        (numbers.years, "10+ years", 10),
        (numbers.years, "n/a", None),
        (numbers.minutes, "1h 30m", 90),
        (numbers.minutes, "0:45:00", 45),
        (cells.emails, '"Byron, Ada" <Ada@Example.org>, b@example.org', ["ada@example.org", "b@example.org"]),
        (cells.terms, "C, C++; c++ ; Cloud (AWS, GCP)", ["C", "C++", "Cloud (AWS, GCP)"]),
        (
            cells.links,
            "https://a.test/x,y; b.test/z,https://c.test",
            ["https://a.test/x,y", "b.test/z", "https://c.test"],
        ),
        (cells.time_zone, "america/new york", "America/New_York"),
    ],
)
def test_other_spellings(read, cell, meant):
    assert read(cell) == meant


@pytest.mark.parametrize(
    ("read", "cell"),
    [
        (numbers.money, "1,2,3"),
        (numbers.money, "50-60k"),
        (numbers.years, "-1"),
        (numbers.years, "81"),
        (numbers.count, "1.5"),
        (numbers.minutes, "0"),
        (cells.emails, "ada@example"),
        (cells.phones, "1.20156E+10"),
        (cells.currency, "$"),
    ],
)
def test_what_cannot_be_read_is_refused(read, cell):
    with pytest.raises(cells.Unreadable):
        read(cell)


READERS = [dates.moment, numbers.money, numbers.years, numbers.count, numbers.minutes, cells.emails, cells.phones]


@given(st.text(min_size=1) | st.text("0123456789.,-/:+ eEkTZ", min_size=1), st.sampled_from(READERS))
@example("9e99", numbers.count)
@example("2025-03-14 09:30 +99:00", dates.moment)
def test_a_reader_fails_only_with_a_message(cell, read):
    with suppress(cells.Unreadable):
        str(read(cell))


@given(st.lists(st.text() | st.text("'=+-@;\t\r\n a,\""), min_size=2, max_size=4))
@example(["+1 201 555 0100", "'=1", "a;=1", " @x"])
def test_an_exported_cell_is_never_a_formula_and_reads_back(row):
    _, written = csv.reader(exports.as_csv(["a"], [row]))

    for cell in written:
        assert not cell.lstrip().startswith(tuple("=+-@"))
        assert ";=" not in cell
    assert list(map(exports.unescaped, written)) == row
