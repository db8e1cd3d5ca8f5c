"""Background work: running the queue, recovering jobs whose worker died, and waiting for it to empty."""

from backend.services.platform.operations.queue import Backlog
from backend.services.platform.operations.worker import drain, work

__all__ = ["Backlog", "drain", "work"]
