"""Making and changing pipelines."""

from collections.abc import Sequence

from django.db.models import F, ProtectedError

from backend.services import text
from backend.services.errors import Invalid, NotFound
from backend.services.hiring.pipeline.models import Pipeline, Stage
from backend.services.hiring.pipeline.rules import pipelines
from backend.services.platform import audit, iam
from backend.services.platform.iam import Action, Actor
from backend.services.records import Record

MAX_STAGES = 30
MAX_NAME = 100
MAX_SLA_DAYS = 365


class StageDraft(Record):
    name: str
    id: int | None = None  # none for a new stage
    sla_days: int | None = None
    skippable: bool = True
    leads_to: list[str] = []  # names; empty for any


@iam.atomic_as_actor
def save_pipeline(
    actor: Actor, pipeline_id: int | None, *, name: str, stages: Sequence[StageDraft], is_default: bool = False
) -> int:
    """Give a pipeline these stages, in this order. The last one means hired."""
    iam.require(actor, Action.CONFIGURE_HIRING)
    every = {each.id: each for each in Pipeline.objects.order_by("pk").select_for_update(no_key=True)}
    if pipeline_id and pipeline_id not in every:
        raise NotFound("There is no such pipeline.")
    pipeline = every.pop(pipeline_id) if pipeline_id else Pipeline()
    _require_distinct("pipeline", [*(other.name for other in every.values()), name])
    if pipeline.is_default and not is_default:
        raise Invalid("One pipeline must be the default. Make another one the default instead.")
    if is_default:
        Pipeline.objects.filter(pk__in=every).update(is_default=False)
    pipeline.name, pipeline.is_default = name.strip(), is_default
    pipeline.save()
    _check(stages)
    _save_stages(pipeline, stages)
    _require_a_way_through(pipeline.id)
    audit.changed(actor, "pipeline.save", pipeline=pipeline.id)
    return pipeline.id


def _require_distinct(noun: str, names: Sequence[str]) -> None:
    keys = [text.key(name) for name in names]
    for at, name in enumerate(names):
        if not keys[at] or len(name) > MAX_NAME:
            raise Invalid(f"A {noun}'s name needs a letter or a digit, and at most {MAX_NAME} characters.")
        if keys[at] in keys[:at]:
            raise Invalid(f"There is a {noun} called “{name}” already. Choose another name.")


def _check(drafts: Sequence[StageDraft]) -> None:
    if not 2 <= len(drafts) <= MAX_STAGES:
        raise Invalid(f"A pipeline has 2 to {MAX_STAGES} stages, of which the last means hired.")
    _require_distinct("stage", [draft.name for draft in drafts])
    keys = {text.key(draft.name) for draft in drafts}
    for draft in drafts:
        if draft.sla_days is not None and not 1 <= draft.sla_days <= MAX_SLA_DAYS:
            raise Invalid(f"The SLA of {draft.name} must be from 1 to {MAX_SLA_DAYS} days, or empty.")
        for target in draft.leads_to:
            if text.key(target) not in keys - {text.key(draft.name)}:
                raise Invalid(f"{draft.name} cannot lead to “{target}”, which is not another stage of this pipeline.")
    if drafts[-1].sla_days or drafts[-1].leads_to:
        raise Invalid(f"{drafts[-1].name} is the last stage and means hired, so it has no SLA and leads nowhere.")


def _save_stages(pipeline: Pipeline, drafts: Sequence[StageDraft]) -> None:
    held = {stage.id: stage for stage in pipeline.stages.all()}
    kept = [draft.id for draft in drafts if draft.id]
    if len(held.keys() & kept) != len(kept):
        raise NotFound("There is no such stage in this pipeline.")
    if hired := next((stage for stage in held.values() if stage.is_hired and stage.id != drafts[-1].id), None):
        raise Invalid(f"{hired.name} means hired, so it stays last. You can rename it.")
    for stage in (held[pk] for pk in held.keys() - kept):
        try:
            stage.delete()
        except ProtectedError:
            raise Invalid(f"{stage.name} cannot be removed: applications have been in it. You can rename it.") from None
    # Out of each other's way first, since names and positions are unique after every row.
    pipeline.stages.update(position=F("position") + 1000, name=F("id"))
    saved: dict[str, Stage] = {}
    for position, draft in enumerate(drafts, start=1):
        stage = saved[text.key(draft.name)] = held[draft.id] if draft.id else Stage(pipeline=pipeline)
        stage.name, stage.position, stage.is_hired = draft.name.strip(), position, position == len(drafts)
        stage.sla_days, stage.skippable = draft.sla_days, draft.skippable
        stage.save()
    for stage, draft in zip(saved.values(), drafts, strict=True):
        stage.leads_to = sorted({saved[text.key(target)].id for target in draft.leads_to})
    Stage.objects.bulk_update(saved.values(), ["leads_to"])


def _require_a_way_through(pipeline_id: int) -> None:
    pipeline = pipelines()[pipeline_id]
    *stuck, hired = pipeline.stages
    through = [hired]
    for end in through:
        through += [start for start in stuck if start not in through and not pipeline.objection(start, end)]
    if stuck := [stage for stage in stuck if stage not in through]:
        raise Invalid(f"With these rules nobody in {stuck[-1].name} could reach {hired.name}. Allow a way onward.")
