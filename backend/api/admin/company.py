from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from backend.api.admin.access import actor_of
from backend.api.admin.base import ServiceAdmin
from backend.services.platform import config
from backend.services.platform.iam import Action


class SettingsAdmin(ServiceAdmin):
    needs = Action.CONFIGURE

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        """There is one row, so there is no list."""
        return redirect("admin:services_settings_change", self.model.objects.get().pk)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        config.change_settings(actor_of(request), **{name: form.cleaned_data[name] for name in form.changed_data})
