from django.db import models
from django.db.models import Q

from backend.services.platform.personal_data import classify


class Pipeline(models.Model):
    id = models.AutoField(primary_key=True)
    name = models.CharField(max_length=100, unique=True)
    is_default = models.BooleanField(default=False)

    class Meta:
        db_table = "pipeline"
        constraints = [
            models.UniqueConstraint(name="pipeline_one_default", fields=["is_default"], condition=Q(is_default=True))
        ]


class Stage(models.Model):
    id = models.AutoField(primary_key=True)
    pipeline = models.ForeignKey(Pipeline, models.PROTECT, related_name="stages", db_index=False)
    name = models.CharField(max_length=100)
    position = models.PositiveSmallIntegerField()
    is_hired = models.BooleanField(default=False)

    class Meta:
        db_table = "stage"
        constraints = [
            models.UniqueConstraint(name="stage_name_once", fields=["pipeline", "name"]),
            models.UniqueConstraint(name="stage_position_once", fields=["pipeline", "position"]),
        ]


classify(Pipeline, plain="id name is_default")
classify(Stage, plain="id pipeline_id name position is_hired")
