"""`talentflow models`."""

from typing import Annotated

import typer

from backend.cli.home import opened
from backend.cli.options import Demo
from backend.cli.terminal import say


def models(
    test: Annotated[bool, typer.Option("--test", help="Send each a test. Exits with 1 if any fails.")] = False,
    demo: Demo = False,
) -> None:
    """List the language models that are connected."""
    with opened(demo):
        from backend.services.intelligence import llm
        from backend.services.platform import iam

        connections, failed = llm.all_connections(iam.SYSTEM), False
        for each in connections:
            print(f"{each.name}: {each.model} at {each.address} ({'external' if each.external else 'local'})")
            if test:
                check = llm.check_connection(iam.SYSTEM, each)
                print(f"  {check.message}")
                failed |= not check.works
    if not connections:
        say("No language model is connected. Add one in the admin, or set TALENTFLOW_MODEL.")
    raise typer.Exit(failed)
