"""The table of roles on a user's page."""

from typing import Any

from django import forms
from django.apps import apps
from django.contrib import admin
from django.db.models import Exists, OuterRef, Q
from django.http import HttpRequest

from backend.api.admin.access import actor_of
from backend.services.platform import iam
from backend.services.platform.iam import Action, Grant, Role


class JobField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, job: Any) -> str:
        return f"{job.ref} {job.version.title}" if job.nameable else "A confidential job"


class GrantFormSet(forms.BaseInlineFormSet):  # type: ignore[type-arg]
    def grants(self) -> set[Grant]:
        rows = (form.instance for form in self.forms if form.cleaned_data and form not in self.deleted_forms)
        return {Grant(Role(row.role), row.brand_id, row.department_id, row.job_id) for row in rows}


class GrantInline(admin.TabularInline):  # type: ignore[type-arg]
    model = apps.get_model("services", "RoleGrant")
    formset = GrantFormSet
    fields = ("role", "brand", "department", "job")
    verbose_name = "role"
    verbose_name_plural = "Roles: company-wide, unless limited to a brand, department or job"

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return iam.can(actor_of(request), Action.MANAGE_USERS)

    has_view_permission = has_change_permission = has_delete_permission = has_add_permission

    def get_extra(self, request: HttpRequest, obj: Any = None, **kwargs: Any) -> int:
        return 0 if obj else 1

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        """Plain lists, without Django's buttons for editing the record behind each choice."""
        return db_field.formfield(empty_label="Any") if db_field.is_relation else db_field.formfield()

    def get_formset(self, request: HttpRequest, obj: Any = None, **kwargs: Any) -> Any:
        """A confidential job that the user holds a role on stays in the list, unnamed, so that saving keeps it."""
        nameable = iam.permitted(actor_of(request), Action.GRANT_ON_JOB)
        held = self.model._default_manager.filter(user=obj.pk if obj else None).values("job")
        jobs = (
            nameable.model.objects.annotate(nameable=Exists(nameable.filter(pk=OuterRef("pk"))))
            .filter(Q(nameable=True) | Q(pk__in=held))
            .select_related("version")
            .order_by("-nameable", "ref")
        )
        formset = super().get_formset(request, obj, **kwargs)
        formset.form.base_fields["job"] = JobField(jobs, required=False, empty_label="Any")
        return formset
