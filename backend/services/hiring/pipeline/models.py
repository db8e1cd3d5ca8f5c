from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q

from backend.services.platform.personal_data import classify


class Pipeline(models.Model):
    id = models.AutoField(primary_key=True)
    name = models.CharField(max_length=100, unique=True)
    is_default = models.BooleanField("default for new jobs", default=False)

    class Meta:
        db_table = "pipeline"
        constraints = [
            models.UniqueConstraint(name="pipeline_one_default", fields=["is_default"], condition=Q(is_default=True))
        ]

    def __str__(self) -> str:
        return self.name


class Stage(models.Model):
    id = models.AutoField(primary_key=True)
    pipeline = models.ForeignKey(Pipeline, models.PROTECT, related_name="stages", db_index=False)
    name = models.CharField(max_length=100)
    position = models.PositiveSmallIntegerField()
    is_hired = models.BooleanField("means hired", default=False)
    sla_days = models.PositiveSmallIntegerField("SLA in days", null=True, blank=True)
    skippable = models.BooleanField("may be skipped", default=True, db_default=True)
    leads_to = ArrayField(models.IntegerField(), default=list, db_default=[], blank=True)  # stages; empty for any

    class Meta:
        db_table = "stage"
        constraints = [
            models.UniqueConstraint(name="stage_name_once", fields=["pipeline", "name"]),
            models.UniqueConstraint(name="stage_position_once", fields=["pipeline", "position"]),
            models.CheckConstraint(name="stage_sla_positive", condition=Q(sla_days__gt=0)),
        ]

    def __str__(self) -> str:
        return self.name


classify(Pipeline, plain="id name is_default")
classify(Stage, plain="id pipeline_id name position is_hired sla_days skippable leads_to")
