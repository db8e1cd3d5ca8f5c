"""Drafting, editing, publishing and closing jobs."""

from typing import Annotated, Literal

from pydantic import Field

from backend.services.platform.iam import Action
from backend.services.platform.steps import Step
from backend.tools.arguments import Arguments, JobFilters, Names, Prose, Said, Says, When
from backend.tools.registry import proposes
from backend.tools.request import Request


class _Wording(Arguments):
    job_title: Annotated[Said | None, Says("text", "Title", asks="What is the job's title?")] = None
    department: Annotated[Said | None, Says("department", "Department")] = None
    location: Annotated[Said | None, Says("location", "Location", free=True)] = None
    employment_type: Annotated[Said | None, Says("employment_type", "Employment type", free=True)] = None
    openings: Annotated[int | None, Field(ge=1, le=10_000), Says("integer", "Openings")] = None
    salary: Annotated[Said | None, Says("money", "Salary"), Field(description='"70-90k EUR".')] = None
    salary_min: Annotated[Said | None, Says("money", "Lowest salary")] = None
    salary_max: Annotated[Said | None, Says("money", "Highest salary")] = None
    must_have: Annotated[Names, Says("skill", "Must have", free=True)] = []
    nice_to_have: Annotated[Names, Says("skill", "Nice to have", free=True)] = []
    drop_skills: Annotated[Names, Says("skill", "No longer required")] = []
    weight: Annotated[int | None, Field(ge=1, le=5), Says("integer", "Weight of these requirements")] = None
    question: Annotated[Prose | None, Says("text", "Add a screening question")] = None
    description: Annotated[Prose | None, Says("text", "Description")] = None
    visibility: Annotated[Literal["confidential", "ordinary"] | None, Says("choice", "Visibility")] = None


class DraftJob(_Wording):
    brief: Annotated[Prose | None, Says("text", "Brief"), Field(description="A sentence, or a pasted ad.")] = None
    hiring_manager: Annotated[Said | None, Says("colleague", "Hiring manager")] = None
    recruiter: Annotated[Said | None, Says("colleague", "Recruiter")] = None


class EditJob(_Wording):
    job: Annotated[Said, Says("job", "Job")]
    reweigh: Annotated[Names, Says("skill", "Requirement to weigh")] = []
    drop_question: Annotated[Said | None, Says("text", "Remove a screening question")] = None
    pipeline: Annotated[Said | None, Says("text", "Pipeline")] = None
    deadline: Annotated[When, Says("period", "Fill by", ahead=True)] = None


class SetJobStatus(JobFilters):
    location: Annotated[Names, Says("location", "Location", "in {}")] = []
    exclude: JobFilters | None = Field(default=None, description="Each of these must not hold.")
    to_status: Annotated[
        Literal["open", "on hold", "closed"],
        Says("choice", "New status"),
        Field(description="Opening a draft publishes it, once it is approved."),
    ]


@proposes(Action.DRAFT_JOB, command="draft-job")
def draft_job(request: Request[DraftJob]) -> list[Step]:
    """Draft a new job from a sentence or a pasted description."""
    raise NotImplementedError


@proposes(Action.EDIT_JOB, command="edit-job")
def edit_job(request: Request[EditJob]) -> list[Step]:
    """Change a job's wording, requirements, salary, questions or visibility."""
    raise NotImplementedError


@proposes(Action.EDIT_JOB, command="job-status")
def set_job_status(request: Request[SetJobStatus]) -> list[Step]:
    """Publish, hold, close or reopen jobs."""
    raise NotImplementedError
