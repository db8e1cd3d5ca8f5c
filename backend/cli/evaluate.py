"""`talentflow eval`."""

import os
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from backend.cli.home import opened
from backend.cli.terminal import printable, progress


def evaluate(
    name: Annotated[
        str | None, typer.Argument(metavar="[SUITE]", help="A suite's name, or a YAML file. Left out: every suite.")
    ] = None,
    model: Annotated[
        str | None, typer.Option(metavar="M", help="Run every turn on this local language model, not on the planner.")
    ] = None,
) -> None:
    """Measure the assistant's answers on a throwaway company."""
    from evals import suite

    suites = suite.find(name)
    with TemporaryDirectory(prefix="talentflow-eval-") as home:
        # A configured model would answer whatever the planner is unsure of, and the figures would be neither's.
        os.environ.update(TALENTFLOW_HOME=home, TALENTFLOW_MODEL=model or "")
        with opened(demo=True):
            from rich.console import Console

            from assistant import planner
            from backend.services.intelligence import llm
            from backend.services.workflows import demo
            from evals import report, running

            language_model = bool(llm.local_model_name())
            demo.load(progress)
            planner.prepare(progress)
            results = []
            for each in suites:
                progress(f"Running {each.file.stem}")
                results.append(running.run(each, language_model=language_model))
                for miss in report.misses(results[-1]):
                    print(printable(miss), flush=True)
            Console().print(report.table(results))
    if not all(result.passed for result in results):
        raise typer.Exit(1)
