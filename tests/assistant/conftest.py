import json

import pytest

from tests.api.conftest import setting
from tests.api.server import Caller
from tests.models import servers

__all__ = ["setting"]


@pytest.fixture
def model(setting):
    """A local model that follows a script."""
    with servers.Ollama() as server:
        setting("MODEL", server.model)
        setting("MODEL_URL", server.url)
        yield server


@pytest.fixture(scope="module")
def recruiter(shared_company):
    return Caller(shared_company.recruiter)


def consult(caller, question="List the open jobs", after=None, **more):
    return caller.ask(question, after, use_language_model=True, **more)


def together(*steps):
    """Several calls in one reply."""
    return servers.Reply(calls=tuple(each for step in steps for each in step.calls))


def offered(request):
    return [tool["function"]["name"] for tool in request["tools"]]


def results(request):
    return [json.loads(each["content"]) for each in request["messages"] if each["role"] == "tool"]
