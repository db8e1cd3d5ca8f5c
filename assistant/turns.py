"""One turn of the chat, from question to stored answer, with its AiRun closed however it ends."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Annotated, Any
from uuid import UUID

from django.db import transaction
from pydantic import AfterValidator, ConfigDict, Field
from pydantic_ai.exceptions import AgentRunError
from pydantic_ai.usage import RunUsage

from assistant import language_model, planner
from assistant.agent import PROMPT_VERSION, Workspace, agent, toolset
from assistant.planner.context import Context, Mention, OpenRecord
from assistant.planner.model import NAME, PlannerModel, Unsure
from backend import tools
from backend.services.chat import conversations
from backend.services.chat.cards import Answer, Call, storable
from backend.services.chat.conversations import TurnRecord
from backend.services.errors import Invalid, Refusal
from backend.services.intelligence import llm
from backend.services.intelligence.llm import ModelKind, Producer
from backend.services.platform import audit, iam
from backend.services.platform.iam import Action, Actor
from backend.services.records import Record
from backend.services.threads import in_thread

MAX_QUESTION = 20_000
_TURNS_REMEMBERED = 4
_COMMAND = Producer(kind=ModelKind.COMMAND, name="Command")
logger = logging.getLogger(__name__)

type Listener = Callable[[str, Any], None]
"""Hears each event of a turn as it happens: "start", "card" and "text"."""


def _askable(question: str) -> str:
    question = storable(question).strip()
    if not question:
        raise ValueError("Type a question first")
    if len(question) > MAX_QUESTION:
        raise ValueError(f"A question can have at most {MAX_QUESTION:,} characters, so shorten this one")
    return question


class Question(Record):
    model_config = ConfigDict(extra="forbid")

    question: Annotated[str, AfterValidator(_askable)]
    conversation_id: UUID | None = None
    screen_context: OpenRecord | None = Field(default=None, description="The record that is open on screen.")
    mentions: list[Mention] = Field(default=[], max_length=20)
    call: Call | None = Field(default=None, description="Run exactly this, as a chip or a choice does.")
    use_language_model: bool = False


async def ask(actor: Actor, question: Question, listener: Listener = lambda *_: None) -> TurnRecord:
    turn = _Turn(actor, question, listener)
    opening = asyncio.ensure_future(in_thread(turn.open))
    steps: list[asyncio.Future[Any]] = [opening]
    try:
        await asyncio.shield(opening)
        steps.append(closing := asyncio.ensure_future(in_thread(turn.close, await turn.answer())))
        return await asyncio.shield(closing)
    except asyncio.CancelledError:
        await asyncio.wait(steps)  # a run that was closed meanwhile keeps its outcome
        if not opening.exception():
            await asyncio.shield(in_thread(turn.abandon, "cancelled"))
        raise
    except Exception as error:
        if not opening.exception():
            await in_thread(turn.abandon, "failed", type(error).__name__)
        raise


class _Turn:
    def __init__(self, actor: Actor, question: Question, listener: Listener) -> None:
        self.actor, self.asked, self.tell = actor, question, listener
        self.started = time.perf_counter()
        self.is_command = bool(question.call) or question.question.startswith("/")
        self.planner = Producer(kind=ModelKind.PLANNER, name=NAME, prompt_version=planner.version())
        self.producer = _COMMAND if self.is_command else self.planner
        self.confidence: float | None = None
        self.usage, self.error = RunUsage(), ""

    def open(self) -> None:
        asked, turns = self.asked, []
        if asked.use_language_model and not llm.local_model_name():
            raise Invalid("No language model is set up. An admin can add one with TALENTFLOW_MODEL.")
        with audit.outlasting(), transaction.atomic():
            iam.require(self.actor, Action.CHAT)
            if asked.conversation_id:
                turns = conversations.resume(self.actor, asked.conversation_id, turns=_TURNS_REMEMBERED)
            self.conversation_id = asked.conversation_id or conversations.start(self.actor, asked.question)
            self.run_id = llm.open_run(self.actor, self.producer)
        self.context = Context(turns, asked.screen_context, asked.mentions)
        self.workspace = Workspace(self.actor.as_assistant(self.run_id), lambda card: self.tell("card", card))

    async def answer(self) -> Answer:
        self.tell("start", {"conversation_id": self.conversation_id, "ai_run_id": self.run_id})
        answer = await (self._command() if self.is_command else self._climb())
        if self.producer.kind != ModelKind.LANGUAGE_MODEL:
            self._write(answer.text)
        return answer

    def close(self, answer: Answer) -> TurnRecord:
        with transaction.atomic():
            self._close_run(answer.outcome)
            return conversations.add_turn(
                self.actor,
                self.conversation_id,
                question=self.asked.question,
                answer=answer,
                call=self.workspace.last_call(),
                ai_run_id=self.run_id,
                produced_by=self.producer,
            )

    def abandon(self, outcome: str, error: str = "") -> None:
        self.error = error
        self._close_run(outcome)

    async def _command(self) -> Answer:
        try:
            return await self.workspace.call(self.asked.call or tools.parse_command(self.asked.question))
        except Refusal as refusal:
            return tools.reply_to(refusal)

    async def _climb(self) -> Answer:
        """The planner, then the language model if there is one, then the planner's last word if that fails."""
        model = llm.local_model_name()
        if not self.asked.use_language_model:
            try:
                return await self._plan(defers=bool(model))
            except Unsure:
                pass
        try:
            return await self._consult(model or "")
        except (AgentRunError, OSError) as error:
            logger.warning("The language model failed: %s", type(error).__name__)
            self.error = f"{model} failed: {type(error).__name__}"
        answer = await self._plan(defers=False)
        return answer.model_copy(update={"text": f"The language model gave no answer. {answer.text}"})

    async def _plan(self, *, defers: bool) -> Answer:
        self.producer = self.planner
        model = PlannerModel(self.workspace.actor, self.context, defers=defers)
        # The planner is offered every tool, so that one which the asker may not use is refused by name and logged.
        await agent.run(self.asked.question, model=model, deps=self.workspace, toolsets=[toolset])
        self.confidence = model.plan.confidence if model.plan else None
        return self.workspace.answers[-1][1]

    async def _consult(self, model: str) -> Answer:
        self.producer = Producer(kind=ModelKind.LANGUAGE_MODEL, name=model, prompt_version=PROMPT_VERSION)
        text = await language_model.reply(
            model, self.asked.question, self.context, self.workspace, self.usage, self._write
        )
        answers = [answer for _, answer in self.workspace.answers]
        # Its prose can name any record that it was told of, in this turn or an earlier one.
        about = list({ref.id: ref for each in [*self.context.turns, *answers] for ref in each.refs()}.values())
        if not answers:  # nothing was looked up, so nothing was answered
            return Answer(outcome="unsupported", text=text, about=about)
        cards = [card for each in answers for card in each.cards]
        return answers[-1].model_copy(update={"text": text, "cards": cards, "about": about})

    def _write(self, text: str) -> None:
        self.tell("text", {"delta": text})

    def _close_run(self, outcome: str) -> None:
        llm.close_run(
            self.actor,
            self.run_id,
            producer=self.producer,
            outcome=outcome,
            latency_ms=round((time.perf_counter() - self.started) * 1000),
            confidence=self.confidence,
            usage=llm.Usage(input_tokens=self.usage.input_tokens, output_tokens=self.usage.output_tokens),
            tool_calls=self.workspace.calls,
            candidate_ids={pk for _, answer in self.workspace.answers for pk in answer.candidate_ids()},
            error=self.error,
        )
