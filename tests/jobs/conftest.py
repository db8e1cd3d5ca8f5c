import pytest

from backend.services.platform import config, iam
from backend.services.platform.config import Vocabulary
from tests.company import Company, build_company

SKILLS = ["Kafka", "Kubernetes", "PostgreSQL", "Go", "Excel", "React", "TypeScript", "Salesforce", "Terraform"]


@pytest.fixture(scope="session")
def jobs_template(databases, empty_template):
    with databases.clone_of(empty_template):
        build_company()
        with iam.acting(iam.SYSTEM):
            config.term_ids(Vocabulary.SKILL, SKILLS)
        return databases.keep_as("jobs")


@pytest.fixture
def company(databases, jobs_template):
    """The little company with a few more skills, copied and not imported anew."""
    with databases.clone_of(jobs_template):
        yield Company()
