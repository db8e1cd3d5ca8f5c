"""Saying what the assistant can and cannot do."""

from typing import Annotated, Literal

from pydantic import Field

from backend.services.chat.cards import Answer, Call, Choice, ChoicesCard, Outcome
from backend.services.platform.iam import Action, Actor
from backend.tools import registry, replies
from backend.tools.arguments import Arguments, Names, Said, Says
from backend.tools.registry import reads
from backend.tools.request import Request

type Reason = Literal["change", "reserved", "off_topic", "condition", "unsure"]
_DECLINED: dict[Reason, tuple[Outcome, str]] = {
    "change": (
        "unsupported",
        "I can look things up, but I can't change or send anything, so nothing has been changed. "
        "Records change through imports, and users in the admin.",
    ),
    "reserved": (
        "refused",
        "I don't merge or erase people, decide offers, pick people to reject or run queries. Those are for a person.",
    ),
    "off_topic": ("unsupported", "I can't answer that. I can find, count and break down hiring records."),
    "condition": ("unsupported", "I can't work out “{about}”, and an answer that ignored it would mislead you."),
    "unsure": ("clarify", "I'm not sure what you mean. Could you put it another way?"),
}


class Decline(Arguments):
    reason: Annotated[Reason, Says("choice", "Reason", cosmetic=True)] = "unsure"
    about: Annotated[Said | None, Field(description="The condition that no tool can filter by.")] = None
    candidate: Annotated[Names, Says("candidate", "Candidate", "")] = []
    instead: Call | None = Field(default=None, description="The nearest thing that can be done.")


class Help(Arguments):
    remark: Annotated[Literal["greeting", "thanks"] | None, Says("choice", "Remark", cosmetic=True)] = None


@reads(Action.CHAT, command="help", suggest=["What can you do?"])
def explain_abilities(request: Request[Help]) -> Answer:
    """Tell the user what they can ask."""
    if request.arguments.remark == "thanks":
        return Answer(text="You're welcome.")
    commands = [f"/{tool.command}" for tool in registry.available(request.actor) if tool.command]
    text = (
        "Ask me about your hiring in your own words, then follow up to narrow the answer down. "
        f"I show only what your role may see. These commands work too: {replies.listed(commands)}."
    )
    greeting = f"Hello, {request.actor.name}. " if request.arguments.remark else ""
    return Answer(text=greeting + text, cards=[_things_to_try(request.actor, 10)])


@reads(Action.CHAT)
def decline(request: Request[Decline]) -> Answer:
    """Say that a request cannot be met. Use it sooner than drop a condition that no tool takes."""
    asked = request.arguments
    outcome, text = _DECLINED[asked.reason]
    card = _things_to_try(request.actor, 3)
    if asked.instead and (tool := registry.TOOLS.get(asked.instead.tool)):
        label = "Answer without that condition" if asked.reason == "condition" else "Use my best guess"
        card = ChoicesCard(
            title="Instead", choices=[Choice(label=label, detail=_spelt_out(tool, asked.instead), call=asked.instead)]
        )
    return Answer(outcome=outcome, text=text.format(about=asked.about or "that"), cards=[card])


def _spelt_out(tool: registry.Tool, call: Call) -> str:
    """As "Applications · Stage: Offer · not Location: Berlin", with nothing looked up yet."""
    parts = [replies.capitalised(tool.command.replace("-", " "))]
    excluded = call.arguments.get("exclude")
    for prefix, arguments in (("", call.arguments), ("not ", excluded if isinstance(excluded, dict) else {})):
        for name in filter(tool.parameters.__contains__, arguments):
            value = arguments[name]
            if isinstance(value, dict):
                value = [f"{bound.replace('_', ' ')} {amount}".removesuffix(".0") for bound, amount in value.items()]
            shown = ", ".join(map(str, value)) if isinstance(value, list) else "yes" if value is True else value
            parts.append(f"{prefix}{tool.parameters[name].label}: {shown}")
    return " · ".join(parts)


def _things_to_try(actor: Actor, limit: int) -> ChoicesCard:
    return ChoicesCard(title="Try asking", choices=[Choice(label=each) for each in registry.suggestions(actor, limit)])
