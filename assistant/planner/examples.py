"""Expands the phrasings in `prompts/examples/` into labelled sentences. docs/assistant.md gives their notation."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from importlib.resources import files

import regex

from assistant.planner.sentence import Token, placeholder, tokenise
from backend.tools import TOOLS

FOLLOW_UP = "follow_up"
_COMPARISONS = {">=": "at_least", ">": "over", "<=": "at_most", "<": "under", "=": "exactly"}
_INNERMOST = regex.compile(r"\(([^()]*)\)")
_FRAGMENT = regex.compile(r"\$([a-z_]+)")
_PART = regex.compile(r"\{[^}]*\}|\[[^\]]*\]|[~*^]|[^{\[~*^]+")
_SLOT = regex.compile(
    r"\{(?P<not>!)?(?P<argument>\w+)(?P<comparison>[<>]=?|=)?(?:/(?P<kind>\w+))?(?::(?P<word>\w+))?\}"
)


class Part(StrEnum):
    """What a word does in a request."""

    CORE = "core"
    ASIDE = "aside"  # chatter that can be ignored
    CONDITION = "condition"  # something that no argument takes


@dataclass(frozen=True)
class Role:
    argument: str
    negated: bool
    comparison: str
    word: str  # what was said, where the example fixes it


@dataclass
class Example:
    intent: str
    tokens: list[Token] = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)
    roles: dict[int, Role] = field(default_factory=dict)
    choices: dict[str, str] = field(default_factory=dict)
    open_ended: bool = False  # about anything at all, so its words teach nothing about requests


def source() -> str:
    folder = files("prompts") / "examples"
    return "\n".join(file.read_text(encoding="utf-8") for file in sorted(folder.iterdir(), key=lambda f: f.name))


class Grammar:
    def __init__(self, source: str) -> None:
        self.sections: dict[str, list[str]] = {}
        self.sizes: dict[str, int] = {}
        lines: list[str] = []
        for line in map(str.strip, source.splitlines()):
            if heading := regex.fullmatch(r"## (\w+)(?: (\d+))?", line):
                lines = self.sections.setdefault(heading[1], [])
                self.sizes |= {heading[1]: int(heading[2])} if heading[2] else {}
            elif weighted := regex.fullmatch(r"(\d+)x (.*)", line):
                lines += [weighted[2]] * int(weighted[1])
            elif line and not line.startswith("#"):
                lines.append(line)
        self._kinds = {
            name: parameter.says.unit or parameter.kind.replace("integer", "number")
            for tool in TOOLS.values()
            for name, parameter in tool.parameters.items()
        }
        self._random = random.Random(0)
        self._decks: dict[str, list[str]] = {}

    def examples(self) -> Iterator[Example]:
        for intent, size in self.sizes.items():
            for _ in range(size):
                said = self._expand(self._deal("around").replace("%", self._deal(intent)))
                if example := self._label(intent, said):
                    yield example

    def _deal(self, section: str) -> str:
        """Lines are dealt like cards, so that each is used before any repeats."""
        if not self._decks.get(section):
            self._decks[section] = self._random.sample(self.sections[section], len(self.sections[section]))
        return self._decks[section].pop()

    def _expand(self, line: str) -> str:
        while _INNERMOST.search(line):
            line = _INNERMOST.sub(lambda group: self._random.choice(group[1].split("|")), line)
        return _FRAGMENT.sub(lambda name: self._expand(self._deal(name[1])), line)

    def _label(self, intent: str, said: str) -> Example | None:
        """None where fragments that contradict each other were drawn together."""
        example, part = Example(intent), Part.CORE
        for piece in _PART.findall(said):
            added: list[Token] = []
            if piece in "~*":
                marked = Part.ASIDE if piece == "~" else Part.CONDITION
                part = Part.CORE if part is marked else marked
            elif piece == "^":
                example.open_ended = True
            elif piece[0] == "[":
                name, _, value = piece[1:-1].partition("=")
                if example.choices.setdefault(name, value or "true") != (value or "true"):
                    return None
            elif slot := _SLOT.fullmatch(piece):
                comparison = _COMPARISONS.get(slot["comparison"], "")
                role = Role(slot["argument"], bool(slot["not"]), comparison, slot["word"] or "")
                example.roles[len(example.tokens)] = role
                added = [placeholder(slot["kind"] or self._kinds[role.argument])]
            elif piece[0] == "{":
                raise ValueError(f"{piece} is not a slot, in an example of {intent}")
            else:
                added = tokenise(piece)
            example.tokens += added
            example.parts += [part] * len(added)
        return example if example.tokens else None
