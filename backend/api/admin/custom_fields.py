"""Custom fields of candidates and jobs."""

from typing import Any

from django.apps import apps
from django.contrib import admin
from django.http import HttpRequest

from backend.api.admin.access import actor_of
from backend.api.admin.base import ServiceAdmin
from backend.services.hiring import fields as custom
from backend.services.platform import iam
from backend.services.platform.iam import Action
from backend.services.workflows import imports


class ChoiceInline(admin.TabularInline):  # type: ignore[type-arg]
    model = apps.get_model("services", "FieldChoice")
    fields = ("label", "archived")
    ordering = ("pk",)
    extra = 3

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return iam.can(actor_of(request), Action.CONFIGURE_HIRING)

    has_view_permission = has_add_permission = has_change_permission

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class CustomFieldAdmin(ServiceAdmin):
    needs = Action.CONFIGURE_HIRING
    fields = ("subject", "label", "type", "unit", "sensitive", "archived")
    inlines = (ChoiceInline,)
    list_display = ("label", "subject", "type", "key", "sensitive", "archived")
    ordering = ("archived", "subject", "pk")

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> tuple[str, ...]:
        return ("subject",) if obj else ()

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        """It is saved with its choices."""

    def save_formset(self, request: HttpRequest, form: Any, formset: Any, change: bool) -> None:
        field = form.instance
        choices = [custom.ChoiceDraft.model_validate(each, from_attributes=True) for each in formset.save(commit=False)]
        draft = custom.Draft(id=field.pk, choices=choices, **{name: getattr(field, name) for name in self.fields})
        field.pk = custom.define(actor_of(request), draft, built_in=imports.built_in_column)


def register(site: admin.AdminSite) -> None:
    site.register(apps.get_model("services", "CustomField"), CustomFieldAdmin)
