"""Questions about AI runs. No answer holds a question, a reply or a tool's arguments."""

from backend.services.insight.ledger.feedback import Feedback, VerdictRecord, feedback
from backend.services.insight.ledger.figures import Figures, Measure, RunGroup, figures, figures_by
from backend.services.insight.ledger.run_list import RunRecord, run_ending_in, runs, runs_to_review

__all__ = [
    "Feedback", "Figures", "Measure", "RunGroup", "RunRecord", "VerdictRecord", "feedback", "figures", "figures_by",
    "run_ending_in", "runs", "runs_to_review",
]  # fmt: skip
