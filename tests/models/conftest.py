import pytest

from backend.services.platform import iam
from tests.api.conftest import setting  # noqa: F401
from tests.models import servers


@pytest.fixture(autouse=True)
def key(monkeypatch):
    monkeypatch.setenv(servers.KEY_VARIABLE, servers.KEY)


@pytest.fixture
def user(db):
    grants = [iam.Grant(iam.Role.RECRUITER)]
    return iam.find_actor(pk=iam.add_user(iam.SYSTEM, name="Rae Cruz", email="rae@example.com", grants=grants))


@pytest.fixture
def local():
    with servers.Ollama() as server:
        yield server


@pytest.fixture
def external():
    with servers.OpenAI() as server:
        yield server
