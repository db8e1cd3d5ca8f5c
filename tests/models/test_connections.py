"""What counts as local, what cannot be saved, and where a key never goes."""

import logging

import pytest
from psycopg import sql

from backend.services.errors import Invalid
from backend.services.intelligence import llm
from backend.services.platform.iam import SYSTEM
from tests.models import servers
from tests.models.servers import KEY, KEY_VARIABLE, call, refuse, say
from tests.models.using import ask, connect, open_every_gate


@pytest.mark.parametrize(
    ("values", "external"),
    [
        ({}, False),
        ({"url": "http://[::1]:8080/v1"}, False),
        ({"url": "http://GPU.example:8080/v1"}, False),
        ({"url": "https://other.example/v1"}, True),
        ({"url": "https://localhost.example/v1"}, True),
        ({"url": "https://other.example\\@localhost/v1"}, True),
        ({"model": "gpt-oss:120b-cloud"}, True),
        ({"provider": "openai", "url": "http://localhost:4000", "key_variable": KEY_VARIABLE}, True),
    ],
)
def test_local_means_our_own_server_running_its_own_model(setting, values, external):
    setting("LOCAL_MODEL_HOSTS", "first.example, gpu.example")

    assert llm.Connection(**{"name": "One", "model": "qwen3:8b"} | values).external == external


def test_a_bad_connection_is_refused_without_repeating_a_key(db, external):
    connect(external, name="Taken")
    for change, message in [
        ({"key_variable": KEY}, "never the key"),
        ({"key_variable": "DATABASE_URL"}, "starts with TALENTFLOW_MODEL_KEY_"),
        ({"key_variable": "TALENTFLOW_SECRET_KEY"}, "starts with TALENTFLOW_MODEL_KEY_"),
        ({"key_variable": "TALENTFLOW_MODEL_KEY_UNSET"}, "holds no key"),
        ({"key_variable": ""}, "needs a key"),
        ({"url": f"https://me:{KEY}@models.example"}, "cannot hold"),
        ({"url": f"https://models.example/?key={KEY}"}, "cannot hold"),
        ({"url": "http://localhost@models.example"}, "cannot hold"),
        ({"url": "http://models.example"}, "must start with https"),
        ({"url": "models"}, "server's address"),
        ({"provider": "azure", "url": ""}, "server's address"),
        ({"model": "our-deployment"}, "price of our-deployment is not known"),
        ({"input_price": 1}, "both prices"),
        ({"temperature": 3}, "temperature"),
        ({"name": "taken"}, "Another connection"),
    ]:
        with pytest.raises(Invalid, match=message) as refusal:
            connect(external, **change)
        assert KEY not in str(refusal.value)
    connect(external, model="our-deployment", input_price=1, output_price=2)


def test_the_variable_is_the_quick_way_to_a_local_model_and_ignores_proxies(
    user, local, external, setting, monkeypatch
):
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    for name in ("http_proxy", "HTTP_PROXY"):
        monkeypatch.setenv(name, external.url)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    setting("MODEL", "ollama:qwen3:8b")
    setting("MODEL_URL", local.url)

    assert (ask(user)[1].producer.name, external.contacted) == ("qwen3:8b", False)
    assert KEY not in str(local.headers[0])

    setting("MODEL_URL", "https://models.example/v1")
    with pytest.raises(Invalid, match="not this machine"):
        llm.start()


def test_a_connection_whose_key_has_gone_is_not_used_and_can_be_switched_off(user, external, monkeypatch):
    open_every_gate(user)
    connection = connect(external)
    monkeypatch.delenv(KEY_VARIABLE)

    with pytest.raises(llm.Unavailable, match=f"{KEY_VARIABLE} holds no key"):
        ask(user)
    llm.change_connection(SYSTEM, connection.id, enabled=False)
    assert not external.contacted


def test_a_test_of_a_connection_says_what_works(user, external):
    def tested(*script):
        external.will(*script)
        return llm.check_connection(SYSTEM, connection).message

    connection = connect(external)
    assert (tested(say("OK")).startswith("Nothing was sent"), external.contacted) == (True, False)
    open_every_gate(user)

    assert "and called the tool" in tested(call("ping"))
    assert "did not call the tool" in tested(say("Pong"))
    assert "did not call the tool" in tested(refuse(400), say("Pong"))
    assert "did not accept its key" in tested(refuse(401))


@pytest.mark.parametrize("provider", [servers.OpenAI, servers.Azure, servers.Anthropic])
def test_a_key_reaches_its_provider_and_neither_the_database_nor_the_log(user, owner, caplog, provider):
    caplog.set_level(logging.INFO)
    open_every_gate(user)
    with provider() as server:
        connection = connect(server)
        ask(user)
        server.will(refuse(401))
        with pytest.raises(llm.ModelFailed) as failure:
            ask(user)
        check = llm.check_connection(SYSTEM, connection)

    tables = owner.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'").fetchall()
    stored = str([owner.execute(sql.SQL("TABLE {}").format(sql.Identifier(*name))).fetchall() for name in tables])
    assert KEY in str(server.headers[0])
    assert KEY_VARIABLE in stored
    assert KEY not in f"{stored} {caplog.text} {failure.value!r} {check} {connection!r}"
