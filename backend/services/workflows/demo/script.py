"""The words and numbers that the company is made from, read from `data/`."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml
from pydantic import BaseModel

from backend.services import text
from backend.services.platform.iam import Role


class Colleague(BaseModel):
    name: str
    zone: str
    roles: list[Role]
    department: str = ""
    brand: str = ""


class InternalCandidate(BaseModel):
    name: str
    job: str
    title: str


class Hurdle(BaseModel):
    days: tuple[int, int]
    go_on: float
    reasons: list[str]


class Company(BaseModel):
    name: str
    personas: dict[Role, str]
    internal_candidate: InternalCandidate
    staff: list[Colleague]
    funnel: dict[str, Hurdle]
    sources: dict[str, tuple[int, int]]
    tags: list[str]
    notes: list[str]

    def zone_of(self, name: str) -> str:
        return next(colleague.zone for colleague in self.staff if colleague.name == name)


class Names(BaseModel):
    first: list[str]
    last: list[str]


class Trade(BaseModel):
    sector: str
    assessed: bool = False
    interview: str
    titles: list[str]
    skills: list[str]


class People(BaseModel):
    names: list[Names]
    namesakes: list[tuple[str, str]]
    places: list[str]
    area_codes: list[int]
    employers: dict[str, list[str]]
    trades: dict[str, Trade]


class Job(BaseModel):
    ref: str
    title: str
    about: str
    trade: str
    years: int
    department: str
    location: str
    brand: str = "Tidewren Grid"
    employment: str = "Full-time"
    salary: tuple[int, int, str]
    confidential: bool = False
    status: str
    opened: int | None = None
    closed: int = 0
    openings: int | None = None
    applicants: int = 0
    reached: dict[str, list[int]] = {}
    team: tuple[str, str]
    panel: list[str]


@cache
def company() -> Company:
    return Company(**_read("company"))


@cache
def people() -> People:
    return People(**_read("people"))


@cache
def jobs() -> list[Job]:
    return [Job(**job) for job in _read("jobs")]


def email_of(name: str, domain: str = "example.com") -> str:
    return f"{'.'.join(text.words(name))}@{domain}"


def _read(name: str) -> Any:
    return yaml.safe_load(files(__package__).joinpath("data", f"{name}.yaml").read_text(encoding="utf-8"))
