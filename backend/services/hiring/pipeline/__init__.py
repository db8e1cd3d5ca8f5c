"""The stages that applications pass through, and the rules for moving between them."""

from backend.services.hiring.pipeline.editing import StageDraft, save_pipeline
from backend.services.hiring.pipeline.rules import PipelineRecord, StageRecord, every_stage, named, pipelines, stages

__all__ = [
    "PipelineRecord",
    "StageDraft",
    "StageRecord",
    "every_stage",
    "named",
    "pipelines",
    "save_pipeline",
    "stages",
]
