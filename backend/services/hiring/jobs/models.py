from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.db.models import F, Q
from django.db.models.functions import Now

from backend.services.columns import Identified, one_of, term, words_of
from backend.services.platform.personal_data import classify


class JobStatus(models.TextChoices):
    DRAFT = "draft"
    OPEN = "open"
    ON_HOLD = "on hold", "On hold"
    CLOSED = "closed"


class Job(Identified):
    """What stays the same while a job's wording changes: its id, its place in the company and its state."""

    ref = models.TextField()
    ref_key = models.TextField()  # `text.key` of the ref
    status = models.TextField(choices=JobStatus)
    openings = models.PositiveIntegerField(default=1)
    opened_on = models.DateField(null=True)
    deadline = models.DateField(null=True)  # by when it should be filled
    confidential = models.BooleanField(default=False)
    custom = models.JSONField(default=dict, db_default={})
    brand = term("brand")
    business_unit = term("business_unit")
    department = term("department")
    pipeline = models.ForeignKey("services.Pipeline", models.PROTECT, related_name="+", db_index=False)
    version = models.OneToOneField("services.JobVersion", models.PROTECT, related_name="+")  # the current one
    created_at = models.DateTimeField(db_default=Now())

    class Meta:
        db_table = "job"
        constraints = [
            one_of(db_table, "status", JobStatus),
            models.UniqueConstraint(name="job_ref_once", fields=["ref_key"]),
        ]

    def __str__(self) -> str:
        return self.ref


class JobVersion(Identified):
    """A job as it was advertised. It never changes, and each application pins the one that it answered."""

    job = models.ForeignKey(Job, models.PROTECT, related_name="versions", db_index=False)
    number = models.PositiveIntegerField()
    title = models.TextField()
    title_key = models.TextField()  # `text.key` of the title
    title_words = words_of("title_key")
    description = models.TextField(blank=True)
    location = term("location")
    employment_type = term("employment_type")
    grade = term("grade")
    skill_ids = ArrayField(models.IntegerField(), default=list)
    requirements = models.JSONField(default=list, db_default=[])  # see `details.requirements_of`
    questions = ArrayField(models.TextField(), default=list, db_default=[])
    salary_min = models.DecimalField(max_digits=14, decimal_places=2, null=True)
    salary_max = models.DecimalField(max_digits=14, decimal_places=2, null=True)
    currency = models.CharField(max_length=3, blank=True)
    is_draft = models.BooleanField(default=False, db_default=False)  # the job had not been published yet
    author = models.ForeignKey("services.User", models.PROTECT, null=True, related_name="+", db_index=False)
    created_at = models.DateTimeField(db_default=Now())

    class Meta:
        db_table = "job_version"
        constraints = [
            models.UniqueConstraint(name="job_version_number_once", fields=["job", "number"]),
            models.CheckConstraint(name="job_version_titled", condition=~Q(title="")),
            models.CheckConstraint(
                name="job_version_salary_in_order", condition=Q(salary_min__gte=0, salary_max__gte=F("salary_min"))
            ),
            models.CheckConstraint(
                name="job_version_salary_has_currency",
                condition=Q(currency__regex="^[A-Z]{3}$") | Q(salary_min=None, salary_max=None, currency=""),
            ),
        ]
        indexes = [GinIndex(name="job_version_title_words", fields=["title_words"], fastupdate=False)]


class ApprovalChain(models.Model):
    """Who approves a department's jobs or, with no department, any other job."""

    id = models.AutoField(primary_key=True)
    department = term("department")

    class Meta:
        db_table = "approval_chain"
        constraints = [
            models.UniqueConstraint(
                name="approval_chain_once",
                fields=["department"],
                nulls_distinct=False,
                violation_error_message="There is such a chain already. Change that one.",
            )
        ]

    def __str__(self) -> str:
        return str(self.department or "Company default")


class Approver(models.Model):
    id = models.AutoField(primary_key=True)
    chain = models.ForeignKey(ApprovalChain, models.PROTECT, related_name="approvers", db_index=False)
    turn = models.PositiveSmallIntegerField()
    user = models.ForeignKey("services.User", models.PROTECT, related_name="+", db_index=False)

    class Meta:
        db_table = "approver"
        constraints = [
            models.UniqueConstraint(name="approver_turn_once", fields=["chain", "turn"]),
            models.UniqueConstraint(name="approver_once", fields=["chain", "user"]),
        ]


classify(ApprovalChain, plain="id department_id")
classify(Approver, plain="id chain_id turn user_id")
classify(
    Job,
    plain="id ref ref_key status openings opened_on confidential brand_id business_unit_id department_id pipeline_id "
    "version_id created_at deadline custom",
)
classify(
    JobVersion,
    plain="id job_id number title title_key title_words description location_id employment_type_id grade_id "
    "skill_ids salary_min salary_max currency created_at requirements questions is_draft author_id",
)
