import pytest

from tests.imports.files import COMPANY, load


@pytest.fixture
def with_jobs(db):
    for kind in ("users", "jobs"):
        load(kind, COMPANY[kind])


@pytest.fixture
def with_everything(with_jobs):
    for kind in ("applications", "interviews"):
        load(kind, COMPANY[kind])
