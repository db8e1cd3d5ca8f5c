"""An answer is authorised again each time that it is read."""

from backend.services.platform import iam
from backend.services.platform.iam import Action, Grant, Role
from tests.api.server import Caller


def conversation(caller, first, *others):
    turn = caller.ask(first)
    for question in others:
        caller.ask(question, turn)
    return f"/conversations/{turn['conversation_id']}"


def withheld(caller, path):
    return [turn["withheld"] for turn in caller.read(path)["turns"]]


def test_answers_are_withheld_once_a_role_is_revoked_but_not_when_one_is_added(company):
    caller, user_id = Caller(company.recruiter), company.recruiter.user_id
    path = conversation(caller, "/applications", "/candidates group_by:employer")

    iam.set_grants(iam.SYSTEM, user_id, [Grant(Role.RECRUITER), Grant(Role.EXECUTIVE)])
    assert withheld(caller, path) == [False, False]

    iam.set_grants(iam.SYSTEM, user_id, [Grant(Role.EXECUTIVE)])
    assert withheld(caller, path) == [True, True]
    assert "Abara" not in str(caller.read(path))


def test_answers_about_a_job_are_withheld_once_it_is_hidden(company):
    caller = Caller(company.department_head)
    about_it = [
        "/candidate Ada Abara",
        "/applications job:ENG-1 show:count",
        "/applications job:ENG-1 group_by:stage",
        "/applications group_by:job",
        "/hires job:ENG-1",
    ]
    path = conversation(caller, "/job ENG-2", *about_it)
    assert not any(withheld(caller, path))

    with iam.acting(iam.SYSTEM):
        iam.permitted(iam.SYSTEM, Action.VIEW_JOB).filter(ref="ENG-1").update(confidential=True)

    assert withheld(caller, path) == [False, *[True] * len(about_it)]
    assert "Backend Engineer" not in str(caller.read(path))
