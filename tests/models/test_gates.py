import asyncio
import itertools
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from decimal import Decimal

import pytest
import time_machine
from django.db import connection as database
from django.db import transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from procrastinate.contrib.django import app
from pydantic_ai import Agent

from backend.services.errors import Denied, Invalid
from backend.services.intelligence import llm
from backend.services.intelligence.llm import Task
from backend.services.platform import iam
from backend.services.platform.iam import SYSTEM
from backend.services.threads import in_thread
from tests.company import browser_of
from tests.models import servers
from tests.models.servers import call, refuse, say
from tests.models.using import ask, connect, open_every_gate


def outcome(actor, **more):
    try:
        return ask(actor, **more)[0]
    except llm.Unavailable as reason:
        return reason.code
    except llm.ModelFailed:
        return "failed"


def later(**delay):
    return time_machine.travel(timezone.now() + timedelta(**delay))


def test_the_external_server_gets_bytes_only_when_every_gate_agrees(user, external):
    connection, reached = connect(external), []
    both = (True, False)
    for mode, allowed, listed, company_has_money in itertools.product(llm.Mode.values, both, both, both):
        tasks = [task for task in Task.values if listed or task != "chat"]
        budget = 100 * company_has_money
        llm.change_policy(SYSTEM, mode=mode, external_allowed=allowed, external_tasks=tasks, company_budget=budget)
        for entitlement, has_money in itertools.product(llm.Entitlement.values, both):
            llm.entitle(SYSTEM, user.user_id, entitlement, 100 * has_money)
            for on, consent in itertools.product(both, both):
                llm.choose(user, switched_on=on, external_consent=consent)
                external.will(say("OK"))

                answered = outcome(user) == "OK"

                assert answered == external.contacted
                if answered:
                    reached.append((mode, entitlement, allowed, listed, company_has_money, has_money, on, consent))

    assert reached == [(mode, "external", *[True] * 6) for mode in ("local_first", "external_only")]
    open_every_gate(user)
    llm.change_policy(SYSTEM, company_budget=None)
    assert outcome(user) == "OK"
    llm.change_connection(SYSTEM, connection.id, enabled=False)
    assert outcome(user) == "none_set_up"


def test_by_default_a_local_model_is_used_and_never_an_external_one(user, local, external):
    connect(external)
    connect(local)
    assert not ask(user)[1].external

    local.will(refuse(500))
    assert (outcome(user), external.contacted) == ("failed", False)


def test_the_mode_decides_the_order_and_there_is_one_fallback(user, local, external):
    open_every_gate(user)
    with servers.Anthropic() as third:
        connect(third, position=2)
        connect(external)
        connect(local, position=3)
        assert (ask(user)[1].producer.name, external.contacted) == (local.model, False)

        local.will(servers.DROP)
        assert ask(user)[1].producer.name == external.model

        external.will(refuse(429))
        assert (outcome(user), third.contacted) == ("failed", False)

        local.will(say("Local"))
        llm.change_policy(SYSTEM, mode="external_only")
        assert (ask(user)[1].producer.name, local.contacted) == (third.model, False)


@pytest.mark.parametrize("code", ["no_consent", "over_budget", "not_entitled"])
def test_a_gate_that_closes_during_a_run_stops_its_next_request(user, external, owner, code):
    open_every_gate(user)
    connect(external)
    llm.entitle(SYSTEM, user.user_id, "external", Decimal("0.01"))
    external.will(call("look"), say("Too late"))

    async def look() -> str:
        if code == "no_consent":
            await in_thread(llm.choose, user, external_consent=False)
        elif code == "not_entitled":
            owner.execute("UPDATE staff_user SET is_active = false")
        else:
            owner.execute("UPDATE ai_spend SET usd = usd + 0.01")
        return "Private"

    assert (outcome(user, tools=[look]), len(external.requests)) == (code, 1)


def test_budgets_count_by_user_company_and_month_and_spare_free_models(user, local, external):
    other = iam.find_actor(pk=iam.add_user(SYSTEM, name="Ola", email="ola@example.com", grants=[]))
    for each in (user, other):
        open_every_gate(each)
    connect(external, input_price=1000, output_price=0)  # a dollar a request
    llm.change_policy(SYSTEM, user_budget=2, company_budget=3)

    assert [outcome(user) for _ in range(3)] == ["OK", "OK", "over_budget"]
    assert [outcome(other) for _ in range(2)] == ["OK", "over_budget"]
    assert str(llm.unavailable(other, Task.CHAT)).startswith("The company's budget")
    with later(days=32):
        assert outcome(user) == "OK"
    connect(local)
    assert outcome(user) == "OK"


def test_a_stream_that_is_stopped_still_costs_money(user, external):
    open_every_gate(user)
    connect(external)
    external.will(servers.HANG)

    async def stop_at_the_first_word():
        async def stop(_, events):
            async for _ in events:
                running.cancel()

        work = lambda route: Agent(route.model).run("Hello", event_stream_handler=stop)  # noqa: E731
        running = asyncio.ensure_future(llm.attempt(user, Task.CHAT, work))
        await asyncio.wait([running])
        return running.cancelled()

    assert asyncio.run(stop_at_the_first_word())
    assert llm.own_settings(user).spent_usd > 0


def test_five_failures_in_a_minute_open_the_breaker_and_one_trial_closes_it(user, local):
    connect(local)
    local.will(refuse(503))
    with later(seconds=-61):
        assert outcome(user) == "failed"

    assert [outcome(user) for _ in range(6)] == ["failed"] * 5 + ["down"]
    assert (len(local.requests), llm.unavailable(user, Task.CHAT).waiting_could_help) == (6, True)
    with later(seconds=31), ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(outcome, [user] * 4)) == ["down", "down", "down", "failed"]
    local.will(say("OK"))
    with later(seconds=62):
        assert [outcome(user), outcome(user)] == ["OK", "OK"]


def test_requests_that_a_working_server_refuses_do_not_open_the_breaker(user, local):
    connect(local)
    local.will(refuse(400))

    assert [outcome(user) for _ in range(6)] == ["failed"] * 6


def test_a_trial_that_a_working_server_refuses_closes_the_breaker(user, local):
    connect(local)
    local.will(*[refuse(503)] * 5, refuse(400), say("OK"))
    assert [outcome(user) for _ in range(6)][-1] == "down"

    with later(seconds=31):
        assert [outcome(user), outcome(user)] == ["failed", "OK"]


def test_queued_work_waits_for_an_open_breaker_until_its_deadline(user, local):
    connect(local)
    queued = timezone.now()
    assert llm.wait_before(user, Task.CHAT, queued_at=queued) is None
    local.will(refuse(503))
    for _ in range(5):
        outcome(user)

    assert timedelta() < llm.wait_before(user, Task.CHAT, queued_at=queued) <= timedelta(seconds=30)
    with later(minutes=30), pytest.raises(llm.Unavailable, match="within 30 min") as reason:
        llm.wait_before(user, Task.CHAT, queued_at=queued)
    assert not reason.value.waiting_could_help


def test_a_full_queue_takes_no_more(db):
    llm.change_policy(SYSTEM, queue_capacity=1)
    with transaction.atomic():
        llm.require_room()
        app.configure_task("anything", queue="ai").defer()

    with pytest.raises(Invalid, match="full"), transaction.atomic():
        llm.require_room()


def test_the_gates_cost_two_queries(user, local, external):
    connect(local)
    connect(external)

    with CaptureQueriesContext(database) as queries:
        assert llm.unavailable(user, Task.CHAT) is None
    assert len(queries) == 2


def test_a_user_sees_why_a_model_is_not_used_and_sets_only_their_own_choices(user, external, owner):
    def put(**body):
        return browser.put("/api/v1/me/ai", body, content_type="application/json")

    connect(external)
    llm.change_policy(SYSTEM, mode="local_first", external_allowed=True, external_tasks=["chat"])
    browser = browser_of(user)
    assert browser.get("/api/v1/me/ai").json()["tasks"][0]["code"] == "not_entitled"
    llm.entitle(SYSTEM, user.user_id, "external")
    assert browser.get("/api/v1/me/ai").json()["tasks"][0]["code"] == "no_consent"

    chat, job_description, *_ = put(external_consent=True).json()["tasks"]

    assert (chat["code"], chat["models"][0]["used"]) == (None, True)
    assert "not allowed for job descriptions" in job_description["why_not"]
    assert browser.get("/api/v1/me").json()["language_model"] == external.model
    assert put(switched_on=False).json().items() >= {"switched_on": False, "external_consent": True}.items()
    assert browser.get("/api/v1/me").json()["language_model"] is None
    assert put(entitlement="external").status_code == put(external_consent="yes").status_code == 422
    assert owner.execute("SELECT FROM audit_event WHERE action = 'ai.choose'").rowcount == 2


def test_only_an_admin_sets_gates_and_the_assistant_cannot_consent(user, local):
    connection = connect(local)
    for refused in (
        lambda: llm.change_policy(user, external_allowed=True),
        lambda: llm.entitle(user, user.user_id, "external"),
        lambda: llm.add_connection(user, **local.connection),
        lambda: llm.change_connection(user, connection.id, enabled=False),
        lambda: llm.check_connection(user, connection),
        lambda: llm.add_settings(user, connection.id, temperature=1),
        lambda: llm.add_prompt(user, Task.CHAT, "Hello"),
        lambda: llm.activate_prompt(user, connection.id),
        lambda: llm.activate_settings(user, connection.id),
        lambda: llm.choose(user.as_assistant(connection.id), external_consent=True),
    ):
        with pytest.raises(Denied):
            refused()
    for bad in ({"mode": "race"}, {"external_tasks": ["scoring"]}, {"user_budget": -1}, {"queue_capacity": 0}):
        with pytest.raises(Invalid, match="not valid"):
            llm.change_policy(SYSTEM, **bad)


def test_a_gate_that_closes_while_work_prepares_its_first_request_stops_it(user, local):
    connect(local)

    async def work(route):
        await in_thread(llm.choose, user, switched_on=False)
        await asyncio.sleep(0.06)
        return await Agent(route.model).run("How many jobs?")

    with pytest.raises(llm.Unavailable, match="switched language models off"):
        asyncio.run(llm.attempt(user, Task.CHAT, work))
    assert not local.requests
