from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse

from backend.api.accounts.forms import time_zone_choices
from backend.api.admin.access import actor_of
from backend.api.admin.base import ServiceAdmin
from backend.api.admin.grants import GrantInline
from backend.services.platform import iam
from backend.services.platform.iam import Action


class UserForm(forms.ModelForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # An import may have brought a zone, such as "EST", that the list leaves out.
        zones = {self.instance.time_zone: self.instance.time_zone} | dict(time_zone_choices())
        self.fields["time_zone"] = forms.ChoiceField(choices=sorted(zones.items()))

    def clean_email(self) -> str:
        return str(self.cleaned_data["email"]).lower()


class UserAdmin(ServiceAdmin):
    needs = Action.MANAGE_USERS
    lookups = ("is_active__exact", "grants__role__exact")
    form = UserForm
    inlines = (GrantInline,)
    list_display = ("name", "email", "roles", "is_active", "last_login")
    list_filter = ("is_active", "grants__role")
    search_fields = ("name", "email")
    ordering = ("name",)
    actions = ("make_sign_in_link",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        users = iam.permitted(actor_of(request), Action.VIEW_USER)
        return users.prefetch_related("grants__brand", "grants__department")

    def get_fields(self, request: HttpRequest, obj: Any = None) -> tuple[str, ...]:
        return ("name", "email", "time_zone", "is_active") if obj else ("name", "email", "time_zone")

    def roles(self, user: Any) -> str:
        return ", ".join(sorted({_described(grant) for grant in user.grants.all()}))

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        if not change:
            obj.pk = iam.add_user(actor_of(request), **form.cleaned_data)
        elif form.has_changed():
            iam.update_user(actor_of(request), obj.pk, **form.cleaned_data)

    def save_formset(self, request: HttpRequest, form: Any, formset: Any, change: bool) -> None:
        formset.save(commit=False)  # writes nothing, and notes the changes for the History page
        iam.set_grants(actor_of(request), form.instance.pk, formset.grants())

    def response_add(self, request: HttpRequest, obj: Any, post_url_continue: str | None = None) -> HttpResponse:
        """Stays on the new user's page, because the next step is the button that makes their link."""
        if "_addanother" in request.POST:
            return super().response_add(request, obj, post_url_continue)
        self.message_user(request, f"{obj.name} was added. To invite them, make a sign-in link and send it to them.")
        return redirect("admin:services_user_change", obj.pk)

    @admin.action(description="Make sign-in links")
    def make_sign_in_link(self, request: HttpRequest, users: QuerySet[Any]) -> HttpResponse | None:
        """The links go straight onto a page, because a message would be stored in the session."""
        if users.filter(is_active=False).exists():
            self.message_user(request, "A deactivated user cannot sign in. Make them active first.", messages.ERROR)
            return None
        links = [(user.name, user.email, iam.sign_in_link(actor_of(request), user.email)) for user in users]
        context = {
            **self.admin_site.each_context(request),
            "title": "Sign-in link" if len(links) == 1 else "Sign-in links",
            "links": links,
            "days": iam.LINK_LIFETIME.days,
            "local": any(_is_local(link) for _, _, link in links),
        }
        return TemplateResponse(request, "admin/services/user/sign_in_links.html", context)


def _is_local(link: str) -> bool:
    host = urlsplit(link).hostname or ""
    try:
        address = ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def _described(grant: Any) -> str:
    limits = ", ".join(str(limit) for limit in (grant.brand, grant.department, grant.job_id and "one job") if limit)
    return f"{grant} ({limits})" if limits else str(grant)
