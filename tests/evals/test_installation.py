"""What a run takes from the real installation, and what it leaves there."""

from decimal import Decimal

import pytest

from backend.services.errors import Denied, Invalid
from backend.services.intelligence import llm
from backend.services.intelligence.llm import Task
from backend.services.platform.iam import SYSTEM
from evals import installation
from evals.results import Tally

ADMIN, RECRUITER = "pilar.echeverria@example.com", "nora.quist@example.com"
pytestmark = pytest.mark.usefixtures("demo_db")


def connect(server, model):
    return llm.add_connection(SYSTEM, name="Ours", model=model, url=server.url, input_price=1, output_price=1)


def test_only_a_full_passing_run_of_that_prompt_lets_it_be_activated(server):
    connect(server, "small")
    version = llm.add_prompt(SYSTEM, Task.SUMMARY, "Be brief.")
    changed, active = (installation.contender("Ours", Task.SUMMARY, prompt) for prompt in ("2", None))
    passing, failing = ([Tally(Task.SUMMARY, passed, 5, 4, 1, 0)] for passed in (True, False))

    for tested, tallies, full in [(active, passing, True), (changed, passing, False), (changed, failing, True)]:
        installation.record(None, tested, tallies, full)
        with pytest.raises(Invalid, match="cannot be activated"):
            llm.activate_prompt(SYSTEM, version)
    installation.record(None, changed, passing, True)
    llm.activate_prompt(SYSTEM, version)

    assert installation.contender("Ours", Task.CHAT, None).prompts[Task.SUMMARY] == "Be brief."


def test_an_external_model_passes_every_gate_but_consent(server):
    external = connect(server, "big:cloud")

    def refused(email, error, reason):
        with pytest.raises(error, match=reason):
            installation.admit(email, external, Task.CHAT)

    refused(ADMIN, llm.Unavailable, "switched off")
    llm.change_policy(SYSTEM, mode="local_first", external_allowed=True, external_tasks=["summary"])
    refused(ADMIN, llm.Unavailable, "not allowed for chat")
    llm.change_policy(SYSTEM, external_tasks=["chat"])
    refused(ADMIN, llm.Unavailable, "not entitled")
    llm.change_policy(SYSTEM, default_entitlement="external")
    refused(None, Invalid, "Add --as")
    refused(RECRUITER, Denied, None)
    installation.admit(ADMIN, external, Task.CHAT)
    installation.charge(ADMIN, Decimal(25))
    refused(ADMIN, llm.Unavailable, "budget")


def test_a_name_that_is_no_connection_must_be_a_local_model():
    assert installation.connection("qwen3:8b").model == "qwen3:8b"
    with pytest.raises(Invalid, match="not local"):
        installation.connection("big:cloud")
