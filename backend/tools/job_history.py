"""A job's versions."""

from typing import Annotated, Literal

from pydantic import Field

from backend.services.chat.cards import Answer
from backend.services.platform.iam import Action
from backend.tools.arguments import Arguments, Said, Says, When
from backend.tools.registry import reads
from backend.tools.request import Request


class JobVersions(Arguments):
    job: Annotated[Said, Says("job", "Job", "")]
    view: Annotated[Literal["list", "compare"], Says("choice", "View", cosmetic=True)] = "list"
    version: Annotated[list[int], Field(max_length=2), Says("integer", "Version")] = []
    period: Annotated[When, Says("period", "As it was")] = None


@reads(Action.VIEW_PIPELINE, command="versions")
def job_versions(request: Request[JobVersions]) -> Answer:
    """List or compare a job's versions, or show the one in force on a date."""
    raise NotImplementedError
