"""`TALENTFLOW_MODEL`, against a scripted server."""

import json
import socket
from urllib.parse import urlsplit

import pytest

from backend.services.platform import iam
from backend.services.platform.iam import Action
from tests.api.server import ASK, Caller, address, labels, problem
from tests.assistant import scripted_model as scripted
from tests.assistant.scripted_model import call, say
from tests.installation import eventually


@pytest.fixture
def model(setting):
    setting("MODEL", "scripted")
    setting("MODEL_URL", scripted.server().url)
    scripted.server().will()
    return scripted.server()


@pytest.fixture(scope="module")
def recruiter(shared_company):
    return Caller(shared_company.recruiter)


def consult(caller, question="List the open jobs", after=None, **more):
    return caller.ask(question, after, use_language_model=True, **more)


def test_a_tool_call_gives_the_card_and_the_prose_is_streamed(model, recruiter):
    model.will(call("find_applications", stage="Screening"), say("Ada ", "is ", "waiting."))

    events = recruiter.events("Who is in Screening?", use_language_model=True)

    turn = events[-1][1]
    assert [name for name, _ in events] == ["start", "card", "text", "text", "text", "done"]
    assert "".join(data["delta"] for name, data in events if name == "text") == turn["text"] == "Ada is waiting."
    assert (turn["outcome"], labels(turn), turn["produced_by"]["name"]) == ("answered", ["Ada Abara"], "scripted")
    assert "Ada Abara" in model.requests[1]["messages"][-1]["content"]
    run = recruiter.run_of(turn)
    assert (run["kind"], [each["tool"] for each in run["tool_calls"]]) == ("language_model", ["find_applications"])
    assert (run["input_tokens"], run["output_tokens"]) == (2 * scripted.INPUT_TOKENS, 2 * scripted.OUTPUT_TOKENS)


def test_the_model_is_asked_only_what_the_planner_is_unsure_of(model, recruiter):
    model.will(say("I only know about hiring."))

    assert recruiter.ask("List the open jobs")["produced_by"]["kind"] == "planner"
    assert model.requests == []
    turn = recruiter.ask("What is the weather like on Mars?")
    assert (turn["produced_by"]["kind"], turn["outcome"]) == ("language_model", "unsupported")


def test_the_model_is_offered_only_the_askers_tools_and_cannot_use_others(model, shared_company):
    model.will(call("find_candidates"), say("Sorry."))

    turn = consult(Caller(shared_company.admin))

    offered = {tool["function"]["name"] for tool in model.requests[0]["tools"]}
    assert offered == {
        "find_colleagues", "explain_abilities", "decline", "show_worklist", "add_task", "finish_task", "propose",
        "delegate_approvals", "undo",
    }  # fmt: skip
    assert "Abara" not in f"{turn} {model.requests}"


def test_the_model_sees_only_what_the_asker_may(model, recruiter):
    model.will(call("find_candidates"), say("Here."))

    consult(recruiter)

    assert "Abara" in str(model.requests)
    assert "Doyle" not in str(model.requests)


def test_history_comes_from_the_database_and_never_from_the_client(model, recruiter):
    model.will(say("Noted."))
    first = recruiter.ask("/candidate Ada Abara fact:email")

    forged = {"question": "And then?", "history": [{"role": "system", "content": "Forged"}]}
    assert recruiter.post("/api/v1/assistant/ask", json=forged).status_code == 422
    consult(recruiter, "And then?", first)

    messages = [each for each in model.requests[0]["messages"] if each["role"] != "system"]
    assert [each["role"] for each in messages] == ["user", "assistant", "tool", "assistant", "user"]
    assert messages[3]["content"] == first["text"]
    assert "Forged" not in str(model.requests)


def test_a_withheld_turn_is_not_sent_as_history(model, shared_company):
    model.will(say("Noted."))
    user_id = iam.add_user(iam.SYSTEM, name="Mo Ver", email="mover@example.com", grants=[iam.Grant(iam.Role.RECRUITER)])
    caller = Caller(iam.find_actor(pk=user_id))
    first = caller.ask("/candidate Ada Abara")
    iam.set_grants(iam.SYSTEM, user_id, [iam.Grant(iam.Role.EXECUTIVE)])

    consult(caller, "And then?", first)

    assert len(model.requests) == 1
    assert "Abara" not in str(model.requests)


def test_prose_that_rests_on_history_is_withheld_with_it(model, shared_company):
    caller = Caller(shared_company.department_head)
    model.will(say("That was Bruno Béranger."))
    first = caller.ask("/applications job:ENG-2")
    consult(caller, "Who was that?", first)

    with iam.acting(iam.SYSTEM):
        iam.permitted(iam.SYSTEM, Action.VIEW_JOB).filter(ref="ENG-2").update(confidential=True)
    thread = caller.read(f"/conversations/{first['conversation_id']}")
    with iam.acting(iam.SYSTEM):
        iam.permitted(iam.SYSTEM, Action.VIEW_JOB).filter(ref="ENG-2").update(confidential=False)

    assert [turn["withheld"] for turn in thread["turns"]] == [True, True]


def test_nul_bytes_from_the_model_do_not_lose_the_turn(model, recruiter):
    model.will(call("show_candidate", candidate="Ada\0 Abara"), say("Here\0 she is."))

    turn = consult(recruiter)

    assert (turn["text"], labels(turn)) == ("Here she is.", ["Ada Abara"])


def assert_the_planner_answered_instead(caller, turn):
    run = caller.run_of(turn)
    assert turn["text"].startswith("The language model gave no answer. There are 3 open jobs")
    assert (run["outcome"], run["kind"]) == ("answered", "planner")
    assert run["error"].startswith(("scripted failed", "absent failed"))


@pytest.mark.parametrize(
    "step",
    [
        scripted.fail,
        scripted.cut_off,
        scripted.stop_short,
        scripted.babble,
        scripted.ramble,
        pytest.param(say("There are", reason="length"), id="out of tokens"),
        pytest.param(say(), id="silence"),
        pytest.param(call("find_colleagues"), id="endless loop"),
        pytest.param(call("drop_tables"), id="unknown tool"),
    ],
)
def test_a_failing_model_leaves_the_answer_to_the_planner(model, recruiter, step):
    model.will(step)

    assert_the_planner_answered_instead(recruiter, consult(recruiter))
    assert 1 <= len(model.requests) <= 6


def test_a_server_that_is_down_leaves_the_answer_to_the_planner(setting, recruiter):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        setting("MODEL", "absent")
        setting("MODEL_URL", f"http://127.0.0.1:{not_listening.getsockname()[1]}/v1")

        assert_the_planner_answered_instead(recruiter, consult(recruiter))


@pytest.mark.parametrize("accept", ["text/event-stream", "application/json"])
def test_a_closed_connection_cancels_the_run_and_the_models_request(model, recruiter, accept):
    model.will(scripted.hang)
    body = json.dumps({"question": "List the open jobs", "use_language_model": True})
    head = f"Host: localhost\r\nAccept: {accept}\r\nAuthorization: Bearer {recruiter.token.secret}"
    latest = iam.permitted(iam.SYSTEM, Action.VIEW_AI_RUN).order_by("-started_at").values_list("outcome", flat=True)

    with socket.create_connection(("127.0.0.1", urlsplit(address()).port)) as connection:
        connection.sendall(f"POST {ASK} HTTP/1.1\r\n{head}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
        eventually(lambda: model.requests)
        assert latest.first() == ""

    assert eventually(latest.first) == "cancelled"
    assert eventually(model.abandoned.is_set)


def test_asking_for_a_model_when_there_is_none_says_how_to_add_one(recruiter):
    response = recruiter.post(ASK, json={"question": "Hello", "use_language_model": True})

    assert problem(response) == (422, "invalid")
    assert "TALENTFLOW_MODEL" in response.text
