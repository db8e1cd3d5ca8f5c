from django.db import models
from django.db.models import Q

from backend.services.columns import one_of
from backend.services.platform.personal_data import classify


class Subject(models.TextChoices):
    CANDIDATE = "candidate"
    JOB = "job"


class FieldType(models.TextChoices):
    TEXT = "text"
    NUMBER = "number"
    DATE = "date"
    YES_NO = "yes_no", "Yes or no"
    CHOICE = "choice", "One choice"
    CHOICES = "choices", "Several choices"


class CustomField(models.Model):
    """Its values are in the `custom` object of each candidate or job, under `key`."""

    id = models.AutoField(primary_key=True)
    subject = models.CharField("field of", max_length=16, choices=Subject)
    key = models.TextField(editable=False)
    label = models.CharField(max_length=60, help_text="What people call it, and its heading in files.")
    spelling = models.TextField(editable=False)  # `catalogue.spelling` of the label
    type = models.CharField(max_length=16, choices=FieldType, help_text="It cannot change once the field holds values.")
    unit = models.CharField(max_length=20, blank=True, help_text="For a number: days, EUR, %.")
    sensitive = models.BooleanField(default=True, help_text="Hidden from interviewers and executives.")
    archived = models.BooleanField(default=False, help_text="Hidden from everyone. Its values are kept.")

    class Meta:
        db_table = "custom_field"
        constraints = [
            one_of(db_table, "subject", Subject),
            one_of(db_table, "type", FieldType),
            models.CheckConstraint(name="custom_field_key_plain", condition=Q(key__regex="^[a-z][a-z0-9_]*$")),
            models.UniqueConstraint(name="custom_field_key_once", fields=["key"]),
            models.UniqueConstraint(name="custom_field_label_once", fields=["spelling"], condition=Q(archived=False)),
        ]

    def __str__(self) -> str:
        return self.label


class FieldChoice(models.Model):
    """Records hold its id, so that it can be renamed."""

    id = models.AutoField(primary_key=True)
    field = models.ForeignKey(CustomField, models.PROTECT, related_name="choices")
    label = models.CharField(max_length=60)
    archived = models.BooleanField(default=False, help_text="Records keep it, and it is no longer offered.")

    class Meta:
        db_table = "field_choice"
        verbose_name = "choice"

    def __str__(self) -> str:
        return self.label


classify(CustomField, plain="id subject key label spelling type unit sensitive archived")
classify(FieldChoice, plain="id field_id label archived")
