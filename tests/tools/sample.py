"""A seeded company kept as plain rows, so that tests can work out each answer without the database."""

import csv
import io
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

from backend import tools
from backend.services.chat.cards import Call
from backend.services.platform import iam
from tests.fields.sample import define
from tests.imports.files import load

ZONE = ZoneInfo("America/Sao_Paulo")
NOW = datetime(2025, 6, 18, 22, 30, tzinfo=ZONE)  # a Wednesday there, and already Thursday in UTC
TODAY = NOW.date()
STAGES = ["Applied", "Screening", "Assessment", "Interview", "Offer"]
STAFF = {
    "Hana Okafor": "hr_admin",
    "Rui Costa": "recruiter",
    "Sam Seller": "recruiter",
    "Mia Berg": "hiring_manager",
    "Tom Berg": "hiring_manager",
    "Ivo Novak": "interviewer",
}


@dataclass(frozen=True)
class Job:
    ref: str
    title: str
    department: str
    brand: str
    location: str
    status: str
    recruiter: str
    hiring_manager: str | None
    skills: tuple
    employment_type: str
    opened: date

    @property
    def work_mode(self):
        """A custom field."""
        return {"Berlin": "Hybrid", "Lisbon": "Remote"}.get(self.location)


@dataclass(frozen=True)
class Person:
    name: str
    email: str
    location: str | None
    employer: str | None
    title: str | None
    years: float | None
    skills: tuple
    tags: tuple = ()

    @property
    def notice(self):
        """A custom field, in days."""
        return self.years and int(self.years) * 10


@dataclass(frozen=True)
class Application:
    person: Person
    job: Job
    source: str | None
    stage: str
    status: str
    reason: str | None
    applied: datetime
    since: datetime
    ended: datetime | None

    @property
    def days_in_stage(self):
        return (TODAY - self.since.date()).days


@dataclass(frozen=True)
class Interview:
    person: Person
    job: Job
    type: str
    start: datetime
    panel: tuple
    status: str


JOBS = [
    Job("E-1", "Backend Engineer", "Engineering", "North", "Berlin", "open", "Rui Costa", "Mia Berg",
        ("Python", "C++"), "Permanent", date(2025, 1, 6)),
    Job("E-2", "Senior Backend Engineer", "Engineering", "South", "Lisbon", "open", "Hana Okafor", "Mia Berg",
        ("Python", "Java"), "Permanent", date(2025, 1, 31)),
    Job("S-1", "Account Executive", "Sales", "North", "Berlin", "on hold", "Sam Seller", "Tom Berg",
        (), "Contract", date(2024, 11, 4)),
    Job("S-2", "Account Executive", "Sales", "South", "São Paulo", "closed", "Rui Costa", None,
        ("C",), "Permanent", date(2025, 2, 1)),
]  # fmt: skip
_random = Random(7)
PEOPLE = [
    Person("Maya Chen", "maya1@example.org", "Berlin", "Initech", "Analyst", 5, ("Java",)),
    Person("Maya Chen", "maya2@example.org", "Lisbon", "Globex", "Developer", 2, ("JavaScript",)),
    Person("Zoë O'Brien", "zoe@example.org", "São Paulo", "Globex", "Developer", 4.5, ("C", "Python")),
    Person("Jon Smith", "jon@example.org", None, None, None, None, ()),
    Person("Jon Smith Baker", "baker@example.org", "Berlin", "=SUM(A1)", "@Large", 0, ("C++",)),
    *(
        Person(
            f"{first} {last}",
            f"{first}.{last}@example.org".lower(),
            _random.choice(["Berlin", "Lisbon", "São Paulo", None]),
            _random.choice(["Initech", "Globex", None]),
            _random.choice(["Analyst", "Developer", None]),
            _random.choice([None, 0, 1, 3, 4.5, 5, 6, 12]),
            tuple(_random.sample(["Python", "Java", "JavaScript", "C", "C++", "C#"], _random.randrange(4))),
            tuple(_random.sample(["Returner", "Alumni"], _random.randrange(2))),
        )
        for first in ("Anna", "Bilal", "Carmen", "Dmitri", "Esther", "Farid", "Greta", "Hiro", "Imani")
        for last in ("Adler", "Bianchi", "Castillo", "Dubois", "Eriksen", "Fontaine", "Gupta", "Haddad")
    ),
]


def _moment(days_ago):
    """Just after midnight, or so late that it is the next day in UTC."""
    hour, minute = _random.choice([(0, 0), (22, 29)])
    return (NOW - timedelta(days=days_ago)).replace(hour=hour, minute=minute)


def _application(person, job):
    status = _random.choice(["active"] * 4 + ["hired", "hired", "rejected", "rejected", "withdrawn"])
    stage = "Hired" if status == "hired" else _random.choice(STAGES)
    waited = _random.choice([1, 2, 3, 6, 7, 8, 17, 18, 29, 30, 48, 49])
    since = _moment(waited)
    return Application(
        person,
        job,
        source=_random.choice(["Referral", "LinkedIn", "Agency", None]),
        stage=stage,
        status=status,
        reason=_random.choice(["Position filled", "Too junior"]) if status == "rejected" else None,
        applied=since if stage == "Applied" else _moment(waited + _random.randrange(1, 50)),
        since=since,
        ended=_moment(waited // 2) if status in ("rejected", "withdrawn") else None,
    )


APPLICATIONS = [_application(person, job) for person in PEOPLE[:-3] for job in _random.sample(JOBS, 2)]
INTERVIEWS = [
    Interview(
        each.person,
        each.job,
        _random.choice(["Technical", "Culture"]),
        start := _moment(_random.randrange(-12, 12)),
        tuple(_random.sample(["Ivo Novak", "Mia Berg", "Hana Okafor"], _random.randrange(1, 3))),
        _random.choice(["scheduled" if start > NOW else "completed"] * 3 + ["cancelled"]),
    )
    for each in APPLICATIONS
    if each.status == "active"
]


def _email(name):
    return name and f"{name.split()[0].lower()}@staff.test"


def _load(kind, header, rows):
    def cell(value):
        if isinstance(value, datetime):
            return value.astimezone(UTC).isoformat()
        return ";".join(value) if isinstance(value, tuple) else value

    csv.writer(file := io.StringIO()).writerows([header.split(","), *([*map(cell, row)] for row in rows)])
    load(kind, file.getvalue())


def build():
    def who(p):
        return *p.name.split(" ", 1), p.email, p.location, p.employer, p.title, p.years, p.skills, p.tags, p.notice

    define("Notice period", "number", unit="days")
    define("Work mode", "choice", "job", ["Hybrid", "Remote"])
    _load("users", "Name,Email,Role,Time Zone", [(name, _email(name), role, ZONE.key) for name, role in STAFF.items()])
    _load(
        "jobs",
        "Job ID,Title,Department,Brand,Location,Status,Recruiter,Hiring Manager,Required Skills,Employment Type,Opened,"
        "Work mode",
        [
            (j.ref, j.title, j.department, j.brand, j.location, j.status, _email(j.recruiter),
             _email(j.hiring_manager), j.skills, j.employment_type, j.opened, j.work_mode)
            for j in JOBS
        ],
    )  # fmt: skip
    _load(
        "applications",
        "First Name,Last Name,Email,Location,Current Company,Current Title,Years Experience,Skills,Tags,Notice period,"
        "Job ID,Source,Stage,Status,Rejection Reason,Applied,Stage Since,Ended",
        [
            *((*who(a.person), a.job.ref, a.source, a.stage, a.status, a.reason, a.applied, a.since, a.ended)
              for a in APPLICATIONS),
            *((*who(person), *[None] * 8) for person in PEOPLE[-3:]),
        ],
    )  # fmt: skip
    _load(
        "interviews",
        "Candidate Email,Job ID,Type,Start,Interviewers,Status",
        [(i.person.email, i.job.ref, i.type, i.start, tuple(map(_email, i.panel)), i.status) for i in INTERVIEWS],
    )


def user(name="Hana"):
    return iam.actor_for_email(_email(name))


def run(tool, **arguments):
    """As the HR admin, who sees everything, with every row on one page."""
    return follow(Call(tool=tool, arguments=arguments))


def follow(call):
    return tools.run(user(), call, limit=1000)


def found(answer):
    assert answer.outcome == "answered", answer.text
    assert answer.total == len(answer.records)
    return sorted((ref.email or "", ref.job_ref or "") for ref in answer.records)


def expected(rows):
    """In the form of `found`."""

    def key(row):
        if isinstance(row, Person | Job):
            return getattr(row, "email", ""), getattr(row, "ref", "")
        return row.person.email, row.job.ref

    return sorted(map(key, rows))
