"""Pipelines, their stages and their rules."""

from typing import Any

from django import forms
from django.apps import apps
from django.contrib import admin
from django.contrib.admin import AdminSite
from django.http import HttpRequest

from backend.api.admin.access import actor_of
from backend.api.admin.base import ServiceAdmin
from backend.services.hiring import pipeline
from backend.services.platform import iam
from backend.services.platform.iam import Action


class StageForm(forms.ModelForm):  # type: ignore[type-arg]
    place = forms.IntegerField(label="Position", min_value=0, max_value=1000)
    targets = forms.CharField(
        label="Leads only to", required=False, help_text="Names of stages, separated by semicolons. Empty allows any."
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["place"] = self.instance.position
        if allowed := self.instance.leads_to:
            stages = pipeline.stages(self.instance.pipeline_id)
            self.initial["targets"] = "; ".join(stage.name for stage in stages if stage.id in allowed)

    def validate_constraints(self) -> None:
        """The service checks the stages as a whole, so that two can swap names."""

    def draft(self) -> pipeline.StageDraft:
        given = {name: self.cleaned_data[name] for name in ("name", "sla_days", "skippable")}
        targets = [name for part in self.cleaned_data["targets"].split(";") if (name := part.strip())]
        return pipeline.StageDraft(id=self.instance.pk, leads_to=targets, **given)


class StageFormSet(forms.BaseInlineFormSet):  # type: ignore[type-arg]
    def drafts(self) -> list[pipeline.StageDraft]:
        """A stage that is given another's position goes before it."""
        rows: list[Any] = [form for form in self.forms if form.cleaned_data and form not in self.deleted_forms]
        rows.sort(key=lambda form: (form.cleaned_data["place"], "place" not in form.changed_data))
        return [form.draft() for form in rows]


class StageInline(admin.TabularInline):  # type: ignore[type-arg]
    model = apps.get_model("services", "Stage")
    form = StageForm
    formset = StageFormSet
    fields = ("place", "name", "sla_days", "skippable", "targets")
    ordering = ("position",)
    verbose_name_plural = "Stages, of which the last means hired"

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return iam.can(actor_of(request), Action.CONFIGURE_HIRING)

    has_view_permission = has_change_permission = has_delete_permission = has_add_permission

    def get_extra(self, request: HttpRequest, obj: Any = None, **kwargs: Any) -> int:
        return 1 if obj else 6


class PipelineForm(forms.ModelForm):  # type: ignore[type-arg]
    def validate_constraints(self) -> None:
        """A new default takes over from the old one, where Django would refuse it."""


class PipelineAdmin(ServiceAdmin):
    form = PipelineForm
    needs = Action.CONFIGURE_HIRING
    fields = ("name", "is_default")
    inlines = (StageInline,)
    list_display = ("name", "is_default", "its_stages")
    ordering = ("-is_default", "name")

    @admin.display(description="Stages")
    def its_stages(self, shown: Any) -> str:
        return " → ".join(stage.name for stage in pipeline.stages(shown.pk))

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        """It is saved together with its stages."""

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        (stages,), shown = formsets, form.instance
        shown.pk = pipeline.save_pipeline(
            actor_of(request), shown.pk, name=shown.name, is_default=shown.is_default, stages=stages.drafts()
        )

    def construct_change_message(self, request: HttpRequest, form: Any, formsets: Any, add: bool = False) -> Any:
        return super().construct_change_message(request, form, [], add)


def register(site: AdminSite) -> None:
    site.register(apps.get_model("services", "Pipeline"), PipelineAdmin)
