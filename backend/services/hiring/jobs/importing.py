"""Jobs, read and written many at a time for an import."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from typing import Any
from uuid import UUID

from backend.services import bulk, text
from backend.services.columns import new_id
from backend.services.hiring import pipeline
from backend.services.hiring.assignments import only_as
from backend.services.hiring.jobs.models import Job, JobStatus, JobVersion
from backend.services.platform import config, iam
from backend.services.platform.config import Vocabulary
from backend.services.platform.iam import Action, Actor, Role


@dataclass(frozen=True, slots=True)
class JobFacts:
    id: UUID
    ref: str
    title: str
    status: str = JobStatus.OPEN.value
    openings: int = 1
    opened_on: date | None = None
    confidential: bool = False
    brand: str | None = None
    business_unit: str | None = None
    department: str | None = None
    description: str = ""
    location: str | None = None
    employment_type: str | None = None
    grade: str | None = None
    skills: Sequence[str] = ()
    salary_min: Decimal | None = None
    salary_max: Decimal | None = None
    currency: str = ""
    custom: dict[str, Any] = field(default_factory=dict)


_JOB_PLAIN = ("id", "ref", "status", "openings", "opened_on", "confidential", "custom")
_JOB_TERMS = ("brand", "business_unit", "department")
_VERSION_PLAIN = ("title", "description", "salary_min", "salary_max", "currency")
_VERSION_TERMS = ("location", "employment_type", "grade")


def facts(actor: Actor, *, lock: bool = False) -> list[JobFacts]:
    """Every job that the actor hires for."""
    found = iam.permitted(actor, Action.VIEW_PIPELINE).order_by("pk")
    if lock:
        found = found.select_for_update(no_key=True, of=["self"])
    sources = {
        **{name: name for name in _JOB_PLAIN},
        **{name: f"{name}__name" for name in _JOB_TERMS},
        **{name: f"version__{name}" for name in _VERSION_PLAIN},
        **{name: f"version__{name}__name" for name in _VERSION_TERMS},
    }
    rows = list(found.values_list("version__skill_ids", *sources.values()))
    names = config.term_names(skill for row in rows for skill in row[0])
    return [
        JobFacts(skills=[names[skill] for skill in skills], **dict(zip(sources, values, strict=True)))
        for skills, *values in rows
    ]


def ids_by_ref(actor: Actor) -> dict[str, UUID]:
    """Every job, by the key of its Job ID. Hidden ones are included, since their IDs cannot be used again."""
    if not iam.can(actor, Action.MANAGE_USERS):
        iam.require(actor, Action.IMPORT)
    return dict(Job.objects.values_list("ref_key", "id"))


def confidential_refs(actor: Actor) -> dict[str, bool]:
    """The Job ID of each confidential job, and whether the actor may be told it."""
    iam.require(actor, Action.VIEW_USER)
    known = set(iam.permitted(actor, Action.VIEW_JOB).filter(confidential=True).values_list("ref", flat=True))
    return {ref: ref in known for ref in Job.objects.filter(confidential=True).values_list("ref", flat=True)}


def current_versions(actor: Actor) -> dict[UUID, UUID]:
    return dict(iam.permitted(actor, Action.VIEW_PIPELINE).values_list("id", "version"))


def reached(actor: Actor) -> set[UUID]:
    return set(current_versions(actor))


@iam.atomic_as_actor
def add_imported(actor: Actor, jobs: Sequence[JobFacts]) -> None:
    iam.require(actor, Action.IMPORT)
    versions = _add_versions(jobs, after={})
    default_pipeline = pipeline.stages()[0].pipeline_id
    bulk.insert(Job, [row | {"pipeline_id": default_pipeline} for row in _columns(jobs, versions)])


def unapproved(actor: Actor) -> set[UUID]:
    """Drafts that were written here. No old system has approved them, so only publishing opens them."""
    drafts = iam.permitted(actor, Action.VIEW_PIPELINE).filter(version__is_draft=True)
    return set(drafts.filter(versions__number=1, versions__author__isnull=False).values_list("pk", flat=True))


def editable(actor: Actor, jobs: Collection[JobFacts]) -> set[UUID]:
    """Those of these jobs that the actor may make so. A recruiter may only hold or close one."""
    wanted = {job.id: job for job in jobs}
    allowed = reached(only_as(actor, Role.HR_ADMIN)) & wanted.keys()
    for held in facts(only_as(actor, Role.RECRUITER)):
        if wanted.get(held.id) in (replace(held, status=JobStatus.ON_HOLD), replace(held, status=JobStatus.CLOSED)):
            allowed.add(held.id)
    return allowed - (unapproved(actor) & {job.id for job in jobs if job.status == JobStatus.OPEN})


@iam.atomic_as_actor
def update_imported(actor: Actor, jobs: Sequence[JobFacts]) -> None:
    """A job whose advertised details change gets a new version."""
    if len(editable(actor, jobs)) < len(jobs):
        raise iam.deny(actor, Action.IMPORT)
    held = {job.id: _advertised(job) for job in facts(actor)}
    former = {version.job_id: version for version in JobVersion.objects.filter(pk__in=Job.objects.values("version"))}
    reworded = [
        job
        for job in jobs
        if _advertised(job) != held[job.id] or _is_draft(job, former[job.id]) != former[job.id].is_draft
    ]
    versions = current_versions(actor) | _add_versions(reworded, after=former)
    bulk.update(Job, _columns(jobs, versions))


def _advertised(job: JobFacts) -> list[object]:
    return [*(getattr(job, name) for name in (*_VERSION_PLAIN, *_VERSION_TERMS)), list(job.skills)]


def _is_draft(job: JobFacts, former: JobVersion | None) -> bool:
    """Holding or closing a draft does not publish it."""
    return job.status == JobStatus.DRAFT or bool(former and former.is_draft and job.status != JobStatus.OPEN)


def _add_versions(jobs: Sequence[JobFacts], after: dict[UUID, JobVersion]) -> dict[UUID, UUID]:
    """Each keeps what a file cannot say: the weights, the nice-to-haves and the questions."""
    unwritten = JobVersion(number=0)
    ids = {job.id: new_id() for job in jobs}
    skills = config.term_ids(Vocabulary.SKILL, (skill for job in jobs for skill in job.skills))
    rows = [
        row
        | {
            "id": ids[job.id],
            "job_id": job.id,
            "number": after.get(job.id, unwritten).number + 1,
            "requirements": after.get(job.id, unwritten).requirements,
            "questions": after.get(job.id, unwritten).questions,
            "is_draft": _is_draft(job, after.get(job.id)),
            "title_key": text.key(job.title),
            "skill_ids": [skills[skill] for skill in job.skills],
        }
        for job, row in zip(jobs, _values(jobs, _VERSION_PLAIN, _VERSION_TERMS), strict=True)
    ]
    bulk.insert(JobVersion, rows)
    return ids


def _columns(jobs: Sequence[JobFacts], versions: dict[UUID, UUID]) -> list[dict[str, Any]]:
    return [
        row | {"ref_key": text.key(row["ref"]), "version_id": versions[row["id"]]}
        for row in _values(jobs, _JOB_PLAIN, _JOB_TERMS)
    ]


def _values(jobs: Sequence[JobFacts], plain: Sequence[str], terms: Sequence[str]) -> list[dict[str, Any]]:
    ids = {kind: config.term_ids(Vocabulary(kind), (getattr(job, kind) or "" for job in jobs)) for kind in terms}
    return [
        {name: getattr(job, name) for name in plain}
        | {f"{kind}_id": ids[kind].get(getattr(job, kind)) for kind in terms}
        for job in jobs
    ]
