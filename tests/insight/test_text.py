import pytest

from backend.services import text


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("São Paulo", "sao-paulo"),
        ("Zoë O'Brien", "ZOE  O’BRIEN"),
        ("Zoe\u0308", "Zoë"),
        ("Søren Łukasz", "soren lukasz"),
        ("Straße", "STRASSE"),
        ("R&D", "r and d"),
        ("Node.js", "node js"),
        ("ＡＢＣ", "abc"),
    ],
)
def test_spellings_of_one_name_share_a_key(one, other):
    assert text.key(one) == text.key(other) != ""


def test_different_names_keep_different_keys():
    names = ["C", "C++", "C#", "Java", "JavaScript", "Security", "Security+", "李明", "李娜", "Иван", "राम", "रमा"]

    assert len({text.key(name) for name in names} - {""}) == len(names)
