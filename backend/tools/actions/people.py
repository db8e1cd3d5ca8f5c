"""Adding candidates, and correcting and annotating them."""

from typing import Annotated, Literal

from pydantic import Field

from backend.services.insight.search import Range
from backend.services.platform.iam import Action
from backend.services.platform.steps import Step
from backend.tools.actions.selection import Selection
from backend.tools.arguments import Arguments, Names, Prose, Said, Says
from backend.tools.registry import proposes
from backend.tools.request import Request


class _Details(Arguments):
    name: Annotated[Said | None, Says("text", "Name", asks="What is their name?")] = None
    email: Annotated[Said | None, Says("email", "Email", asks="What is their email or phone number?")] = None
    phone: Annotated[Said | None, Says("phone", "Phone")] = None
    link: Annotated[Names, Says("link", "Link")] = []
    location: Annotated[Said | None, Says("location", "Location", free=True)] = None
    title: Annotated[Said | None, Says("title", "Current title", free=True)] = None
    employer: Annotated[Said | None, Says("employer", "Employer", free=True)] = None
    experience: Annotated[Range | None, Says("range", "Experience", unit="years")] = None
    skills: Annotated[Names, Says("skill", "Add skills", free=True)] = []


class AddCandidate(_Details):
    job: Annotated[Said | None, Says("job", "Job")] = None
    source: Annotated[Said | None, Says("source", "Source", free=True)] = None


class UpdateCandidate(_Details):
    candidate: Annotated[Said, Says("candidate", "Candidate")]
    drop_skills: Annotated[Names, Says("skill", "Remove skills")] = []
    detail: Annotated[
        Literal["name", "email", "phone", "location", "title", "employer", "experience", "skills"] | None,
        Says("choice", "Detail", cosmetic=True),
        Field(description="The detail to ask for, where no new value was given."),
    ] = None


class Apply(Arguments):
    candidate: Annotated[Names, Says("candidate", "Candidate"), Field(min_length=1)]
    job: Annotated[Said, Says("job", "Job")]
    source: Annotated[Said | None, Says("source", "Source", free=True)] = None


class AddNote(Arguments):
    candidate: Annotated[Names, Says("candidate", "Candidate"), Field(min_length=1)]
    note: Annotated[Prose, Says("text", "Note", asks="What should the note say?")]
    job: Annotated[Said | None, Says("job", "Job")] = None


class Tag(Selection):
    add_tags: Annotated[Names, Says("tag", "Add tags", free=True, asks="Which tag?")] = []
    remove_tags: Annotated[Names, Says("tag", "Remove tags")] = []


@proposes(Action.ADD_CANDIDATE, command="add-candidate")
def add_candidate(request: Request[AddCandidate]) -> list[Step]:
    """Add a new person, and apply them to a job if one is named."""
    raise NotImplementedError


@proposes(Action.EDIT_CANDIDATE, command="edit-candidate")
def update_candidate(request: Request[UpdateCandidate]) -> list[Step]:
    """Correct a candidate's details."""
    raise NotImplementedError


@proposes(Action.ADD_CANDIDATE, command="apply")
def apply_to_job(request: Request[Apply]) -> list[Step]:
    """Apply people who are on file to a job."""
    raise NotImplementedError


@proposes(Action.WRITE_NOTE, command="note")
def add_note(request: Request[AddNote]) -> list[Step]:
    """Write a note on a candidate. Colleagues named with @ are told."""
    raise NotImplementedError


@proposes(Action.EDIT_CANDIDATE, command="tag")
def tag_candidates(request: Request[Tag]) -> list[Step]:
    """Add tags to candidates, or take them off."""
    raise NotImplementedError
