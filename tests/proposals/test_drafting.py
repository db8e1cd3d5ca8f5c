"""A tool drafts and changes nothing. Its card's call drafts the same again, on any day."""

from dataclasses import replace
from datetime import timedelta

import pytest
import time_machine
from django.db import InternalError
from django.utils import timezone

from backend import tools
from backend.services.chat import proposals
from backend.services.chat.cards import Call
from backend.services.errors import Denied, Invalid
from backend.services.hiring import applications
from backend.services.platform import iam
from backend.services.platform.iam import Action, Role
from tests.api.server import Caller
from tests.proposals.desk import MOVE_ADA, draft, events, give_roles, proposing, stages


def test_a_turn_proposes_and_shows_what_became_of_it_when_reopened(company):
    caller = Caller(company.recruiter)

    turn = caller.ask(MOVE_ADA)

    (card,), path = turn["cards"], f"/conversations/{turn['conversation_id']}"
    assert (turn["outcome"], turn["proposals"]) == ("proposed", [{"id": card["id"], "summary": card["title"]}])
    assert "Ada Abara" in turn["text"]
    assert "Nothing has changed yet" in turn["text"]
    assert turn["call"] == card["call"]
    assert (turn["call"]["tool"], turn["call"]["arguments"]["replaces"]) == (tools.PROPOSE, card["id"])
    assert stages(company) == ("Screening", "Applied")
    assert company.application("Ada", "ENG-1").id in events("tool.move_applications").get().subjects

    assert caller.post(f"/api/v1/proposals/{card['id']}/confirm").status_code == 200

    (reopened,) = caller.read(path)["turns"][0]["cards"]
    assert (reopened["state"], reopened["may"]) == ("done", ["undo"])
    moved = events("application.move").get()
    assert (moved.actor_kind, moved.user_id) == ("user", company.recruiter.user_id)
    assert (str(moved.ai_run_id), moved.detail["proposal"]) == (turn["ai_run_id"], card["id"])

    give_roles(company.recruiter, Role.EXECUTIVE)
    assert "Abara" not in str(caller.read(path)["turns"][0]["cards"])
    assert caller.get(f"/api/v1/proposals/{card['id']}").status_code == 404


def test_a_question_back_keeps_the_unfinished_call_and_what_it_awaits(company):
    caller = Caller(company.recruiter)

    turn = caller.ask("/job-status job:ENG-1")

    assert (turn["outcome"], turn["proposals"]) == ("clarify", [])
    assert turn["call"] == {"tool": "set_job_status", "arguments": {"job": ["ENG-1"]}}
    (stored,) = caller.read(f"/conversations/{turn['conversation_id']}")["turns"]
    assert stored["awaits"] == {"step": 0, "argument": "to_status"}


def test_a_choice_about_one_step_completes_the_whole_proposal(company):
    asked = tools.run(company.recruiter, proposing(MOVE_ADA, "/reject Bruno"))

    assert (asked.awaits.step, asked.awaits.argument) == (1, "because")
    assert len(tools.run(company.recruiter, asked.cards[0].choices[0].call).cards[0].steps) == 2


def test_a_tool_that_tries_to_write_fails(company, monkeypatch):
    step = applications.Move(subjects=[company.application("Ada", "ENG-1").id], to="Offer")
    writing = replace(tools.TOOLS["move_applications"], function=lambda request: step.apply(request.actor))
    monkeypatch.setitem(tools.TOOLS, writing.name, writing)

    with pytest.raises(InternalError, match="read-only transaction"):
        draft(company.recruiter, MOVE_ADA)

    assert stages(company) == ("Screening", "Applied")


def test_what_cannot_be_done_gets_a_reason_and_no_proposal(company):
    rita = company.recruiter
    answer = tools.answer(rita, tools.parse_command("/move Ada to_stage:Screening"))

    assert (answer.outcome, answer.cards) == ("clarify", [])
    assert "already in Screening" in answer.text
    for call in (proposing(), proposing("/applications"), proposing(*[MOVE_ADA] * 11)):
        with pytest.raises(Invalid):
            tools.run(rita, call)
    assert not iam.permitted(rita, Action.VIEW_PROPOSAL).exists()


def test_running_a_cards_call_replaces_it_but_only_for_its_requester(company):
    rita, first = company.recruiter, draft(company.recruiter, MOVE_ADA)

    tools.run(company.hr_admin, first.call)
    assert proposals.get(rita, first.id).state == "draft"

    (second,) = tools.run(rita, tools.with_step(first.call, 0, tools.parse_command("/move Ada to_stage:Offer"))).cards
    former = proposals.get(rita, first.id)
    assert (former.state, former.replaced_by, former.may) == ("replaced", second.id, [])

    proposals.confirm(rita, second.id)
    again = tools.run(rita, tools.with_step(second.call, 0, tools.parse_command(MOVE_ADA)))
    assert "already confirmed" in again.text
    assert proposals.get(rita, second.id).state == "done"


@pytest.mark.parametrize(
    "command",
    [
        "/delegate Hana day:next week",
        "/schedule Ada interviewer:Ivo day:next week time:afternoon",
        "/move period:until yesterday job:Backend to_stage:Offer",
        "/move period:after 1 March 2025 job:ENG-1 -period:today to_stage:Offer",
    ],
)
def test_a_cards_call_means_the_same_days_later(company, command):
    with time_machine.travel("2031-03-07 09:00Z") as clock:
        first = draft(company.recruiter, command)
        clock.shift(timedelta(days=3, hours=-8))

        (again,) = tools.run(company.recruiter, first.call).cards

    assert again.steps == first.steps
    assert again.call.arguments["steps"] == first.call.arguments["steps"]


def test_a_cards_call_names_people_in_full(company):
    (step,) = tools.steps_of(draft(company.recruiter, MOVE_ADA).call)

    assert step == Call(tool="move_applications", arguments={"candidate": ["Ada Abara"], "to_stage": "Interview"})


def test_someone_who_may_only_see_a_change_is_offered_colleagues_to_ask(company):
    milo, call = company.hiring_manager, tools.parse_command("/tag Ada add_tags:Promising")

    answer = tools.answer(milo, call)

    assert answer.outcome == "refused"
    first = answer.cards[0].choices[0]
    assert first.label == "Ask Rita Recruiter to approve it"
    assert tools.run(milo, first.call).cards[0].confirm_label == "Send to Rita Recruiter"
    assert set(iam.permitted(iam.SYSTEM, Action.VIEW_AUDIT).filter(denied=True).values_list("user_id")) == {
        (milo.user_id,)
    }
    hidden = tools.answer(company.executive, call)
    assert (hidden.outcome, hidden.cards) == ("refused", [])


def test_a_suggestion_awaits_one_person_and_is_never_a_rejection(company):
    milo, ada = company.hiring_manager, [company.application("Ada", "ENG-1").id]

    def suggest(step, to=milo):
        return proposals.suggest([step], to=to.user_id, reason="It is time", call=tools.parse_command(MOVE_ADA))

    retracted, kept = (suggest(applications.Move(subjects=ada, to=stage)) for stage in ("Offer", "Interview"))
    proposals.retract([retracted])

    (card,) = proposals.inbox(milo, True, 10).items
    assert (card.id, card.requester, card.reason) == (kept, None, "It is time")
    assert (proposals.inbox(milo, False, 10).count, proposals.cards(company.recruiter, [kept])) == (0, [])
    for step in (applications.Reject(subjects=ada, reason="Slow"), applications.Withdraw(subjects=ada, reason="")):
        with pytest.raises(Invalid, match="never suggested"):
            suggest(step)
    with pytest.raises(Denied):
        suggest(applications.Move(subjects=ada, to="Offer"), to=company.interviewer)
    with time_machine.travel(timezone.now() + timedelta(days=15)):
        assert proposals.inbox(milo, True, 10).count == 0

    assert proposals.confirm(milo, kept).state == "done"
    assert stages(company) == ("Interview", "Applied")


def test_a_command_keeps_free_text_as_it_was_typed():
    call = tools.parse_command('/note Ada\nAbara note:@Rita she said "yes"\n\nCall her')

    assert call.arguments == {"candidate": ["Ada Abara"], "note": '@Rita she said "yes"\n\nCall her'}
