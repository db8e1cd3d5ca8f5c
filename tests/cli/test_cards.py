import io
from uuid import uuid4

import pytest
from rich.console import Console

from backend.cli.cards import show
from backend.services.chat import cards
from backend.services.records import Ref

HOSTILE = "[red]Ada[/red]\x1b]0;owned\x07\x9b2J\u202e:smile:"
AS_TEXT = "[red]Ada[/red]]0;owned2J:smile:"
REF = Ref(type="candidate", id=uuid4(), label=HOSTILE)


def drawn(reply, *shown):
    output = io.StringIO()
    show(Console(file=output, force_terminal=False), reply, shown)
    return output.getvalue()


def table(value, format="text", **more):
    columns = [cards.Column(key="value", label="Value", format=format)]
    return cards.TableCard(title="People", columns=columns, rows=[cards.Row(ref=REF, cells={"value": value})], **more)


@pytest.mark.parametrize(
    "card",
    [
        table(HOSTILE),
        table("", chips=[cards.Chip(argument="name", label="Name", value=HOSTILE)]),
        cards.NumberCard(title=HOSTILE, value=3, unit="people"),
        cards.ChartCard(title="By source", unit="people", axis="Source", bars=[cards.Bar(label=HOSTILE, value=0)]),
        cards.RecordCard(title="Profile", ref=REF, facts=[cards.Fact(label="Skills", value=[HOSTILE])]),
        cards.RecordCard(
            title="Profile", ref=REF, sections=[cards.Section(title="Notes", entries=[cards.Entry(title=HOSTILE)])]
        ),
        cards.BoardCard(
            title="Board",
            ref=REF,
            lanes=[cards.Lane(label="Applied", total=4, items=[REF], everyone=cards.Call(tool="find_applications"))],
        ),
        cards.ChoicesCard(title="Which one?", choices=[cards.Choice(label=HOSTILE)]),
    ],
    ids=lambda card: card.kind,
)
def test_what_people_wrote_stays_text(card):
    assert drawn(HOSTILE, card).count(AS_TEXT) == 2


def test_a_table_shows_its_filters_and_how_much_is_left_out():
    chip = cards.Chip(argument="stage", label="Stage", value="Offer", negated=True)

    output = drawn("Here they are.", table("2027-01-31T09:30:00+00:00", "instant", chips=[chip], total=1200))

    assert "Stage: not Offer" in output
    assert "2027-01-31 09:30 UTC" in output
    assert "The first 1 of 1,200." in output
