from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from backend.api.admin.access import actor_of
from backend.api.admin.base import ServiceAdmin
from backend.services.platform import config, iam
from backend.services.platform.iam import Action


def _vocabularies(request: HttpRequest) -> list[tuple[str, str]]:
    return [(kind.value, str(kind.label).capitalize()) for kind in config.editable_vocabularies(actor_of(request))]


class VocabularyFilter(admin.SimpleListFilter):
    title = "vocabulary"
    parameter_name = "kind"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return _vocabularies(request)

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(kind=self.value()) if self.value() else queryset


class TermAdmin(ServiceAdmin):
    needs = Action.CONFIGURE
    lookups = ("kind",)
    fields = ("kind", "name", "aliases")
    list_display = ("name", "kind", "other_names")
    list_filter = (VocabularyFilter,)
    search_fields = ("name", "aliases")
    ordering = ("kind", "key")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return iam.permitted(actor_of(request), Action.EDIT_TERM).order_by(*self.ordering)

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> tuple[str, ...]:
        return ("kind",) if obj else ()

    def formfield_for_choice_field(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        return super().formfield_for_choice_field(db_field, request, choices=_vocabularies(request), **kwargs)

    @admin.display(description="Aliases")
    def other_names(self, term: Any) -> str:
        return ", ".join(term.aliases)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        kind = config.Vocabulary(obj.kind)
        obj.pk = config.save_term(actor_of(request), obj.pk, kind=kind, name=obj.name, aliases=obj.aliases)
