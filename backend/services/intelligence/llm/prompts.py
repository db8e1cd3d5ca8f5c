"""The text of prompts: what this release ships, and which is active."""

import hashlib
from functools import cache
from importlib.resources import files
from string import Formatter

from django.db.models import Case, QuerySet, When

from backend.services.errors import Invalid
from backend.services.intelligence.llm.choices import Task
from backend.services.intelligence.llm.control_models import PromptActivation

MAX_PROMPT = 20_000
_DOUBLE_THEM = "Write {{ and }} for a brace that is only text."


@cache
def shipped_prompt(task: Task) -> str:
    name = "assistant" if task == Task.CHAT else task
    return tidied(files("prompts").joinpath(f"{name}.md").read_text(encoding="utf-8"))


def active_prompt(task: Task) -> str:
    return str(chosen_by_an_admin(task).first() or shipped_prompt(task))


def chosen_by_an_admin(task: Task) -> QuerySet[PromptActivation, str | None]:
    text = Case(When(follows_releases=False, then="version__text"))
    return PromptActivation.objects.filter(version__task=task).order_by("-pk").values_list(text, flat=True)


def tidied(text: str) -> str:
    """The same whether it came from a file or from a browser's form."""
    return text.replace("\r\n", "\n").strip()


def prompt_digest(text: str) -> str:
    return hashlib.sha256(tidied(text).encode()).hexdigest()


def checked_prompt(task: Task, text: str) -> str:
    """A prompt is the same for everyone, so that providers can cache it: who asks, and when, is sent after it."""
    text = tidied(text)
    if not 0 < len(text) <= MAX_PROMPT or "\0" in text:
        raise Invalid(f"A prompt is plain text of 1 to {MAX_PROMPT:,} characters.")
    try:
        names = [name for _, name, _, _ in Formatter().parse(text) if name is not None]
    except ValueError:
        raise Invalid(f"A brace in the prompt has no partner. {_DOUBLE_THEM}") from None
    if names:
        raise Invalid(f"{{{names[0]}}} is not a placeholder of the prompt for {task.label.lower()}. {_DOUBLE_THEM}")
    return text
