"""Which of a model's statements are shown."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from backend.services.chat.cards import Claim
from backend.services.workflows.writing import Commission, topics, vetting
from backend.services.workflows.writing.dossiers import Dossier

STATEMENTS = {
    "Ada Abara lists Python and SQL.": None,
    "Based in Timbuktu, she is a Loom Tuner.": None,
    "Ada's Technical interview was on 17 March 2025, with Ivo Interviewer.": None,
    "Nothing on record shows whether Ada has fixed a race condition.": None,
    "Ada has four years of Python.": "figure",
    "Ada has a decade of Python.": "figure",
    "Ada's interview was on 18 March 2025.": "figure",
    "Ada has 17 years of Python.": "figure",
    "Ada scored 17% in the interview.": "figure",
    "Ada's work is at ada-portfolio.net/cv.": "link",
    "Ada Béranger lists Python.": "name",
    "Ada lists Java.": "name",
    "Google employs her.": "name",
    "Ada lists Py\u200bthon and Ja\u200bva.": "name",
    "Ada's work is at https://example.net/ada.": "link",
    "Bruno lists Python.": "without citing their records",
    "Ada is the stronger candidate.": "ranked",
    "Ada is a better fit.": "ranked",
    "We should not proceed with Ada.": "ranked",
    "Hire Ada.": "ranked",
    "Ada is a young mother.": "protected",
    "Ada is in her late thirties.": "protected",
    "Ada may need time off for Ramadan.": "protected",
}


@pytest.fixture(scope="module")
def dossier(shared_company):
    people = [shared_company.candidate(name).id for name in ("Ada", "Bruno")]
    return Dossier(shared_company.hr_admin, Commission(genre="comparison", candidate_ids=people))


def fault(statement, dossier):
    adas = [source.number for source in dossier.sources if source.label.startswith("Ada")]
    return vetting.fault(Claim(text=vetting.plain(statement), sources=adas), dossier)


@pytest.mark.parametrize(("statement", "reason"), STATEMENTS.items())
def test_a_statement_stands_only_on_the_sources_that_it_cites(dossier, statement, reason):
    found = fault(statement, dossier)
    assert reason in found if reason else found is None


@given(words=st.text(max_size=80), figure=st.integers(3000, 10**9))
def test_no_wording_gets_an_invented_figure_past_the_check(dossier, words, figure):
    assert fault(f"{words} then {figure} in all", dossier)


def test_a_name_is_not_a_protected_characteristic():
    remark = "Christian Young was on time."
    assert topics.touches(topics.PROTECTED, remark)
    assert not topics.touches(topics.PROTECTED, remark, ["Christian Young"])
