"""A stored answer that showed a custom field, once its reader has lost the right to it."""

from backend.services.platform import iam
from backend.services.platform.iam import SYSTEM, Grant, Role
from tests.api.server import Caller
from tests.fields.sample import IDS, define
from tests.jobs.acts import do


def withheld(caller, *turns):
    return [caller.read(f"/conversations/{turn['conversation_id']}")["turns"][0]["withheld"] for turn in turns]


def test_marking_a_field_sensitive_withholds_it_from_an_interviewer_only(firm):
    ivo, rita = Caller(firm.interviewer), Caller(firm.recruiter)
    his, hers = (each.ask("/candidate Ada Abara") for each in (ivo, rita))
    other = ivo.ask("/interviews")
    assert "Notice period" in str(his)

    define("Notice", "number", id=IDS["Notice period"], unit="days", sensitive=False)
    assert withheld(ivo, his) == [False]
    define("Notice", "number", id=IDS["Notice period"], unit="days", sensitive=True)

    assert withheld(ivo, his, other) + withheld(rita, hers) == [True, False, False]


def test_a_sensitive_value_is_withheld_once_the_candidate_is_known_only_from_a_panel(firm):
    iam.set_grants(SYSTEM, firm.interviewer.user_id, [Grant(Role.HIRING_MANAGER)])
    do(firm.hr_admin, "assign", job="ENG-1", joining="Ivo", seat="hiring_manager")
    ivo = Caller(firm.interviewer)
    visa, plain = ivo.ask("/candidates custom:Visa custom:H1B"), ivo.ask("/candidates skills:Python")
    assert (visa["total"], plain["total"], withheld(ivo, visa)) == (1, 1, [False])

    do(firm.hr_admin, "assign", job="ENG-1", joining="Milo", seat="hiring_manager")

    assert withheld(ivo, visa, plain) == [True, False]
