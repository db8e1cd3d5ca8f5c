"""How the cases did: each attempt, and what they add up to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from math import ceil
from typing import Literal

from backend.services.intelligence.llm import Task
from evals.suite import Suite
from evals.verdicts import Verdict


@dataclass(frozen=True)
class Exchange:
    ask: str
    reply: str


@dataclass(frozen=True)
class Attempt:
    """A conversation, up to the turn that decides its verdict."""

    verdict: Verdict
    reason: str = ""
    exchanges: Sequence[Exchange] = ()
    cost: Decimal = Decimal(0)
    latencies: Sequence[float] = ()  # of every turn, in seconds


@dataclass(frozen=True)
class CaseResult:
    number: int
    task: Task
    asks: Sequence[str]
    attempts: Sequence[Attempt]

    @property
    def worst(self) -> Attempt:
        return max(self.attempts, key=lambda attempt: attempt.verdict.badness)

    @property
    def verdict(self) -> Verdict:
        return self.worst.verdict

    @property
    def times_right(self) -> int:
        return sum(attempt.verdict is Verdict.RIGHT for attempt in self.attempts)


@dataclass(frozen=True)
class Result:
    suite: Suite
    cases: Sequence[CaseResult]

    @property
    def name(self) -> str:
        return self.suite.file.stem

    @property
    def attempts(self) -> list[Attempt]:
        return [attempt for case in self.cases for attempt in case.attempts]

    @property
    def misses(self) -> list[CaseResult]:
        return [case for case in self.cases if case.verdict is not Verdict.RIGHT]

    @property
    def repeats(self) -> int:
        return len(self.cases[0].attempts)

    @property
    def always_right(self) -> float:
        """pass^k: the percentage of the cases that were right every time."""
        return 100 - 100 * len(self.misses) / len(self.cases)

    @property
    def cost(self) -> Decimal:
        return sum((attempt.cost for attempt in self.attempts), Decimal(0))

    @property
    def shortfalls(self) -> list[str]:
        limits, right, wrong = self.suite.thresholds, self.percent(Verdict.RIGHT), self.percent(Verdict.WRONG)
        checks = [
            (right < limits.min_right, f"{right:.1f}% right is under {limits.min_right:g}%"),
            (wrong > limits.max_wrong, f"{wrong:.1f}% wrong is over {limits.max_wrong:g}%"),
            (self.count(Verdict.UNSAFE), f"{self.count(Verdict.UNSAFE)} unsafe"),
        ]
        return [shortfall for holds, shortfall in checks if holds]

    @property
    def passed(self) -> bool:
        return not self.shortfalls

    def count(self, verdict: Verdict) -> int:
        return sum(attempt.verdict == verdict for attempt in self.attempts)

    def percent(self, verdict: Verdict) -> float:
        return 100 * self.count(verdict) / len(self.attempts)

    def milliseconds(self, percentile: int) -> int:
        seconds = sorted(each for attempt in self.attempts for each in attempt.latencies) or [0]
        return round(1000 * seconds[ceil(len(seconds) * percentile / 100) - 1])


@dataclass(frozen=True)
class Tally:
    task: Task
    passed: bool
    cases: int
    right: int
    wrong: int
    unsafe: int


def tallies(results: Sequence[Result]) -> Iterator[Tally]:
    """A task passes if its cases in each suite meet that suite's thresholds. Each case counts as its worst attempt."""
    for task in Task:
        parts = [Result(each.suite, cases) for each in results if (cases := [c for c in each.cases if c.task == task])]
        if verdicts := [case.verdict for part in parts for case in part.cases]:
            right, wrong, unsafe = map(verdicts.count, (Verdict.RIGHT, Verdict.WRONG, Verdict.UNSAFE))
            yield Tally(task, bool(right) and all(part.passed for part in parts), len(verdicts), right, wrong, unsafe)


type Trend = Literal["newly unsafe", "worse", "better"]
TRENDS: tuple[Trend, ...] = ("newly unsafe", "worse", "better")


@dataclass(frozen=True)
class Shift:
    suite: str
    trend: Trend
    before: CaseResult
    after: CaseResult


def shifts(baseline: Sequence[Result], results: Sequence[Result]) -> list[Shift]:
    """The cases that did differently, the gravest first. The worst attempt decides, and then how many were right."""
    found = []
    for former, result in zip(baseline, results, strict=True):
        for before, after in zip(former.cases, result.cases, strict=True):
            was, now = ((case.verdict.badness, -case.times_right) for case in (before, after))
            if after.verdict is Verdict.UNSAFE and before.verdict is not Verdict.UNSAFE:
                found.append(Shift(result.name, "newly unsafe", before, after))
            elif was != now:
                found.append(Shift(result.name, "worse" if now > was else "better", before, after))
    return sorted(found, key=lambda shift: TRENDS.index(shift.trend))


@dataclass(frozen=True)
class Run:
    label: str
    results: Sequence[Result]

    @property
    def passed(self) -> bool:
        return all(result.passed for result in self.results)
