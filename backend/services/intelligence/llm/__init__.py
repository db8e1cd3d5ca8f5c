"""Language models, and the ledger of what every model did."""

from backend.services.intelligence.llm.local import local_model, local_model_name
from backend.services.intelligence.llm.models import ModelKind
from backend.services.intelligence.llm.runs import (
    AiRunRecord,
    Producer,
    ToolCallRecord,
    Usage,
    close_abandoned_runs,
    close_run,
    get_run,
    open_run,
    recent_runs,
)

__all__ = [
    "AiRunRecord", "ModelKind", "Producer", "ToolCallRecord", "Usage", "close_abandoned_runs", "close_run", "get_run",
    "local_model", "local_model_name", "open_run", "recent_runs",
]  # fmt: skip
