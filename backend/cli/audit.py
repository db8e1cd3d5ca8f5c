"""Commands on the audit log."""

import typer

from backend.cli.home import opened
from backend.cli.options import Demo
from backend.cli.terminal import say

app = typer.Typer(help="Check the audit log.", no_args_is_help=True, rich_markup_mode=None)


@app.command()
def verify(demo: Demo = False) -> None:
    """Check the audit log's hash chain. Exits with 1 if it is broken."""
    with opened(demo):
        from backend.services.platform import audit

        chain = audit.verify()
    if not chain.intact:
        say(f"The audit log is broken. {chain.problem}")
        raise typer.Exit(1)
    print(f"The audit log is intact. Sealed events: {chain.events:,}.")
    if chain.events:
        print(f"Head of the chain: {chain.head}")
