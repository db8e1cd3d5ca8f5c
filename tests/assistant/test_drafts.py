"""Changes that a language model drafts, and answers that are regenerated."""

from backend.services.chat.proposals.models import Proposal
from tests.api.server import ASK, problem
from tests.assistant.conftest import consult, together
from tests.models.servers import Reply, call, say

MOVE = call("move_applications", candidate="Ada Abara", to_stage="Interview")
NOTE = call("add_note", candidate="Ada Abara", note="Strong on SQL", job=None)
ORDER = "Move Ada on and note that she is strong on SQL"


def drafts_of(turn):
    return list(Proposal.objects.filter(ai_run_id=turn["ai_run_id"]))


def test_the_changes_of_a_turn_become_one_proposal(model, recruiter):
    model.will(MOVE, together(NOTE, MOVE), say("Ada has been moved. I've drafted both."))

    turn = consult(recruiter, ORDER)

    (card,) = turn["cards"]
    assert (turn["outcome"], len(card["steps"]), len(drafts_of(turn))) == ("proposed", 2, 1)
    assert turn["text"].startswith("I've drafted both.")
    assert "Nothing has changed yet" in turn["text"]


def test_if_one_change_cannot_be_made_none_is_drafted(model, recruiter):
    model.will(together(MOVE, call("add_note", candidate="Dara Doyle", note="Hello")), say("I've drafted both."))

    turn = consult(recruiter, ORDER)

    assert (turn["outcome"], drafts_of(turn)) == ("clarify", [])
    assert "drafted both" not in turn["text"]


def test_a_malformed_change_must_be_mended_before_any_is_drafted(model, recruiter):
    for garbled in (call("add_note", person="Ada"), Reply(calls=(("add_note", '{"candidate": '),))):
        model.will(together(MOVE, garbled), say("Fine."))
        assert drafts_of(consult(recruiter, "What is the weather like on Mars?")) == []

        model.will(together(MOVE, garbled), NOTE, say())
        assert len(consult(recruiter, ORDER)["cards"][0]["steps"]) == 2


def test_a_correction_takes_the_place_of_the_draft(model, recruiter):
    model.will(MOVE, say())
    first = consult(recruiter, ORDER)
    draft = first["proposals"][0]["id"]
    model.will(together(NOTE, call("propose", replaces=draft)), say())

    consult(recruiter, "No, only the note", first)

    assert draft in str(model.requests[0]["messages"])
    assert recruiter.read(f"/proposals/{draft}")["state"] == "replaced"


def regenerating(turn, **changes):
    return {
        "question": turn["question"],
        "conversation_id": turn["conversation_id"],
        "regenerates": turn["id"],
    } | changes


def test_a_regenerated_answer_takes_the_place_of_the_latest_and_drops_its_draft(model, recruiter):
    first = recruiter.ask("/help")
    model.will(MOVE, say("First try."))
    old = consult(recruiter, ORDER, first)
    model.will(NOTE, say())

    new = consult(recruiter, ORDER, first, regenerates=old["id"])

    assert "First try" not in str(model.requests)
    thread = recruiter.read(f"/conversations/{first['conversation_id']}")
    assert [turn["id"] for turn in thread["turns"]] == [first["id"], new["id"]]
    assert [each.state for turn in (old, new) for each in drafts_of(turn)] == ["dismissed", "draft"]
    for stale in (first, old):
        assert problem(recruiter.post(ASK, json=regenerating(stale))) == (409, "stale")
    assert problem(recruiter.post(ASK, json=regenerating(new, conversation_id=None))) == (422, "invalid")


def test_an_answer_whose_proposal_was_confirmed_is_not_regenerated(model, recruiter):
    model.will(NOTE, say())
    turn = consult(recruiter, ORDER)
    assert recruiter.post(f"/api/v1/proposals/{turn['proposals'][0]['id']}/confirm").status_code == 200

    assert problem(recruiter.post(ASK, json=regenerating(turn))) == (409, "stale")
