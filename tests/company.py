"""A little company, small enough to hold in your head, brought in through the importer."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from django.test import Client

from backend.services.platform import iam
from backend.services.platform.iam import SYSTEM, Action

FILES = {
    "users": """\
Name,Email,Role,Department,Time Zone
Rita Recruiter,recruiter@example.com,recruiter,,Europe/Berlin
Sam Sales,sales_recruiter@example.com,recruiter,Sales,America/Chicago
Hana Human,hr_admin@example.com,hr_admin,,UTC
Milo Manager,hiring_manager@example.com,hiring_manager,,UTC
Dora Head,department_head@example.com,department_head,Engineering,UTC
Ivo Interviewer,interviewer@example.com,interviewer,,UTC
Edda Executive,executive@example.com,executive,,UTC
Cleo Compliance,compliance@example.com,compliance,,UTC
Adam Admin,admin@example.com,admin,,UTC
""",
    "jobs": """\
Job ID,Title,Brand,Department,Location,Status,Confidential,Recruiter,Hiring Manager,Salary Min,Salary Max,Currency
ENG-1,Backend Engineer,North,Engineering,Berlin,open,no,recruiter@example.com,hiring_manager@example.com,60000,80000,EUR
ENG-2,Test Engineer,South,Engineering,Berlin,open,no,,,50000,70000,EUR
SAL-1,Account Executive,North,Sales,Chicago,open,no,sales_recruiter@example.com,,70000,90000,USD
SECRET-1,Chief Technologist,North,Engineering,Berlin,open,yes,hr_admin@example.com,,150000,190000,EUR
""",
    # Dara is known only through the confidential job, Emil has not applied, and Rita is the recruiter herself.
    "applications": """\
First Name,Last Name,Email,Location,Current Title,Current Company,Skills,Tags,Job ID,Applied,Stage,Status,Notes
Ada,Abara,ada@example.org,Timbuktu,Loom Tuner,Abara Looms,Python;SQL,Returner,ENG-1,2025-03-03,Screening,active,Keen
Bruno,Béranger,bruno@example.org,,,,Java,,ENG-2,2025-03-04,Applied,active,
Chen,Cai,chen@example.org,,,,,,SAL-1,2025-03-05,Interview,active,
Chen,Cai,chen@example.org,,,,,,ENG-1,2025-01-20,Applied,rejected,
Dara,Doyle,dara@example.org,,,,,,SECRET-1,2025-03-06,Interview,active,Discreet
Emil,Ek,emil@example.org,,,,,,,,,,Met at a fair
Farah,Fahmy,farah@example.org,,,,,,SAL-1,2025-03-07,Applied,active,
Farah,Fahmy,farah@example.org,,,,,,SECRET-1,2025-03-07,Applied,active,Asked to keep it quiet
Rita,Recruiter,recruiter@example.com,,,,,,ENG-2,2025-03-10,Interview,active,Internal
""",
    # Someone has put Rita on the panel of her own interview.
    "interviews": """\
Candidate Email,Job ID,Type,Start,Interviewers,Status
ada@example.org,ENG-1,Technical,2025-03-17T10:00:00+00:00,interviewer@example.com,completed
chen@example.org,SAL-1,Role play,2025-03-18T10:00:00+00:00,sales_recruiter@example.com,completed
dara@example.org,SECRET-1,Panel,2025-03-19T10:00:00+00:00,compliance@example.com,completed
recruiter@example.com,ENG-2,Panel,2025-03-20T10:00:00+00:00,department_head@example.com;recruiter@example.com,completed
""",
}


class Company:
    """Finds the little company's records. Each user is an attribute, as in `company.hr_admin`."""

    def __getattr__(self, user):
        if f",{user}@example.com," not in FILES["users"]:
            raise AttributeError(user)
        return iam.actor_for_email(f"{user}@example.com")

    def job(self, ref):
        return iam.permitted(SYSTEM, Action.VIEW_JOB).get(ref=ref)

    def candidate(self, first_name):
        return iam.permitted(SYSTEM, Action.VIEW_CANDIDATE).get(first_name=first_name)

    def application(self, first_name, ref):
        return iam.permitted(SYSTEM, Action.VIEW_APPLICATION).get(candidate__first_name=first_name, job__ref=ref)


def build_company():
    from backend.services.workflows import imports

    with TemporaryDirectory() as folder:
        for kind, rows in FILES.items():
            path = Path(folder, f"{kind}.csv")
            path.write_text(rows, encoding="utf-8")
            imports.run(SYSTEM, kind, path)
    return Company()


def browser_of(actor=None, **options):
    """A test client, with the actor signed in if there is one."""
    browser = Client(headers={"host": "localhost"}, **options)
    if actor:
        browser.force_login(iam.permitted(SYSTEM, Action.VIEW_USER).get(pk=actor.user_id))
    return browser


@pytest.fixture(scope="session")
def company_template(databases, empty_template):
    with databases.clone_of(empty_template):
        build_company()
        return databases.keep_as("company")


@pytest.fixture
def company(db):
    """The little company, in a database of this test's own."""
    return Company()


@pytest.fixture(scope="module")
def shared_company(databases, company_template):
    """The same, copied once for a module whose tests change nothing. That module cannot use `db` as well."""
    with databases.clone_of(company_template):
        yield Company()
