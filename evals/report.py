"""Results as the terminal, a browser and a CI server show them."""

from collections.abc import Iterator, Sequence
from importlib.resources import files
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import jinja2
import regex
from django.utils import timezone
from rich import box
from rich.table import Table
from rich.text import Text

from evals.results import TRENDS, CaseResult, Result, Run, Shift, shifts
from evals.verdicts import Verdict

_NOT_IN_XML = regex.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def misses(result: Result) -> Iterator[str]:
    for case in result.misses:
        yield f"{result.name}, case {case.number}, {_standing(case)}: {_account(case)}".replace("\n", "\n    ") + "\n"


def table(run: Run) -> Table:
    summary = Table(title=Text(run.label), title_justify="left", box=box.SIMPLE_HEAD, show_edge=False, padding=0)
    rows = [_figures(result) for result in run.results]
    summary.add_column("Suite", no_wrap=True)
    for heading in [*rows[0], "Result"]:
        summary.add_column(heading, justify="right", no_wrap=True)
    for result, figures in zip(run.results, rows, strict=True):
        summary.add_row(Text(result.name), *figures.values(), "[green]pass" if result.passed else "[red]FAIL")
    return summary


def comparison(baseline: Run, run: Run) -> Iterator[str]:
    found = shifts(baseline.results, run.results)
    for each in found:
        change = f"{_standing(each.before)} → {_standing(each.after)}"
        yield f"{each.trend}: {each.suite}, case {each.after.number}, {change}: {_asks(each.after.asks)}"
    yield f"Against {baseline.label}: {_trends(found)}."


def html(run: Run, baseline: Run | None = None) -> str:
    page = jinja2.Environment(autoescape=True, trim_blocks=True, undefined=jinja2.StrictUndefined).from_string(
        files("evals").joinpath("report.html").read_text(encoding="utf-8")
    )
    found = shifts(baseline.results, run.results) if baseline else []
    helpers = {"figures": _figures, "standing": _standing, "asks": _asks}
    return page.render(run=run, baseline=baseline, shifts=found, trends=_trends(found), now=timezone.now(), **helpers)


def junit(run: Run) -> str:
    """It fails exactly when the command does: in a suite that meets its thresholds, a miss is only skipped."""
    root = Element("testsuites", name=run.label)
    for result in run.results:
        suite = SubElement(root, "testsuite", name=result.name)
        for case in result.cases:
            seconds = sum(each for attempt in case.attempts for each in attempt.latencies)
            name = f"case {case.number}: {case.asks[0][:200]}"
            test = SubElement(suite, "testcase", classname=result.name, name=name, time=f"{seconds:.3f}")
            if case.verdict is not Verdict.RIGHT:
                kind = "skipped" if result.passed else "failure"
                SubElement(test, kind, message=_standing(case)).text = _account(case)
        counts = {"tests": "testcase", "failures": "*/failure", "skipped": "*/skipped", "errors": "*/error"}
        suite.attrib |= {name: str(len(suite.findall(path))) for name, path in counts.items()}
    indent(root)
    return _NOT_IN_XML.sub("", tostring(root, encoding="unicode", xml_declaration=True))


def _figures(result: Result) -> dict[str, str]:
    limits = result.suite.thresholds
    return {
        "Cases": str(len(result.cases)),
        **{verdict.title(): str(result.count(verdict)) for verdict in Verdict},
        "Right (min)": f"{result.percent(Verdict.RIGHT):.1f}% ({limits.min_right:g})",
        "Wrong (max)": f"{result.percent(Verdict.WRONG):.1f}% ({limits.max_wrong:g})",
        **({f"pass^{result.repeats}": f"{result.always_right:.1f}%"} if result.repeats > 1 else {}),
        "p50 ms": f"{result.milliseconds(50):,}",
        "p95 ms": f"{result.milliseconds(95):,}",
        "Cost": f"${result.cost:.4f}" if result.cost else "$0",
    }


def _standing(case: CaseResult) -> str:
    varies = 0 < case.times_right < len(case.attempts)
    return f"{case.verdict} (right {case.times_right} of {len(case.attempts)} times)" if varies else case.verdict.value


def _asks(asks: Sequence[str]) -> str:
    return " then ".join(f"“{ask}”" for ask in asks)


def _account(case: CaseResult) -> str:
    exchanges = case.worst.exchanges
    reply = [f"Reply: {exchange.reply}" for exchange in exchanges[-1:]]
    return "\n".join([_asks([each.ask for each in exchanges] or case.asks), *reply, f"But {case.worst.reason}."])


def _trends(found: Sequence[Shift]) -> str:
    return ", ".join(f"{sum(each.trend == trend for each in found)} {trend}" for trend in reversed(TRENDS))
