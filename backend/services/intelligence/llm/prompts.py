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


def placeholders(task: Task) -> list[str]:
    """A prompt may use those that the shipped one does."""
    return sorted({name for _, name, _, _ in Formatter().parse(shipped_prompt(task)) if name})


def checked_prompt(task: Task, text: str) -> str:
    text, known = tidied(text), placeholders(task)
    if not 0 < len(text) <= MAX_PROMPT or "\0" in text:
        raise Invalid(f"A prompt is plain text of 1 to {MAX_PROMPT:,} characters.")
    try:
        parts = list(Formatter().parse(text))
    except ValueError:
        raise Invalid("A brace in the prompt has no partner. Write {{ and }} for a brace that is only text.") from None
    for _, name, layout, conversion in parts:
        if name is not None and (name not in known or layout or conversion):
            written = f"{name}{f'!{conversion}' if conversion else ''}{f':{layout}' if layout else ''}"
            offered = ", ".join(f"{{{each}}}" for each in known) or "none"
            raise Invalid(
                f"{{{written}}} is not a placeholder of this prompt, which has {offered}. "
                "Write {{ and }} for a brace that is only text."
            )
    return text
