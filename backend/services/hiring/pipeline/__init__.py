"""The stages that applications pass through."""

from backend.services.hiring.pipeline.models import Stage
from backend.services.records import Record


class StageRecord(Record):
    id: int
    pipeline_id: int
    name: str
    position: int
    is_hired: bool


def stages(pipeline_id: int | None = None) -> list[StageRecord]:
    """A pipeline's stages in order; with no id, the default pipeline's."""
    found = (
        Stage.objects.filter(pipeline=pipeline_id) if pipeline_id else Stage.objects.filter(pipeline__is_default=True)
    )
    return [StageRecord(**stage) for stage in found.order_by("position").values()]
