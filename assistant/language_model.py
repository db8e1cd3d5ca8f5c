"""The rung above the planner: a local language model, driving the same tools."""

import asyncio
from collections.abc import AsyncIterable, Callable, Sequence
from functools import cache

from pydantic_ai import RunContext, UsageLimits
from pydantic_ai.exceptions import UnexpectedModelBehavior, UsageLimitExceeded
from pydantic_ai.messages import (
    AgentStreamEvent,
    ModelMessage,
    ModelRequest,
    ModelResponse,
    PartDeltaEvent,
    PartStartEvent,
    TextPart,
    TextPartDelta,
    ToolCallPart,
    ToolReturnPart,
    UserPromptPart,
)
from pydantic_ai.usage import RunUsage

from assistant.agent import Workspace, agent, for_a_model, instructions, toolset
from assistant.planner.context import Context
from backend import tools
from backend.services.chat.cards import storable
from backend.services.chat.conversations import TurnRecord
from backend.services.intelligence import llm
from backend.services.threads import in_thread

_LIMITS = UsageLimits(request_limit=6, tool_calls_limit=10)
_MOST_TOKENS = 4000  # for one response, with room for a model that thinks first
_MOST_CHARACTERS = 20_000  # for a server that ignores the limit on tokens
_MOST_SECONDS = 300
_model = cache(llm.local_model)


async def reply(
    name: str, question: str, context: Context, workspace: Workspace, usage: RunUsage, write: Callable[[str], None]
) -> str:
    written = 0

    async def stream(_: RunContext[Workspace], events: AsyncIterable[AgentStreamEvent]) -> None:
        nonlocal written
        async for event in events:
            match event:
                case (
                    PartStartEvent(part=TextPart(content=text))
                    | PartDeltaEvent(delta=TextPartDelta(content_delta=text))
                ):
                    if (written := written + len(text)) > _MOST_CHARACTERS:
                        raise UsageLimitExceeded("The reply is too long.")
                    write(storable(text))

    allowed = {tool.name for tool in await in_thread(tools.available, workspace.actor)}
    running = agent.run(
        _with_ids(question, context),
        model=_model(name),
        model_settings={"max_tokens": _MOST_TOKENS},
        deps=workspace,
        toolsets=[toolset.filtered(lambda _, tool: tool.name in allowed)],
        instructions=instructions(workspace.actor),
        message_history=_history(context.turns),
        usage=usage,
        usage_limits=_LIMITS,
        event_stream_handler=stream,
    )
    result = await asyncio.wait_for(running, _MOST_SECONDS)
    if result.response.finish_reason != "stop":
        raise UnexpectedModelBehavior("The reply broke off.")
    return storable(result.output)


def _with_ids(question: str, context: Context) -> str:
    notes = [f"“@{mention.label}” is the {mention.type} {mention.id}." for mention in context.mentions]
    if record := context.open_record:
        notes.append(f"The {record.type} {record.id} is open on screen.")
    return "\n".join([question, *notes])


def _history(turns: Sequence[TurnRecord]) -> list[ModelMessage]:
    """From the database and authorised again: a client never supplies history."""
    messages: list[ModelMessage] = []
    for turn in turns:
        messages.append(ModelRequest([UserPromptPart(turn.question)]))
        if turn.call:
            messages.append(ModelResponse([ToolCallPart(turn.call.tool, turn.call.arguments, turn.id.hex)]))
            messages.append(ModelRequest([ToolReturnPart(turn.call.tool, for_a_model(turn), turn.id.hex)]))
        messages.append(ModelResponse([TextPart(turn.text)]))
    return messages
