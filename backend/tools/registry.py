"""The allowlist. One declaration gives a tool its model schema, planner class, slash command and form."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from inspect import cleandoc
from typing import Any, get_args, get_type_hints

from backend.services.chat.cards import Answer
from backend.services.platform import iam
from backend.services.platform.iam import Action, Actor
from backend.tools.arguments import Arguments, Parameter, parameters
from backend.tools.request import Request


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    arguments: type[Arguments]
    needs: Action
    command: str  # the slash command; empty for a tool that only a model calls
    widens_to: str  # the tool for a follow-up that this one has no argument for
    suggestions: Sequence[tuple[str, Action]]
    function: Callable[[Request[Any]], Answer]

    @cached_property
    def parameters(self) -> dict[str, Parameter]:
        return {parameter.name: parameter for parameter in parameters(self.arguments)}


TOOLS: dict[str, Tool] = {}


def reads[F: Callable[[Request[Any]], Answer]](
    needs: Action, *, command: str = "", widens_to: str = "", suggest: Sequence[str | tuple[str, Action]] = ()
) -> Callable[[F], F]:
    """Declare a tool that only reads. A suggested question may need more than the tool itself does."""

    def declare(function: F) -> F:
        (arguments,) = get_args(get_type_hints(function)["request"])
        suggestions = [(each, needs) if isinstance(each, str) else each for each in suggest]
        description = " ".join(cleandoc(function.__doc__ or "").split())
        TOOLS[function.__name__] = Tool(
            function.__name__, description, arguments, needs, command, widens_to, suggestions, function
        )
        return function

    return declare


def available(actor: Actor) -> list[Tool]:
    allowed = {action for action in {tool.needs for tool in TOOLS.values()} if iam.can(actor, action)}
    return [tool for tool in TOOLS.values() if tool.needs in allowed]


def suggestions(actor: Actor, limit: int = 6) -> list[str]:
    """Questions that this person can get an answer to, each tool's best first."""
    offers = [(rank, *each) for tool in TOOLS.values() for rank, each in enumerate(tool.suggestions)]
    allowed = {action for action in {needs for _, _, needs in offers} if iam.can(actor, action)}
    return [question for _, question, needs in sorted(offers, key=lambda offer: offer[0]) if needs in allowed][:limit]
