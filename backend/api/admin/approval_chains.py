"""Who approves a job before it is published."""

from typing import Any

from django import forms
from django.apps import apps
from django.contrib import admin
from django.contrib.admin import AdminSite
from django.http import HttpRequest

from backend.api.admin.access import actor_of
from backend.api.admin.base import ServiceAdmin
from backend.services.hiring import jobs
from backend.services.platform.iam import Action

_TURNS = [f"approver_{turn}" for turn in range(1, jobs.MAX_APPROVERS + 1)]


class UserField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def __init__(self) -> None:
        users = apps.get_model("services", "User").objects.order_by("-is_active", "name")
        super().__init__(users, required=False, empty_label="Nobody")

    def label_from_instance(self, user: Any) -> str:
        return f"{user.name} ({user.email if user.is_active else 'inactive'})"


class _Form(forms.ModelForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk:
            self.initial.update(zip(_TURNS, _approvers(self.instance), strict=False))


def _approvers(chain: Any) -> list[Any]:
    return [each.user for each in chain.approvers.select_related("user").order_by("turn")]


class ApprovalChainAdmin(ServiceAdmin):
    needs = Action.CONFIGURE_HIRING
    form = type("ApprovalChainForm", (_Form,), {turn: UserField() for turn in _TURNS})
    fields = ("department", *_TURNS)
    list_display = ("__str__", "in_turn")
    ordering = ("department__key",)

    @admin.display(description="Approvers, in turn")
    def in_turn(self, chain: Any) -> str:
        return " → ".join(user.name + ("" if user.is_active else " (inactive)") for user in _approvers(chain))

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        return db_field.formfield(empty_label="Any other: the company default")

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        approvers = [user.pk for turn in _TURNS if (user := form.cleaned_data[turn])]
        obj.pk = jobs.save_chain(actor_of(request), obj.pk, department_id=obj.department_id, approvers=approvers)


def register(site: AdminSite) -> None:
    site.register(apps.get_model("services", "ApprovalChain"), ApprovalChainAdmin)
