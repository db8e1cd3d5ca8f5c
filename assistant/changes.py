"""Gathers a model's proposing calls into one call of `propose`, so that a turn drafts all of them or none."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from pydantic_ai.messages import ModelMessage, ModelResponse, ToolReturnPart

from backend import tools
from backend.services.chat.cards import Call
from backend.tools import PROPOSE, TOOLS

NOTED = {
    "outcome": "noted",
    "note": "It joins this turn's proposal, which is checked and shown when you finish. Nothing has changed. "
    "Make any other calls now. The user is told about the proposal, so you need not mention it.",
}


def as_one(calls: Sequence[Call]) -> Call:
    steps: list[Call] = []
    options: dict[str, Any] = {}
    for call in calls:
        options |= call.arguments if call.tool == PROPOSE else {}
        steps += [step for step in tools.steps_of(call) if step not in steps]
    return Call(tool=PROPOSE, arguments=options | {"steps": [step.model_dump() for step in steps]})


def lacks_a_step(messages: Sequence[ModelMessage]) -> bool:
    """Whether a proposing call was malformed, and was never made again properly."""
    results = (part for message in messages for part in message.parts if isinstance(part, ToolReturnPart))
    noted = {result.tool_call_id for result in results if result.content == NOTED}
    owed: Counter[str] = Counter()
    for response in (message for message in messages if isinstance(message, ModelResponse)):
        calls = [call for call in response.tool_calls if call.tool_name in TOOLS and TOOLS[call.tool_name].proposes]
        owed -= Counter(call.tool_name for call in calls if call.tool_call_id in noted)
        owed |= Counter(call.tool_name for call in calls if call.tool_call_id not in noted)
    return bool(owed)
