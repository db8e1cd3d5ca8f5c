"""`talentflow wait`."""

import time

from backend.cli import stopping
from backend.cli.home import opened
from backend.cli.options import Demo
from backend.cli.terminal import progress, say

SECONDS_BETWEEN_REPORTS = 2


def wait(demo: Demo = False) -> None:
    """Return once background work is done. With no worker running, do the work."""
    with opened(demo), stopping.polled() as stop_requested:
        from backend.services.platform import operations
        from backend.services.workflows import worklist

        shown, shown_at = "", float("-inf")

        def report(backlog: operations.Backlog) -> None:
            nonlocal shown, shown_at
            line = f"Background work: {backlog.due:,} due, {backlog.running:,} running, {backlog.retrying:,} to retry"
            if line != shown and time.monotonic() - shown_at > SECONDS_BETWEEN_REPORTS:
                progress(line)
                shown, shown_at = line, time.monotonic()

        operations.drain(report, stop_requested)
        if stop_requested():
            raise KeyboardInterrupt
        worklist.sweep()  # so that a script sees the tasks that its imports give rise to
    say("No background work is left.")
