"""A second model's opinion, for what cannot be checked by rule."""

from dataclasses import replace

from pydantic_evals.evaluators.llm_as_a_judge import GradingOutput, judge_input_output

from backend.services.errors import Refusal
from backend.services.intelligence import llm
from evals.expectations import Script, Step
from evals.playing import Observation


async def applied(judge_model: llm.Connection, script: Script, transcript: list[Observation]) -> list[Observation]:
    with llm.trying(judge_model):
        return [await _graded(step, seen) for step, seen in zip(script.steps, transcript, strict=True)]


async def _graded(step: Step, seen: Observation) -> Observation:
    if not (rubric := step.turn.rubric):
        return seen
    sources = [f"[{each.number}] {each.label}: {each.text}" for piece in seen.pieces for each in piece.sources]

    async def grade(route: llm.Route) -> GradingOutput:
        given = {"request": step.turn.ask, "sources": sources}
        return await judge_input_output(given, seen.said, rubric, route.model, route.settings)

    try:
        grading, route = await llm.attempt(step.actor, llm.Task.CHAT, grade)
    except Refusal as failure:
        return replace(seen, objection=f"the judge gave no verdict ({failure})")
    objection = "" if grading.pass_ else f"the judge objects: {grading.reason.rstrip('.')}"
    return replace(seen, objection=objection, cost=seen.cost + route.used.cost_usd)
