"""Which versions are in force, for a list of them."""

from typing import Any

from django.db.models import Case, OuterRef, Q, QuerySet, Subquery, When
from django.db.models.functions import Coalesce

from backend.services.intelligence.llm import prompts
from backend.services.intelligence.llm.choices import Task
from backend.services.intelligence.llm.control_models import PromptActivation, SettingsActivation, SettingsVersion


def marking_active(versions: QuerySet[Any]) -> QuerySet[Any]:
    """Versions of prompts or of settings, each with `is_active`."""
    marked: QuerySet[Any] = versions.annotate(is_active=_is_active(versions.model))
    return marked


def _is_active(model: type) -> Q | Coalesce:
    if model is SettingsVersion:
        latest = SettingsActivation.objects.filter(version__connection=OuterRef("connection")).order_by("-pk")
        return Q(pk=Subquery(latest.values("version")[:1]))
    chosen = PromptActivation.objects.filter(version__task=OuterRef("task")).order_by("-pk")
    by_an_admin = chosen.values_list(Case(When(follows_releases=False, then="version")))[:1]
    current = Q(shipped=True, digest__in=[prompts.prompt_digest(prompts.shipped_prompt(task)) for task in Task])
    return Coalesce(Q(pk=Subquery(by_an_admin)), current)
