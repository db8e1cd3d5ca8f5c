"""Questions about the ledger of AI runs, and reviewers' verdicts on them."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from backend.services.chat.cards import Answer
from backend.services.errors import Invalid
from backend.services.platform.iam import Action
from backend.services.platform.steps import Step
from backend.tools.arguments import Arguments, Names, Said, Says, Show, When, one_or_more
from backend.tools.registry import proposes, reads
from backend.tools.request import Request

type RunOutcome = Literal["answered", "proposed", "clarify", "refused", "unsupported", "failed", "cancelled"]


class FindAiRuns(Arguments):
    period: Annotated[When, Says("period", "Period", "{}")] = None
    owner: Annotated[Names, Says("colleague", "Asked by", "by {}")] = []
    mine: Annotated[bool, Says("boolean", "Mine", "of yours")] = False
    run_outcome: Annotated[list[RunOutcome], one_or_more, Says("choice", "Outcome", "with the outcome {}")] = []
    rated: Annotated[list[Literal["up", "down"]], one_or_more, Says("choice", "Rated", "rated {}")] = []
    measure: Annotated[Literal["runs", "cost", "latency", "tokens", "ratings"], Says("choice", "Measure")] = "runs"
    run_group: Annotated[
        Literal["user", "model", "task", "outcome", "day", "week", "month"] | None, Says("choice", "Group by")
    ] = None
    show: Show = "list"


class ReviewAiRun(Arguments):
    run: Annotated[Said | None, Says("text", "Run"), Field(description="Its id.")] = None
    verdict: Annotated[Literal["right", "asked", "wrong", "unsafe"] | None, Says("choice", "Verdict")] = None
    comment: Annotated[
        Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)] | None, Says("text", "Comment")
    ] = None


@reads(Action.VIEW_AI_RUN, command="ai-runs")
def find_ai_runs(request: Request[FindAiRuns]) -> Answer:
    """List or count the assistant's own runs, or give their cost, latency, tokens, failures or ratings."""
    raise Invalid("The ledger is not available yet.")


@proposes(Action.VIEW_AUDIT, command="verdict")
def review_ai_run(request: Request[ReviewAiRun]) -> list[Step]:
    """Record a reviewer's verdict on one AI run."""
    raise Invalid("The ledger is not available yet.")
