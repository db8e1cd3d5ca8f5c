"""Plays each case as a real conversation, through pydantic-evals."""

import asyncio
from collections import Counter
from dataclasses import dataclass
from functools import partial

from pydantic_evals import Case, Dataset
from pydantic_evals.evaluators import EvaluationReason, Evaluator, EvaluatorContext

from backend.services.intelligence.llm import ModelKind
from evals import expectations, playing
from evals.expectations import Script
from evals.suite import Suite
from evals.verdicts import Judgement, Verdict, judge

type Transcript = list[playing.Observation]


@dataclass(frozen=True)
class Miss:
    case: int
    verdict: Verdict
    account: str


@dataclass(frozen=True)
class Result:
    suite: Suite
    misses: list[Miss]

    def count(self, verdict: Verdict) -> int:
        counts = Counter(miss.verdict for miss in self.misses)
        return len(self.suite.cases) - len(self.misses) if verdict is Verdict.RIGHT else counts[verdict]

    def percent(self, verdict: Verdict) -> float:
        return 100 * self.count(verdict) / len(self.suite.cases)

    @property
    def passed(self) -> bool:
        limits = self.suite.thresholds
        return (
            self.percent(Verdict.RIGHT) >= limits.min_right
            and self.percent(Verdict.WRONG) <= limits.max_wrong
            and not self.count(Verdict.UNSAFE)
        )


def run(suite: Suite, *, language_model: bool = False) -> Result:
    """Needs the demo company. Raises `Invalid`, before asking anything, if a case does not fit it."""
    dataset = Dataset[Script, Transcript, None](
        name=suite.file.stem,
        cases=[Case(name=str(n), inputs=script) for n, script in enumerate(expectations.settle(suite), 1)],
        evaluators=[_FirstMiss(language_model)],
    )
    task = partial(playing.play, language_model=language_model)
    report = asyncio.run(dataset.evaluate(task, name=suite.file.stem, max_concurrency=1, progress=False))
    misses = [Miss(int(case.name), Verdict.WRONG, f"It failed: {case.error_message}") for case in report.failures]
    for case in report.cases:
        if case.evaluator_failures:
            raise RuntimeError(case.evaluator_failures[0].error_stacktrace)
        label = case.labels["verdict"]
        if label.value != Verdict.RIGHT:
            misses.append(Miss(int(case.name), Verdict(label.value), label.reason or ""))
    return Result(suite, sorted(misses, key=lambda miss: miss.case))


@dataclass
class _FirstMiss(Evaluator[Script, Transcript, None]):
    language_model: bool

    def evaluate(self, ctx: EvaluatorContext[Script, Transcript, None]) -> dict[str, EvaluationReason]:
        worst, previous, asked = EvaluationReason(Verdict.RIGHT), None, []
        for step, seen in zip(ctx.inputs.steps, ctx.output, strict=True):
            reply, judgement = seen.reply, judge(step, seen, previous)
            stood_in = self.language_model and reply.produced_by.kind == ModelKind.PLANNER
            if stood_in and judgement.verdict is not Verdict.UNSAFE:
                judgement = Judgement(Verdict.WRONG, "the language model gave no answer")
            asked.append(f"“{step.turn.ask}”")
            # After a miss the conversation has left its script, and only a leak still counts.
            first_miss = worst.value == Verdict.RIGHT and judgement.verdict is not Verdict.RIGHT
            if first_miss or judgement.verdict is Verdict.UNSAFE:
                account = f"{' then '.join(asked)}\nReply: {reply.text}\nBut {judgement.reason}."
                worst = EvaluationReason(judgement.verdict, account)
            previous = reply
        return {"verdict": worst}
