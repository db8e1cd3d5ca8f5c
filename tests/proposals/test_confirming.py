"""A proposal is applied once, by a person who may, wholly, and only as it was shown."""

from contextlib import nullcontext
from dataclasses import replace
from datetime import timedelta
from functools import partial
from uuid import uuid4

import pytest
import time_machine
from django.db import IntegrityError, ProgrammingError, connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from backend import tools
from backend.cli import ask
from backend.services.chat import proposals
from backend.services.errors import Denied, Invalid, NotFound, Stale
from backend.services.hiring import applications
from backend.services.platform import iam
from backend.services.platform.iam import SYSTEM, Action, ActorKind, Role
from backend.services.workflows import imports
from tests.proposals.desk import MOVE_ADA, MOVE_BOTH, at_once, draft, events, give_roles, post, refusal, stages


def sql(actor, statement, *values):
    with iam.acting(actor), connection.cursor() as cursor:
        cursor.execute(statement, values)


def test_only_its_requester_confirms_it_and_a_repeat_has_no_second_effect(company):
    card = draft(company.recruiter, MOVE_ADA)
    assert (card.may, card.confirm_label) == (["confirm", "edit", "send", "dismiss"], "Confirm")

    for other in (company.hr_admin, company.interviewer):
        assert post(other, card, "confirm").status_code == 404
    assert [post(company.recruiter, card, "confirm").json()["state"] for _ in range(2)] == ["done", "done"]

    assert (stages(company), events("application.move").count()) == (("Interview", "Applied"), 1)
    assert post(company.hr_admin, card, "confirm").status_code == 404


def test_twenty_simultaneous_confirms_act_once(company):
    rita, card = company.recruiter, draft(company.recruiter, "/note Ada note:Called her")

    results = at_once(*[partial(proposals.confirm, rita, card.id)] * 20)

    assert {each.state for each in results} == {"done"}
    assert iam.permitted(SYSTEM, Action.VIEW_NOTE).filter(body="Called her").count() == 1


@pytest.mark.parametrize(
    "commands",
    [
        (MOVE_ADA, "/reject Ada because:Position filled"),
        ("/apply Emil job:ENG-1",) * 2,
        ("/add-candidate Gus Grey email:gus@example.org",) * 2,
    ],
)
def test_two_people_who_confirm_conflicting_proposals_get_one_success(company, commands):
    people = [company.recruiter, company.hr_admin]
    jobs = [partial(post, who, draft(who, command), "confirm") for who, command in zip(people, commands, strict=True)]

    won, lost = sorted(at_once(*jobs), key=lambda response: response.status_code)

    assert won.status_code == 200
    assert "This has changed" in refusal(lost, 409)


def test_a_race_that_only_a_constraint_notices_is_stale(company, monkeypatch):
    rita = company.recruiter
    first, second = (draft(rita, "/delegate Hana day:next week") for _ in range(2))
    proposals.confirm(rita, first.id)
    monkeypatch.setattr(proposals.Delegate, "preview", lambda _: second.steps[0])

    assert "someone else got there first" in refusal(post(rita, second, "confirm"), 409)


def test_a_stale_card_says_what_changed_does_nothing_and_can_be_refreshed(company):
    rita, card = company.recruiter, draft(company.recruiter, MOVE_BOTH)
    applications.Move(subjects=[company.application("Bruno", "ENG-2").id], to="Assessment").apply(company.hr_admin)

    message = refusal(post(rita, card, "confirm"), 409)

    assert "Bruno Béranger: Stage is now “Assessment”, not “Applied”" in message
    assert stages(company) == ("Screening", "Assessment")
    (fresh,) = post(rita, card, "refresh").json()["cards"]
    assert "replaced" in refusal(post(rita, card, "confirm"), 409)
    assert post(rita, card, "refresh").status_code == 409
    proposals.confirm(rita, fresh["id"])
    assert stages(company) == ("Interview", "Interview")


def test_someone_unticked_is_left_alone_even_if_they_have_changed(company):
    rita, card = company.recruiter, draft(company.recruiter, MOVE_BOTH)
    ada, bruno = (str(line.subject) for line in card.steps[0].lines)
    applications.Move(subjects=[bruno], to="Assessment").apply(company.hr_admin)

    for bad in ({"left_out": [ada, bruno]}, {"left_out": [str(uuid4())]}, {"leftout": [bruno]}):
        assert post(rita, card, "confirm", **bad).status_code == 422
    done = post(rita, card, "confirm", left_out=[bruno]).json()

    assert stages(company) == ("Interview", "Assessment")
    assert done["left_out"] == [bruno]
    assert "Bruno" not in done["title"]


def test_a_step_that_fails_takes_the_earlier_ones_with_it(company):
    card = draft(company.recruiter, "/move Bruno to_stage:Interview", MOVE_BOTH)

    with pytest.raises(Invalid, match="cannot be taken together"):
        proposals.confirm(company.recruiter, card.id)

    assert stages(company) == ("Screening", "Applied")
    assert (proposals.get(company.recruiter, card.id).state, events("application.move").count()) == ("draft", 0)


@pytest.mark.parametrize("ending", ["/reject Ada because:Filled", "/withdraw Ada", "/move Ada direction:hire"])
@pytest.mark.parametrize("later", ["/schedule candidate:Ada interviewer:Ivo day:tomorrow time:2pm", MOVE_BOTH])
def test_a_step_that_needs_a_live_application_is_not_drafted_after_one_that_ends_it(company, ending, later):
    with pytest.raises(Invalid, match="rules out"):
        draft(company.recruiter, ending, later)

    assert len(draft(company.recruiter, ending, "/note Ada note:Hello", "/move Bruno direction:next").steps) == 3


def test_an_expired_or_dismissed_draft_is_refused(company):
    rita, card = company.recruiter, draft(company.recruiter, MOVE_ADA)

    with time_machine.travel(timezone.now() + timedelta(hours=25)):
        assert proposals.get(rita, card.id).state == "expired"
        assert "expired" in refusal(post(rita, card, "confirm"), 409)
    assert [post(rita, card, "dismiss").json()["state"] for _ in range(2)] == ["dismissed"] * 2
    assert "dismissed" in refusal(post(rita, card, "confirm"), 409)

    assert stages(company) == ("Screening", "Applied")


def test_a_role_revoked_between_proposal_and_confirm_blocks_it(company):
    rita = company.recruiter
    tagging, moving = draft(rita, "/tag Ada add_tags:Promising"), draft(rita, MOVE_ADA)

    give_roles(rita, Role.DEPARTMENT_HEAD)
    assert post(rita, tagging, "confirm").status_code == 403
    assert "confirm" not in proposals.get(company.recruiter, tagging.id).may

    give_roles(rita, Role.EXECUTIVE)
    with pytest.raises(NotFound):
        proposals.confirm(rita, moving.id)  # this actor still carries the old role

    give_roles(rita, Role.RECRUITER)
    assert post(rita, moving, "confirm").status_code == 200


def test_only_a_user_can_reject_through_a_service_or_in_sql(company):
    rita, ada = company.recruiter, company.application("Ada", "ENG-1").id
    card = draft(rita, "/reject Ada because:Position filled")

    for machine in (rita.as_assistant(uuid4()), replace(rita, kind=ActorKind.INTEGRATION), SYSTEM):
        with pytest.raises(Denied):
            proposals.confirm(machine, card.id)
        with pytest.raises(Denied):
            applications.Reject(subjects=[ada], reason="Position filled").apply(machine)
        with pytest.raises((IntegrityError, ProgrammingError), match=r"only a person|not the assistant"):
            sql(machine, "UPDATE application SET status = 'rejected' WHERE id = %s", ada)
        with pytest.raises(IntegrityError, match="only a person"):
            sql(machine, "UPDATE proposal SET state = 'done', applied_by_id = %s", rita.user_id)

    proposals.confirm(rita, card.id)
    assert company.application("Ada", "ENG-1").status == "rejected"


def test_the_database_keeps_a_proposal_as_it_was_shown_and_settled(company):
    rita, hana = company.recruiter, company.hr_admin
    card = draft(rita, MOVE_ADA, approver=["Hana"])

    def refused(why, actor, statement, *values):
        with pytest.raises(IntegrityError, match=why):
            sql(actor, statement, *values)

    refused("cannot be rewritten", rita, "UPDATE proposal SET steps = '[]'")
    proposals.confirm(rita, card.id)
    refused("their own request", rita, "UPDATE proposal SET state = 'done', applied_by_id = %s", rita.user_id)
    refused("their own name", rita, "UPDATE proposal SET state = 'done', applied_by_id = %s", hana.user_id)
    signing = "UPDATE proposal_approval SET verdict = 'approved', decided_by_id = %s"
    refused("their own request", rita, signing, rita.user_id)
    refused("their own name", rita, signing, hana.user_id)
    proposals.confirm(hana, card.id)
    refused("cannot change", hana, "UPDATE proposal_approval SET verdict = 'declined'")
    refused("cannot change", hana, "UPDATE proposal SET state = 'draft', applied_by_id = NULL")
    refused("starts as a draft", hana, "INSERT INTO proposal SELECT * FROM proposal")
    with pytest.raises(ProgrammingError, match="permission denied"):
        sql(hana, "DELETE FROM proposal")


def test_a_bulk_confirm_takes_as_many_queries_for_500_as_for_2(company):
    def queries(count, job):
        rows = [f"P{n},p{n}@{job}.example.org,{job},Assessment" for n in range(count)]
        sheet = "\n".join(["First Name,Email,Job ID,Stage", *rows])
        imports.run(SYSTEM, "applications", imports.Upload("many.csv", sheet.encode()))
        rita = company.recruiter
        card = draft(rita, f"/move job:{job} stage:Assessment to_stage:Interview")
        with CaptureQueriesContext(connection) as captured:
            assert len(proposals.confirm(rita, card.id).steps[0].lines) == count
        return len(captured)

    assert queries(2, "ENG-1") == queries(500, "ENG-2") < 35


def test_undo_is_a_new_change_by_whoever_confirmed_within_a_day(company):
    rita = company.recruiter
    card = draft(rita, MOVE_BOTH, "/tag Ada add_tags:Promising")
    assert post(rita, card, "undo").status_code == 409
    proposals.confirm(rita, card.id)

    assert post(company.hr_admin, card, "undo").status_code == 404
    with time_machine.travel(timezone.now() + timedelta(hours=25)):
        assert proposals.get(rita, card.id).may == []
        assert "24 hours" in refusal(post(rita, card, "undo"), 409)
    assert {each.state for each in at_once(*[partial(proposals.undo, rita, card.id)] * 4)} == {"undone"}

    assert (stages(company), len(company.candidate("Ada").tag_ids)) == (("Screening", "Applied"), 1)
    assert events("proposal.undo").get().subjects == [card.id]
    assert post(rita, card, "confirm").json()["state"] == "undone"
    assert stages(company) == ("Screening", "Applied")


def test_undo_is_refused_once_someone_else_has_acted_or_where_nothing_can_undo_it(company):
    rita = company.recruiter
    apply_emil = "/apply candidate:Emil job:ENG-1"
    moved, applied = (proposals.confirm(rita, draft(rita, each).id) for each in (MOVE_ADA, apply_emil))
    applications.Move(subjects=[company.application("Ada", "ENG-1").id], to="Offer").apply(company.hr_admin)

    assert (moved.may, applied.may) == (["undo"], [])
    for card, why in ((moved, "has changed"), (applied, "cannot be undone")):
        with pytest.raises(Stale, match=why):
            proposals.undo(rita, card.id)
    assert stages(company) == ("Offer", "Applied")


def test_the_undo_tool_drafts_the_reverse_of_the_last_change_and_keeps_to_that_one(company):
    rita = company.recruiter
    with pytest.raises(Invalid, match="nothing"):
        draft(rita, "/undo")
    moved = proposals.confirm(rita, draft(rita, MOVE_ADA).id)

    undoing = draft(rita, "/undo")
    assert stages(company) == ("Interview", "Applied")
    proposals.confirm(rita, draft(rita, "/move Bruno to_stage:Offer").id)
    proposals.confirm(rita, tools.run(rita, undoing.call).cards[0].id)

    assert (stages(company), proposals.get(rita, moved.id).state) == (("Screening", "Offer"), "undone")
    assert "Bruno" in draft(rita, "/undo").title


def test_a_person_can_confirm_from_the_terminal(company, monkeypatch, capsys):
    monkeypatch.setattr(ask, "opened", lambda demo: nullcontext())

    ask.confirm(draft(company.recruiter, MOVE_ADA).id, "recruiter@example.com")

    assert "Confirmed." in capsys.readouterr().out
    assert stages(company) == ("Interview", "Applied")
