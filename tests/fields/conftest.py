import pytest

from tests.company import build_company
from tests.fields.sample import fill


@pytest.fixture(scope="session")
def fields_template(databases, empty_template):
    with databases.clone_of(empty_template):
        company = build_company()
        fill()
        return company, databases.keep_as("fields")


@pytest.fixture
def firm(databases, fields_template):
    """The little company with custom fields and values, in a database of this test's own."""
    company, template = fields_template
    with databases.clone_of(template):
        yield company


@pytest.fixture(scope="module")
def shared_firm(databases, fields_template):
    company, template = fields_template
    with databases.clone_of(template):
        yield company
