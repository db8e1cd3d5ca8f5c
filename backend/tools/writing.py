"""Writing: summaries, comparisons, job descriptions and message drafts."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from backend.services.chat.cards import Answer
from backend.services.errors import Invalid
from backend.services.platform.iam import Action
from backend.tools.arguments import Arguments, Names, Said, Says
from backend.tools.registry import reads
from backend.tools.request import Request

_Points = Annotated[
    Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)] | None,
    Says("text", "Points to make"),
    Field(description="In the user's own words."),
]
_AnyJob = Annotated[Said | None, Says("job", "Job", "for {}")]


class SummariseCandidate(Arguments):
    candidate: Annotated[Said, Says("candidate", "Candidate", "")]
    job: _AnyJob = None


class CompareCandidates(Arguments):
    candidate: Annotated[Names, Says("candidate", "Candidates", asks="Whom shall I compare?")]
    job: _AnyJob = None


class WriteJobDescription(Arguments):
    job: Annotated[Said, Says("job", "Job", "")]
    points: _Points = None


class DraftMessage(Arguments):
    candidate: Annotated[Said, Says("candidate", "Candidate", "")]
    job: _AnyJob = None
    purpose: Annotated[
        Literal["invitation", "rejection", "update", "outreach", "thanks"] | None, Says("choice", "Purpose")
    ] = None
    points: _Points = None


@reads(Action.VIEW_CANDIDATE, command="summarise")
def summarise_candidate(request: Request[SummariseCandidate]) -> Answer:
    """Write a summary of one candidate that cites its sources, perhaps against a job's requirements."""
    raise Invalid("Writing is not available yet.")


@reads(Action.VIEW_CANDIDATE, command="compare")
def compare_candidates(request: Request[CompareCandidates]) -> Answer:
    """Set named candidates side by side, with the evidence for each of a job's requirements. It ranks nobody."""
    raise Invalid("Writing is not available yet.")


@reads(Action.VIEW_JOB, command="describe-job")
def write_job_description(request: Request[WriteJobDescription]) -> Answer:
    """Write the description of an existing job from its details. The job does not change."""
    raise Invalid("Writing is not available yet.")


@reads(Action.VIEW_APPLICATION, command="message")
def draft_message(request: Request[DraftMessage]) -> Answer:
    """Draft a message to a candidate for the user to copy. Nothing is sent."""
    raise Invalid("Writing is not available yet.")
