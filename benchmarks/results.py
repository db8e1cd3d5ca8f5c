"""Collects measurements, and writes them as Markdown."""

import math
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager


class Results:
    def __init__(self) -> None:
        self._samples: dict[tuple[str, str], list[float]] = defaultdict(list)
        self.turns: list[tuple[float, str]] = []
        self.problems: list[str] = []

    def add(self, label: str, amount: float, unit: str = "ms") -> None:
        self._samples[label, unit].append(amount)

    @contextmanager
    def timing(self, label: str) -> Iterator[None]:
        started = time.perf_counter()
        yield
        self.add(label, since(started))

    def markdown(self) -> Iterator[str]:
        yield "| Measure | Runs | p50 | p95 |\n|---|--:|--:|--:|"
        for (label, unit), samples in self._samples.items():
            ranked = sorted(samples)
            p50, p95 = (_amount(ranked[math.ceil(share * len(ranked)) - 1], unit) for share in (0.5, 0.95))
            yield f"| {label} | {len(ranked)} | {p50} | {p95} |"
        yield "\nThe five slowest chat turns:\n"
        yield from (f"- {_amount(taken, 'ms')}, {turn}" for taken, turn in sorted(self.turns, reverse=True)[:5])
        yield (
            f"\n{len(self.problems)} requests were not answered:\n"
            if self.problems
            else "\nEvery request was answered."
        )
        yield from (f"- {problem}" for problem in list(dict.fromkeys(self.problems))[:20])


def since(started: float) -> float:
    return (time.perf_counter() - started) * 1000


def _amount(amount: float, unit: str) -> str:
    return f"{amount / 1000:.1f} s" if unit == "ms" and amount >= 1000 else f"{amount:.0f} {unit}"
