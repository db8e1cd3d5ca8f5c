"""The stages that applications pass through, and the rules for moving between them."""

from backend.services.hiring.pipeline.editing import StageDraft, save_pipeline
from backend.services.hiring.pipeline.rules import PipelineRecord, StageRecord, named, pipelines, stages

__all__ = ["PipelineRecord", "StageDraft", "StageRecord", "named", "pipelines", "save_pipeline", "stages"]
