"""Slash commands, which need no model: `/applications job:"Backend Engineer" stage:Screening -location:Berlin`."""

from typing import Any

import regex

from backend.services.chat.cards import Call
from backend.services.errors import Invalid
from backend.tools.arguments import Parameter
from backend.tools.registry import TOOLS

_ARGUMENT = regex.compile(r"(?:^|\s)(-?)([a-z_]+)[:=]")
_BOUND = regex.compile(r"(>=|<=|>|<|)\s*(\d+(?:\.\d+)?)(\+?)")
_BOUNDS = {">=": "at_least", ">": "over", "<=": "at_most", "<": "under"}


def parse(typed: str) -> Call:
    command, _, rest = typed.strip().removeprefix("/").partition(" ")
    commands = {tool.command: tool for tool in TOOLS.values() if tool.command}
    tool = commands.get(command.lower())
    if tool is None:
        raise Invalid(f"There is no /{command} command. Try {', '.join(f'/{name}' for name in commands)}.")
    unnamed, *named = _ARGUMENT.split(rest)
    arguments: dict[str, Any] = {}
    if unnamed.strip():
        required = [name for name, parameter in tool.parameters.items() if parameter.required]
        if not required:
            raise Invalid(f"Write each filter of /{command} as name:value. It takes: {', '.join(tool.parameters)}.")
        named += ["", required[0], unnamed]
    for minus, name, value in zip(named[::3], named[1::3], named[2::3], strict=True):
        if name not in tool.parameters:
            raise Invalid(f"/{command} has no “{name}”. It takes: {', '.join(tool.parameters) or 'nothing'}.")
        holder = arguments.setdefault("exclude", {}) if minus else arguments
        holder[name] = _value(tool.parameters[name], value.strip().strip('"“”').removeprefix("@"), holder.get(name))
    return Call(tool=tool.name, arguments=arguments)


def _value(parameter: Parameter, typed: str, before: Any) -> Any:
    if parameter.kind == "range":
        return (before or {}) | _range(typed)
    typed = typed.lower() if parameter.kind == "choice" else typed
    return [*(before or []), typed] if parameter.multiple else typed


def _range(typed: str) -> dict[str, float]:
    if between := regex.fullmatch(r"(\d+)\s*(?:-|\.\.)\s*(\d+)", typed):
        return {"at_least": float(between[1]), "at_most": float(between[2])}
    bound = _BOUND.fullmatch(typed)
    if bound is None:
        raise Invalid(f"Write “{typed}” like 5, 5+, >5, <=5 or 3-5.")
    sign, amount = ">=" if bound[3] else bound[1], float(bound[2])
    return {_BOUNDS[sign]: amount} if sign else {"at_least": amount, "at_most": amount}
