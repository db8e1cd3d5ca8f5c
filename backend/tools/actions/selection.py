"""Which applications an action is for."""

from typing import Annotated

from pydantic import Field

from backend.services.insight.search import Range
from backend.tools.arguments import CandidateFilters, JobFilters, Names, Says, When


class _Filters(CandidateFilters, JobFilters):
    candidate: Annotated[Names, Says("candidate", "Candidate", "by {}", asks="Who is this about?")] = []
    stage: Annotated[Names, Says("stage", "Now in", "in {}")] = []
    source: Annotated[Names, Says("source", "Source", "from {}")] = []
    days_in_stage: Annotated[Range | None, Says("range", "Time in stage", "waiting {}", unit="days")] = None
    period: Annotated[When, Says("period", "Applied", "made {}", condition="applied")] = None


class Selection(_Filters):
    exclude: _Filters | None = Field(default=None, description="Each of these must not hold.")
