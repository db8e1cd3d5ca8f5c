import pytest

from backend.services.errors import Invalid
from evals import suite

START = "thresholds: {min_right: 90, max_wrong: 2}\ncases:\n  - {role: admin, ask: Hello, says: Hello}\n"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (START + "  - {role: admin, ask: Hi, sais: Hello}", "case 2, turn 1, field sais: there is no such field"),
        (START + "  - {role: admin, ask: Hi, outcome: fine}", "case 2, turn 1, field outcome: input should be"),
        (START + "  - {ask: Hi, says: Hello}", "case 2, field role: field required"),
        (START + "  - {role: admin, turns: [{ask: Hi, says: Hello}, {ask: Bye}]}", "case 2, turn 2: it expects noth"),
        (START + "  - role: admin\n    ask: Hi\n    ask: Bye", "line 6: `ask` is given twice"),
        (START + "  - role: admin\n    ask: Run: this", "line 5: "),
        (START.replace("90", "900"), "field thresholds.min_right: "),
        ("", "is not a suite"),
    ],
)
def test_a_malformed_suite_says_where(tmp_path, content, message):
    file = tmp_path / "mine.yaml"
    file.write_text(content)

    with pytest.raises(Invalid, match=f"mine.yaml,? {message}"):
        suite.read(file)


def test_every_fault_is_reported_at_once(tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text("cases:\n  - {role: admin, ask: Hi, sais: Hello}\n  - {ask: Hi, says: Hello}")

    with pytest.raises(Invalid) as refusal:
        suite.read(file)

    assert str(refusal.value).replace(f"{file}, ", "").splitlines() == [
        "field thresholds: field required.",
        "case 1, turn 1, field sais: there is no such field.",
        "case 2, field role: field required.",
    ]


def test_an_unknown_suite_lists_those_that_exist():
    with pytest.raises(Invalid, match="permissions, planted, questions"):
        suite.find("question")
