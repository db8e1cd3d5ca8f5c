from django.contrib.postgres.constraints import ExclusionConstraint
from django.contrib.postgres.fields import DateTimeRangeField, RangeOperators
from django.db import models
from django.db.models import F, Q
from django.db.models.functions import Now

from backend.services.columns import one_of
from backend.services.platform.personal_data import classify


class Seat(models.TextChoices):
    RECRUITER = "recruiter"
    HIRING_MANAGER = "hiring_manager", "Hiring manager"


_DURING = models.Func("started_at", "ended_at", function="tstzrange", output_field=DateTimeRangeField())


class JobAssignment(models.Model):
    """Someone's time on a job's team. It is current while it has no end."""

    job = models.ForeignKey("services.Job", models.PROTECT, related_name="assignments")
    user = models.ForeignKey("services.User", models.PROTECT, related_name="+")
    seat = models.TextField(choices=Seat)
    started_at = models.DateTimeField(db_default=Now())
    ended_at = models.DateTimeField(null=True)

    class Meta:
        db_table = "job_assignment"
        constraints = [
            one_of(db_table, "seat", Seat),
            models.CheckConstraint(name="job_assignment_in_order", condition=Q(ended_at__gte=F("started_at"))),
            ExclusionConstraint(
                name="job_assignment_one_per_seat",
                expressions=[
                    ("job", RangeOperators.EQUAL),
                    ("seat", RangeOperators.EQUAL),
                    (_DURING, RangeOperators.OVERLAPS),
                ],
            ),
        ]


classify(JobAssignment, plain="id job_id user_id seat started_at ended_at")
