"""Each provider's wire format, against a server that is written from its documentation."""

import asyncio
import json
import traceback
from decimal import Decimal
from functools import partial

import pytest
from pydantic_ai import Agent

from backend.services.intelligence import llm
from tests.models import servers
from tests.models.servers import call, refuse, say
from tests.models.using import ask, connect, drain, open_every_gate


@pytest.fixture(params=[servers.Ollama, servers.OpenAI, servers.Azure, servers.Anthropic])
def server(request, user):
    open_every_gate(user)
    with request.param() as server:
        yield server


def test_a_tool_is_called_and_the_answer_comes_back_streamed_or_whole(server, user):
    def count_jobs(status: str) -> str:
        return f"3 {status} jobs"

    connect(server)
    for streamed in (True, False):
        server.will(call("count_jobs", status="open"), say("There ", "are three."))

        answer, route = ask(user, streamed=streamed, tools=[count_jobs])

        assert answer == "There are three."
        assert "3 open jobs" in json.dumps(server.requests[1])
        assert (route.used.input_tokens, route.used.cached_tokens, route.used.output_tokens) == (2000, 800, 100)
        assert route.external == (route.used.cost_usd > 0) == (not isinstance(server, servers.Ollama))


def test_anthropic_is_asked_to_cache_and_cached_tokens_cost_less(user):
    open_every_gate(user)
    with servers.Anthropic() as server:
        connect(server)
        _, route = ask(user)

    assert server.requests[0]["system"][-1]["cache_control"]["type"] == "ephemeral"
    assert route.used.cost_usd == (600 * 1 + 400 * Decimal("0.1") + 50 * 5) / 1_000_000


def test_each_failure_is_one_request_and_a_clear_message_without_the_key(server, user, local, caplog):
    failures = [
        (refuse(429), "too many requests"),
        (refuse(401), "did not accept its key"),
        (refuse(500), "server error"),
        (refuse(400), "refused the request"),
        (refuse(307, f"{local.url}/chat/completions"), "redirect"),
        (servers.DROP, "broke off|cut short"),
        (servers.STOP_SHORT, "broke off|cut short"),
        (servers.HANG, "took too long"),
    ]
    for step, message in failures:
        connection = llm.Connection(**server.connection, timeout_seconds=1 if step is servers.HANG else 30)
        for streamed in (True, False):
            server.will(step)
            with llm.trying(connection), pytest.raises(llm.ModelFailed, match=message) as failure:
                ask(user, streamed=streamed)

            assert len(server.requests) == 1
            assert failure.value.__context__ is None
            assert servers.KEY not in "".join(traceback.format_exception(failure.value)) + caplog.text
    assert not local.contacted


def test_a_reply_in_no_known_format_is_a_clear_failure_without_its_words(server, user):
    error = json.dumps(server.error(500, servers.KEY))
    replies = [
        (("text/html", f"<p>Sign in, {servers.KEY}</p>"), True),
        (("text/event-stream", f"event: error\ndata: {error}\n\n"), True),
        (("application/json", error), False),
        (("application/json", "[1]"), False),
    ]
    for raw, streamed in replies:
        server.will(servers.Reply(raw=raw))
        with llm.trying(llm.Connection(**server.connection)), pytest.raises(llm.ModelFailed) as failure:
            ask(user, streamed=streamed)

        assert servers.KEY not in "".join(traceback.format_exception(failure.value))


def test_a_reply_that_is_given_up_on_is_charged_by_estimate(server, user):
    """The provider bills it, though it never says for how much."""
    routes = []

    async def work(route, streamed):
        routes.append(route)
        agent = Agent(route.model, model_settings=route.settings)
        await agent.run("How many jobs?", event_stream_handler=drain if streamed else None)

    connection = llm.Connection(**server.connection, timeout_seconds=1, input_price=1, output_price=1)
    server.will(servers.Reply(("There are many. " * 200,), ending="hung"))
    for streamed in (True, False):
        with llm.trying(connection), pytest.raises(llm.ModelFailed, match="too long"):
            asyncio.run(llm.attempt(user, llm.Task.CHAT, partial(work, streamed=streamed)))

    streamed, whole = (route.used for route in routes)
    assert streamed.output_tokens > 500
    assert whole.input_tokens > 0
    assert llm.own_settings(user).spent_usd == float(streamed.cost_usd + whole.cost_usd)
