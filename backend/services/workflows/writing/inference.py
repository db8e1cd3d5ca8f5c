"""One structured request to a language model, under an AiRun of its own."""

import asyncio
import json
import time
from collections.abc import Callable
from itertools import count
from uuid import UUID

from backend.services.chat.cards import WritingCard
from backend.services.errors import Invalid, Refusal
from backend.services.intelligence import llm
from backend.services.threads import in_thread
from backend.services.workflows.writing import composing
from backend.services.workflows.writing.dossiers import Dossier
from backend.services.workflows.writing.outlines import Draft, draft_of

REPORT_EVERY_SECONDS = 1.5
LONGEST_SECONDS = 600  # a server that trickles its reply never times out

type Report = Callable[[str, int], None]
"""Shows a step and a percentage. It raises once the work has been cancelled."""


def written(dossier: Dossier, report: Report) -> WritingCard:
    inference = _Inference(dossier)
    try:
        draft, route = asyncio.run(inference.watched(report))
        assert inference.run_id
        card = composing.from_a_draft(dossier, draft, route.producer.name, inference.run_id)
    except Refusal as refusal:
        inference.close("failed", str(refusal))
        raise
    except BaseException as error:
        inference.close(*(("cancelled", "") if inference.was_cancelled else ("failed", type(error).__name__)))
        raise
    inference.close("answered", " ".join(f"Dropped a statement. {reason}" for reason in card.dropped))
    return card


def _brief(dossier: Dossier) -> str:
    """As JSON, out of whose strings no note can break to pose as an instruction."""
    sources = [{"number": each.number, "about": each.label, "data": each.text} for each in dossier.sources if each.ref]
    request = [{"number": each.number, "text": each.text} for each in dossier.sources if not each.ref]
    people = [person.record.name for person in dossier.people]
    return json.dumps({"candidates": people, "request": request, "sources": sources}, ensure_ascii=False)


class _Inference:
    def __init__(self, dossier: Dossier) -> None:
        self.dossier, self.actor, self.task = dossier, dossier.actor, llm.Task(dossier.commission.genre)
        self.routes: list[llm.Route] = []
        self.run_id: UUID | None = None
        self.started, self.was_cancelled = time.perf_counter(), False

    async def watched(self, report: Report) -> tuple[Draft, llm.Route]:
        """Leaving early ends the event loop, which hangs up on the model."""
        asking = asyncio.ensure_future(llm.attempt(self.actor, self.task, self._ask))
        for ticks in count(1):
            if (await asyncio.wait([asking], timeout=REPORT_EVERY_SECONDS))[0]:
                break
            if time.perf_counter() - self.started > LONGEST_SECONDS:
                raise Invalid(f"The language model had not finished after {LONGEST_SECONDS // 60} minutes.")
            step = f"{self.routes[-1].producer.name} is writing" if self.routes else "Calling the language model"
            try:  # Nobody knows how much is left, so the bar only slows down.
                await asyncio.to_thread(report, step, int(95 - 85 * 0.93**ticks))
            except Exception:
                self.was_cancelled = True
                raise
        return asking.result()

    def close(self, outcome: str, error: str) -> None:
        if self.run_id:
            llm.close_run(
                self.actor,
                self.run_id,
                producer=self.routes[-1].producer,
                outcome=outcome,
                latency_ms=round((time.perf_counter() - self.started) * 1000),
                confidence=None,
                usage=sum((route.used for route in self.routes), llm.Usage()),
                tool_calls=[],
                candidate_ids=self.dossier.commission.candidate_ids,
                error=error,
            )

    async def _ask(self, route: llm.Route) -> Draft:
        from pydantic_ai import Agent, NativeOutput, ToolOutput  # slow to import, and many installations have no model

        self.routes.append(route)
        self.run_id = self.run_id or await in_thread(llm.open_run, self.actor, route.producer, self.task)
        shape = draft_of(self.dossier.commission.genre)
        # A server that can hold its model to a schema gets valid answers even out of a small one.
        output = NativeOutput(shape) if route.model.profile.get("supports_json_schema_output") else ToolOutput(shape)
        agent: Agent[None, Draft] = Agent(
            route.model, output_type=output, instructions=route.prompt.format(), retries=0
        )
        return (await agent.run(_brief(self.dossier), model_settings=route.settings)).output
