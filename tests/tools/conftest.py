import pytest
import time_machine

from tests.tools import sample


@pytest.fixture(scope="session")
def sample_template(databases, empty_template):
    with databases.clone_of(empty_template), time_machine.travel(sample.NOW.timestamp()):
        sample.build()
        return databases.keep_as("sample")


@pytest.fixture(scope="module", autouse=True)
def sample_company(databases, sample_template):
    with databases.clone_of(sample_template), time_machine.travel(sample.NOW.timestamp()):
        yield
