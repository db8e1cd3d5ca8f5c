"""Models that fail, are gated off or are stopped, and what stands in for them."""

import json
import socket
from urllib.parse import urlsplit

import pytest
from django.db import connections

from assistant import language_model
from backend.services.chat.proposals.models import Proposal
from backend.services.intelligence import llm
from backend.services.intelligence.llm.control_models import Breaker
from backend.services.intelligence.llm.models import AiRun
from backend.services.platform import iam
from backend.services.platform.iam import Action
from tests.api.server import ASK, address
from tests.assistant.conftest import consult, together
from tests.installation import eventually
from tests.models import servers, using
from tests.models.servers import Reply, call, refuse, say

FAILED = "Which AI runs failed today?"
UNSURE = "What is the weather like on Mars?"
JOBS = call("find_jobs", job_status="open")


@pytest.fixture(autouse=True)
def gates(shared_company, monkeypatch):
    monkeypatch.setenv(servers.KEY_VARIABLE, servers.KEY)
    using.open_every_gate(shared_company.recruiter)
    Breaker.objects.all().delete()


@pytest.fixture
def external():
    with servers.Anthropic() as server:
        connection = using.connect(server, name=server.url)
        yield server
        llm.change_connection(iam.SYSTEM, connection.id, enabled=False)


@pytest.mark.parametrize(
    ("step", "message"),
    [
        (refuse(429), "too many requests"),
        (refuse(500), "server error"),
        (servers.HANG, "took too long"),
        (servers.DROP, "broke off"),
        (servers.STOP_SHORT, "broke off"),
        (Reply(("There are",), ending="out of tokens"), "limit"),
        (say(*["and so on " * 100] * 30), "limit"),
        (call("find_colleagues"), "limit"),
        (say(), "could not be used"),
        (call("drop_tables"), "could not be used"),
        (call("find_jobs", limit="many"), "could not be used"),
        (Reply(calls=(("find_jobs", "{not JSON"),)), "could not be used"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_failing_model_ends_in_a_closed_run_and_a_clear_message(model, recruiter, monkeypatch, step, message):
    if step is servers.HANG:
        monkeypatch.setattr(language_model, "MOST_SECONDS", 3)
    model.will(step)

    turn = consult(recruiter)

    run = recruiter.run_of(turn)
    assert turn["text"].startswith("There are 3 open jobs")
    assert message in turn["text"]
    assert (turn["outcome"], turn["produced_by"]["kind"], len(turn["cards"])) == ("answered", "planner", 1)
    assert (run["outcome"], run["kind"], run["model"]) == ("failed", "language_model", model.model)
    assert message in run["error"]
    assert (run["input_tokens"] > 0) == (step.status == 200)
    assert len(model.requests) <= language_model.LIMITS.request_limit


def test_after_a_fallback_nothing_is_shown_or_drafted_twice_and_both_attempts_are_paid_for(model, external, recruiter):
    calls = together(JOBS, call("add_task", task="Review the jobs"))
    model.will(Reply(("Let me look. ",), calls.calls), refuse(500))
    external.will(calls, say("There are three."))

    events = recruiter.events("List the open jobs and remind me", use_language_model=True)

    names, turn = [name for name, _ in events], events[-1][1]
    after = events[names.index("reset") :]
    assert [data for name, data in after if name == "card"] == turn["cards"]
    assert "".join(data["delta"] for name, data in after if name == "text") == turn["text"]
    assert [card["kind"] for card in turn["cards"]] == ["table", "proposal"]
    assert Proposal.objects.filter(ai_run_id=turn["ai_run_id"]).count() == 1
    (stored,) = recruiter.read(f"/conversations/{turn['conversation_id']}")["turns"]
    assert stored["produced_by"] == turn["produced_by"]
    assert (turn["produced_by"]["name"], turn["produced_by"]["external"]) == (external.model, True)
    run = recruiter.run_of(turn)
    assert (run["input_tokens"], run["cost_usd"] > 0) == (2 * servers.INPUT_TOKENS, True)
    failed = recruiter.read(f"/ai-runs/{recruiter.ask(FAILED)['records'][0]['id']}")
    assert (failed["model"], failed["input_tokens"], failed["cost_usd"]) == (model.model, servers.INPUT_TOKENS, 0)
    assert model.model in run["error"]
    cached, varying = external.requests[0]["system"]
    assert ("cache_control" in cached, "Rita" in cached["text"], "Rita" in varying["text"]) == (True, False, True)


def test_a_failed_external_attempt_is_still_marked_as_having_left_and_is_paid_for(external, recruiter):
    external.will(JOBS, servers.STOP_SHORT)

    turn = consult(recruiter)

    assert (turn["produced_by"]["kind"], turn["produced_by"]["external"]) == ("planner", True)
    assert recruiter.run_of(turn)["cost_usd"] > 0
    assert recruiter.ask(FAILED)["records"][0]["id"] == turn["ai_run_id"]
    (stored,) = recruiter.read(f"/conversations/{turn['conversation_id']}")["turns"]
    assert stored["produced_by"] == turn["produced_by"]


def test_with_the_model_down_the_planner_and_commands_work_and_the_chat_says_so(model, recruiter):
    model.will(refuse(500))

    texts = [recruiter.ask(UNSURE)["text"] for _ in range(6)]

    assert len(model.requests) == 5
    assert all(text.endswith("the slash commands still work.") for text in texts)
    assert texts[-1] != texts[0]
    assert [recruiter.ask(each)["total"] for each in ("List the open jobs", "/jobs")] == [3, 3]


def test_a_closed_gate_is_named_but_having_no_model_is_not(external, recruiter, shared_company):
    llm.choose(shared_company.recruiter, external_consent=False)
    assert "You have not agreed" in recruiter.ask(UNSURE)["text"]
    llm.choose(shared_company.recruiter, switched_on=False)
    assert "You have switched language models off" in consult(recruiter)["text"]
    assert "model" not in recruiter.ask("List the open jobs")["text"]
    assert not external.contacted


def test_with_no_model_set_up_the_chat_does_not_nag(recruiter):
    assert "model" not in recruiter.ask(UNSURE)["text"]


@pytest.mark.parametrize("accept", ["text/event-stream", "application/json"])
def test_stopping_cancels_the_request_and_the_run_and_leaves_the_conversation_usable(model, recruiter, accept):
    first = recruiter.ask("/help")
    model.will(call("add_task", task="Never drafted"), servers.HANG)
    body = json.dumps({"question": UNSURE, "conversation_id": first["conversation_id"]})
    head = f"Host: localhost\r\nAccept: {accept}\r\nAuthorization: Bearer {recruiter.token.secret}"
    runs = iam.permitted(iam.SYSTEM, Action.VIEW_AI_RUN).order_by("-started_at")

    with socket.create_connection(("127.0.0.1", urlsplit(address()).port)) as connection:
        connection.sendall(f"POST {ASK} HTTP/1.1\r\n{head}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
        eventually(lambda: len(model.requests) == 2)
        assert runs.first().outcome == ""

    assert eventually(lambda: runs.first().outcome) == "cancelled"
    assert eventually(model.abandoned.is_set)
    assert runs.first().input_tokens >= servers.INPUT_TOKENS
    assert not Proposal.objects.filter(ai_run_id=runs.first().id).exists()
    assert recruiter.ask("/jobs", first)["total"] == 3


def test_the_ledger_shows_that_a_request_has_left_before_its_reply_comes(model, external, recruiter):
    open_runs = []

    def look(_):
        open_runs.extend(AiRun.objects.filter(outcome="").values_list("model", "external"))
        connections.close_all()
        return say("Hello.")

    model.will(refuse(500))
    external.will(look)
    recruiter.ask("Say hello", use_language_model=True)

    assert open_runs == [(external.model, True)]
