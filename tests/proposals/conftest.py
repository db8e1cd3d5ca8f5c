import pytest

from tests.company import Company, build_company


@pytest.fixture(scope="session")
def company_template(databases, empty_template):
    with databases.clone_of(empty_template):
        build_company()
        return databases.keep_as("company_for_proposals")


@pytest.fixture
def company(databases, company_template):
    """The little company, copied and not imported afresh."""
    with databases.clone_of(company_template):
        yield Company()
