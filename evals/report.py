"""Results as the terminal shows them."""

from collections.abc import Iterator, Sequence

from rich import box
from rich.table import Table
from rich.text import Text

from evals.running import Result
from evals.verdicts import Verdict


def misses(result: Result) -> Iterator[str]:
    for miss in result.misses:
        account = miss.account.replace("\n", "\n    ")
        yield f"{result.suite.file.stem}, case {miss.case}, {miss.verdict}: {account}\n"


def table(results: Sequence[Result]) -> Table:
    summary = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=0)
    summary.add_column("Suite", overflow="fold")
    for heading in ["Cases", *(verdict.title() for verdict in Verdict), "Right (min)", "Wrong (max)", "Result"]:
        summary.add_column(heading, justify="right", no_wrap=True)
    for result in results:
        limits = result.suite.thresholds
        summary.add_row(
            Text(result.suite.file.stem),
            str(len(result.suite.cases)),
            *(str(result.count(verdict)) for verdict in Verdict),
            f"{result.percent(Verdict.RIGHT):.1f}% ({limits.min_right:g})",
            f"{result.percent(Verdict.WRONG):.1f}% ({limits.max_wrong:g})",
            "[green]pass" if result.passed else "[red]FAIL",
        )
    return summary
