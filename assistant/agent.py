"""One agent and one toolset, whichever model drives them."""

import hashlib
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib.resources import files
from typing import Any

from pydantic_ai import Agent, FunctionToolset, RunContext, Tool

from backend import tools
from backend.services.chat.cards import Answer, Call, Card, ProposalCard, RecordCard, TableCard, WorklistCard
from backend.services.intelligence.llm import ToolCallRecord
from backend.services.platform.iam import Actor
from backend.services.threads import in_thread

_PROMPT = files("prompts").joinpath("assistant.md").read_text(encoding="utf-8")
PROMPT_VERSION = hashlib.sha256(_PROMPT.encode()).hexdigest()[:12]
_ROWS_FOR_A_MODEL = 10
_AWAITS_A_PERSON = (
    "Nothing has changed. It awaits a person, who must press the button on its card: you cannot confirm it, and nor "
    "can a typed yes. Do not say that it is done. To correct it, call `propose` with `replaces` set to its id."
)


@dataclass
class Workspace:
    """One turn's tool calls. The actor comes from here, and never from a model."""

    actor: Actor
    show: Callable[[Card], None]
    calls: list[ToolCallRecord] = field(default_factory=list)
    answers: list[tuple[Call, Answer]] = field(default_factory=list)

    async def call(self, call: Call) -> Answer:
        started = time.perf_counter()
        answer = await in_thread(tools.answer, self.actor, call)
        latency_ms = round((time.perf_counter() - started) * 1000)
        self.calls.append(
            ToolCallRecord(**dict(call), outcome=answer.outcome, total=answer.total, latency_ms=latency_ms)
        )
        self.answers.append((call, answer))
        for card in answer.cards:
            self.show(card)
        return answer

    def last_call(self) -> Call | None:
        """What a follow-up builds on. After a proposal, that is the call which replaces it."""
        if not self.answers:
            return None
        call, answer = self.answers[-1]
        return answer.cards[0].call if answer.outcome == "proposed" else tools.tidied(call)


def instructions(actor: Actor) -> str:
    return _PROMPT.format(name=actor.name, today=f"{actor.today():%A %d %B %Y}", time_zone=actor.time_zone)


def for_a_model(answer: Answer) -> dict[str, Any]:
    """A little of an answer: the screen gets the rest."""
    summary = answer.model_dump(include={"outcome", "text", "total", "value", "groups"}, exclude_none=True)
    for card in answer.cards:
        if isinstance(card, TableCard):
            summary["first_rows"] = [row.cells for row in card.rows[:_ROWS_FOR_A_MODEL]]
        elif isinstance(card, RecordCard):
            summary["facts"] = [[fact.label, fact.value] for fact in card.facts]
            summary["entries"] = [[e.when, e.title, e.detail] for section in card.sections for e in section.entries]
        elif isinstance(card, ProposalCard):
            summary["proposal"] = {"id": str(card.id), "state": card.state}
            if card.state in ("draft", "awaiting"):
                summary["proposal"]["note"] = _AWAITS_A_PERSON
        elif isinstance(card, WorklistCard):
            summary["work"] = {
                group.title: [[item.title, item.reason] for item in group.items[:_ROWS_FOR_A_MODEL]]
                for group in card.groups
            }
    return summary


def _offered(tool: tools.Tool) -> Tool[Workspace]:
    async def call(context: RunContext[Workspace], /, **arguments: Any) -> dict[str, Any]:
        return for_a_model(await context.deps.call(Call(tool=tool.name, arguments=arguments)))

    schema = tool.arguments.model_json_schema()
    return Tool.from_schema(call, tool.name, tool.description, schema, takes_ctx=True, sequential=True)


toolset = FunctionToolset[Workspace]([_offered(tool) for tool in tools.TOOLS.values()])
agent = Agent(deps_type=Workspace, name="assistant")
