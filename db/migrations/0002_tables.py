import django.contrib.postgres.constraints
import django.contrib.postgres.fields
import django.contrib.postgres.fields.ranges
import django.contrib.postgres.indexes
import django.db.models.deletion
import django.db.models.functions.datetime
import django.db.models.functions.text
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import backend.services.columns
from db.sql import SqlMigration


class Migration(SqlMigration):
    initial = True

    dependencies = [
        ("services", "0001_foundation"),
    ]

    # These point at the user table.
    run_before = [("account", "0001_initial"), ("admin", "0001_initial")]

    operations = [
        migrations.CreateModel(
            name="AuditSeal",
            fields=[
                ("position", models.BigIntegerField(primary_key=True, serialize=False)),
                ("event_id", models.UUIDField(unique=True)),
                ("digest", models.TextField()),
            ],
            options={
                "db_table": "audit_seal",
            },
        ),
        migrations.CreateModel(
            name="Candidate",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=backend.services.columns.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("external_id", models.TextField(null=True)),
                ("first_name", models.TextField()),
                ("last_name", models.TextField(blank=True)),
                ("name_key", models.TextField()),
                (
                    "name_words",
                    models.GeneratedField(
                        db_persist=True,
                        expression=models.Func("name_key", models.Value(" "), function="string_to_array"),
                        output_field=django.contrib.postgres.fields.ArrayField(base_field=models.TextField()),
                    ),
                ),
                ("emails", django.contrib.postgres.fields.ArrayField(base_field=models.TextField(), default=list)),
                ("phones", django.contrib.postgres.fields.ArrayField(base_field=models.TextField(), default=list)),
                ("links", django.contrib.postgres.fields.ArrayField(base_field=models.TextField(), default=list)),
                ("years_experience", models.DecimalField(decimal_places=1, max_digits=3, null=True)),
                (
                    "skill_ids",
                    django.contrib.postgres.fields.ArrayField(base_field=models.IntegerField(), default=list),
                ),
                ("tag_ids", django.contrib.postgres.fields.ArrayField(base_field=models.IntegerField(), default=list)),
                ("resume_filename", models.TextField(blank=True)),
                ("provenance", models.JSONField(default=dict)),
                ("created_at", models.DateTimeField(db_default=django.db.models.functions.datetime.Now())),
            ],
            options={
                "db_table": "candidate",
            },
        ),
        migrations.CreateModel(
            name="ImportBatch",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=backend.services.columns.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("kind", models.TextField()),
                ("filename", models.TextField()),
                ("sha256", models.TextField()),
                ("imported_at", models.DateTimeField(db_default=django.db.models.functions.datetime.Now())),
            ],
            options={
                "db_table": "import_batch",
            },
        ),
        migrations.CreateModel(
            name="Job",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=backend.services.columns.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("ref", models.TextField()),
                ("ref_key", models.TextField()),
                (
                    "status",
                    models.TextField(
                        choices=[("draft", "Draft"), ("open", "Open"), ("on hold", "On hold"), ("closed", "Closed")]
                    ),
                ),
                ("openings", models.PositiveIntegerField(default=1)),
                ("opened_on", models.DateField(null=True)),
                ("confidential", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(db_default=django.db.models.functions.datetime.Now())),
            ],
            options={
                "db_table": "job",
            },
        ),
        migrations.CreateModel(
            name="UnsealedEvent",
            fields=[
                ("event_id", models.UUIDField(primary_key=True, serialize=False)),
            ],
            options={
                "db_table": "audit_unsealed",
            },
        ),
        migrations.CreateModel(
            name="User",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=backend.services.columns.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                ("last_login", models.DateTimeField(blank=True, null=True, verbose_name="last login")),
                ("email", models.EmailField(max_length=254, unique=True)),
                ("name", models.CharField(max_length=200)),
                ("time_zone", models.CharField(default="UTC", max_length=64)),
                ("is_active", models.BooleanField(default=True, verbose_name="active")),
                (
                    "created_at",
                    models.DateTimeField(db_default=django.db.models.functions.datetime.Now(), editable=False),
                ),
            ],
            options={
                "db_table": "staff_user",
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("email", django.db.models.functions.text.Lower("email"))),
                        name="staff_user_email_lower",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="AiRun",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=backend.services.columns.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "kind",
                    models.TextField(
                        choices=[("planner", "Planner"), ("command", "Command"), ("language_model", "Language Model")]
                    ),
                ),
                ("model", models.TextField()),
                ("prompt_version", models.TextField()),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("latency_ms", models.PositiveIntegerField(null=True)),
                ("outcome", models.TextField(blank=True)),
                ("confidence", models.FloatField(null=True)),
                ("input_tokens", models.PositiveIntegerField(default=0)),
                ("output_tokens", models.PositiveIntegerField(default=0)),
                ("cost_usd", models.DecimalField(decimal_places=6, default=0, max_digits=12)),
                ("error", models.TextField(blank=True)),
                ("tool_calls", models.JSONField(default=list)),
                (
                    "candidate_ids",
                    django.contrib.postgres.fields.ArrayField(base_field=models.UUIDField(), default=list),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "verbose_name": "AI run",
                "db_table": "ai_run",
            },
        ),
        migrations.CreateModel(
            name="ApiToken",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=backend.services.columns.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                ("digest", models.TextField(unique=True)),
                ("created_at", models.DateTimeField(db_default=django.db.models.functions.datetime.Now())),
                ("last_used_at", models.DateTimeField(null=True)),
                ("revoked_at", models.DateTimeField(null=True)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="tokens", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "verbose_name": "API token",
                "db_table": "api_token",
            },
        ),
        migrations.CreateModel(
            name="AuditEvent",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=backend.services.columns.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("occurred_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("actor_kind", models.TextField()),
                ("user_id", models.UUIDField(null=True)),
                ("ai_run_id", models.UUIDField(null=True)),
                ("action", models.TextField()),
                ("denied", models.BooleanField(default=False)),
                ("subjects", django.contrib.postgres.fields.ArrayField(base_field=models.UUIDField(), default=list)),
                ("detail", models.JSONField(default=dict)),
            ],
            options={
                "db_table": "audit_event",
                "indexes": [models.Index(fields=["occurred_at"], name="audit_event_time")],
            },
        ),
        migrations.CreateModel(
            name="Conversation",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=backend.services.columns.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("title", models.TextField()),
                ("updated_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("deleted_at", models.DateTimeField(null=True)),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "db_table": "conversation",
            },
        ),
        migrations.CreateModel(
            name="Intake",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=backend.services.columns.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("channel", models.TextField(choices=[("import", "Import"), ("manual", "Manual")])),
                ("state", models.TextField(choices=[("received", "Received"), ("done", "Done")])),
                ("payload", models.JSONField()),
                ("row", models.PositiveIntegerField(null=True)),
                ("received_at", models.DateTimeField(db_default=django.db.models.functions.datetime.Now())),
                (
                    "batch",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="rows",
                        to="services.importbatch",
                    ),
                ),
                (
                    "candidate",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="raw_rows",
                        to="services.candidate",
                    ),
                ),
            ],
            options={
                "db_table": "intake",
            },
        ),
        migrations.AddField(
            model_name="candidate",
            name="intake",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="candidates", to="services.intake"
            ),
        ),
        migrations.CreateModel(
            name="Application",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=backend.services.columns.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("attempt", models.PositiveSmallIntegerField(default=1)),
                (
                    "status",
                    models.TextField(
                        choices=[
                            ("active", "Active"),
                            ("rejected", "Rejected"),
                            ("withdrawn", "Withdrawn"),
                            ("hired", "Hired"),
                        ]
                    ),
                ),
                ("applied_at", models.DateTimeField(null=True)),
                ("stage_since", models.DateTimeField(null=True)),
                ("ended_at", models.DateTimeField(null=True)),
                (
                    "candidate",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="applications",
                        to="services.candidate",
                    ),
                ),
                (
                    "intake",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="applications", to="services.intake"
                    ),
                ),
                (
                    "job",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="applications",
                        to="services.job",
                    ),
                ),
            ],
            options={
                "db_table": "application",
            },
        ),
        migrations.CreateModel(
            name="Interview",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=backend.services.columns.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("starts_at", models.DateTimeField(db_index=True)),
                ("time_zone", models.TextField(default="UTC")),
                ("minutes", models.PositiveSmallIntegerField(default=60)),
                (
                    "status",
                    models.TextField(
                        choices=[("scheduled", "Scheduled"), ("completed", "Completed"), ("cancelled", "Cancelled")]
                    ),
                ),
                (
                    "application",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="interviews",
                        to="services.application",
                    ),
                ),
            ],
            options={
                "db_table": "interview",
            },
        ),
        migrations.CreateModel(
            name="JobAssignment",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("seat", models.TextField(choices=[("recruiter", "Recruiter"), ("hiring_manager", "Hiring manager")])),
                ("started_at", models.DateTimeField(db_default=django.db.models.functions.datetime.Now())),
                ("ended_at", models.DateTimeField(null=True)),
                (
                    "job",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="assignments", to="services.job"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "db_table": "job_assignment",
            },
        ),
        migrations.CreateModel(
            name="JobVersion",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=backend.services.columns.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("title", models.TextField()),
                ("title_key", models.TextField()),
                (
                    "title_words",
                    models.GeneratedField(
                        db_persist=True,
                        expression=models.Func("title_key", models.Value(" "), function="string_to_array"),
                        output_field=django.contrib.postgres.fields.ArrayField(base_field=models.TextField()),
                    ),
                ),
                ("description", models.TextField(blank=True)),
                (
                    "skill_ids",
                    django.contrib.postgres.fields.ArrayField(base_field=models.IntegerField(), default=list),
                ),
                ("salary_min", models.DecimalField(decimal_places=2, max_digits=14, null=True)),
                ("salary_max", models.DecimalField(decimal_places=2, max_digits=14, null=True)),
                ("currency", models.CharField(blank=True, max_length=3)),
                ("created_at", models.DateTimeField(db_default=django.db.models.functions.datetime.Now())),
                (
                    "job",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="versions",
                        to="services.job",
                    ),
                ),
            ],
            options={
                "db_table": "job_version",
            },
        ),
        migrations.AddField(
            model_name="job",
            name="version",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to="services.jobversion"
            ),
        ),
        migrations.AddField(
            model_name="application",
            name="job_version",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="services.jobversion"
            ),
        ),
        migrations.CreateModel(
            name="KnownWord",
            fields=[
                ("word", models.TextField(primary_key=True, serialize=False)),
            ],
            options={
                "db_table": "known_word",
                "indexes": [
                    django.contrib.postgres.indexes.GinIndex(
                        fields=["word"], name="known_word_trigrams", opclasses=["gin_trgm_ops"]
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Note",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=backend.services.columns.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("body", models.TextField()),
                ("created_at", models.DateTimeField(db_default=django.db.models.functions.datetime.Now())),
                (
                    "application",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="notes",
                        to="services.application",
                    ),
                ),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "candidate",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="notes", to="services.candidate"
                    ),
                ),
            ],
            options={
                "db_table": "note",
            },
        ),
        migrations.CreateModel(
            name="Panelist",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "interview",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="panel",
                        to="services.interview",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "db_table": "panelist",
            },
        ),
        migrations.CreateModel(
            name="Pipeline",
            fields=[
                ("id", models.AutoField(primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=100, unique=True)),
                ("is_default", models.BooleanField(default=False)),
            ],
            options={
                "db_table": "pipeline",
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("is_default", True)), fields=("is_default",), name="pipeline_one_default"
                    )
                ],
            },
        ),
        migrations.AddField(
            model_name="job",
            name="pipeline",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="services.pipeline"
            ),
        ),
        migrations.CreateModel(
            name="Settings",
            fields=[
                ("id", models.SmallIntegerField(default=1, editable=False, primary_key=True, serialize=False)),
                ("company", models.CharField(default="Your company", max_length=200)),
            ],
            options={
                "verbose_name": "settings",
                "verbose_name_plural": "settings",
                "db_table": "settings",
                "constraints": [models.CheckConstraint(condition=models.Q(("id", 1)), name="settings_one_row")],
            },
        ),
        migrations.CreateModel(
            name="SignInLink",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=backend.services.columns.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("digest", models.TextField(unique=True)),
                ("expires_at", models.DateTimeField()),
                ("used_at", models.DateTimeField(null=True)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "db_table": "sign_in_link",
            },
        ),
        migrations.CreateModel(
            name="Stage",
            fields=[
                ("id", models.AutoField(primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=100)),
                ("position", models.PositiveSmallIntegerField()),
                ("is_hired", models.BooleanField(default=False)),
                (
                    "pipeline",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="stages",
                        to="services.pipeline",
                    ),
                ),
            ],
            options={
                "db_table": "stage",
            },
        ),
        migrations.AddField(
            model_name="application",
            name="stage",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="services.stage"
            ),
        ),
        migrations.CreateModel(
            name="StageEvent",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "status",
                    models.TextField(
                        choices=[
                            ("active", "Active"),
                            ("rejected", "Rejected"),
                            ("withdrawn", "Withdrawn"),
                            ("hired", "Hired"),
                        ]
                    ),
                ),
                ("occurred_at", models.DateTimeField(null=True)),
                ("recorded_at", models.DateTimeField(db_default=django.db.models.functions.datetime.Now())),
                ("actor_kind", models.TextField()),
                (
                    "application",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="history", to="services.application"
                    ),
                ),
                (
                    "stage",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="services.stage",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "db_table": "stage_event",
            },
        ),
        migrations.CreateModel(
            name="Term",
            fields=[
                ("id", models.AutoField(primary_key=True, serialize=False)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("brand", "Brand"),
                            ("business_unit", "Business Unit"),
                            ("department", "Department"),
                            ("employer", "Employer"),
                            ("employment_type", "Employment Type"),
                            ("grade", "Grade"),
                            ("interview_type", "Interview Type"),
                            ("location", "Location"),
                            ("rejection_reason", "Rejection Reason"),
                            ("skill", "Skill"),
                            ("source", "Source"),
                            ("tag", "Tag"),
                            ("title", "Title"),
                        ],
                        max_length=32,
                        verbose_name="vocabulary",
                    ),
                ),
                ("name", models.CharField(max_length=200)),
                (
                    "aliases",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(max_length=200),
                        blank=True,
                        default=list,
                        help_text="Other names, separated by commas.",
                    ),
                ),
                ("key", models.TextField(editable=False)),
                ("spellings", django.contrib.postgres.fields.ArrayField(base_field=models.TextField(), editable=False)),
            ],
            options={
                "verbose_name": "vocabulary term",
                "db_table": "term",
                "indexes": [
                    django.contrib.postgres.indexes.GinIndex(
                        fastupdate=False, fields=["spellings"], name="term_spellings"
                    )
                ],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            (
                                "kind__in",
                                [
                                    "brand",
                                    "business_unit",
                                    "department",
                                    "employer",
                                    "employment_type",
                                    "grade",
                                    "interview_type",
                                    "location",
                                    "rejection_reason",
                                    "skill",
                                    "source",
                                    "tag",
                                    "title",
                                ],
                            )
                        ),
                        name="term_kind_known",
                    ),
                    models.UniqueConstraint(fields=("kind", "key"), name="term_once"),
                ],
            },
        ),
        migrations.CreateModel(
            name="RoleGrant",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("recruiter", "Recruiter"),
                            ("hr_admin", "HR admin"),
                            ("hiring_manager", "Hiring manager"),
                            ("department_head", "Department head"),
                            ("interviewer", "Interviewer"),
                            ("executive", "Executive"),
                            ("compliance", "Compliance"),
                            ("admin", "Admin"),
                        ],
                        max_length=32,
                    ),
                ),
                (
                    "job",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="services.job",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="grants",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "brand",
                    models.ForeignKey(
                        blank=True,
                        limit_choices_to={"kind": "brand"},
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="services.term",
                    ),
                ),
                (
                    "department",
                    models.ForeignKey(
                        blank=True,
                        limit_choices_to={"kind": "department"},
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="services.term",
                    ),
                ),
            ],
            options={
                "db_table": "role_grant",
            },
        ),
        migrations.AddField(
            model_name="jobversion",
            name="employment_type",
            field=models.ForeignKey(
                blank=True,
                limit_choices_to={"kind": "employment_type"},
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="services.term",
            ),
        ),
        migrations.AddField(
            model_name="jobversion",
            name="grade",
            field=models.ForeignKey(
                blank=True,
                limit_choices_to={"kind": "grade"},
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="services.term",
            ),
        ),
        migrations.AddField(
            model_name="jobversion",
            name="location",
            field=models.ForeignKey(
                blank=True,
                limit_choices_to={"kind": "location"},
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="services.term",
            ),
        ),
        migrations.AddField(
            model_name="job",
            name="brand",
            field=models.ForeignKey(
                blank=True,
                limit_choices_to={"kind": "brand"},
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="services.term",
            ),
        ),
        migrations.AddField(
            model_name="job",
            name="business_unit",
            field=models.ForeignKey(
                blank=True,
                limit_choices_to={"kind": "business_unit"},
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="services.term",
            ),
        ),
        migrations.AddField(
            model_name="job",
            name="department",
            field=models.ForeignKey(
                blank=True,
                limit_choices_to={"kind": "department"},
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="services.term",
            ),
        ),
        migrations.AddField(
            model_name="interview",
            name="type",
            field=models.ForeignKey(
                blank=True,
                limit_choices_to={"kind": "interview_type"},
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="services.term",
            ),
        ),
        migrations.AddField(
            model_name="candidate",
            name="employer",
            field=models.ForeignKey(
                blank=True,
                limit_choices_to={"kind": "employer"},
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="services.term",
            ),
        ),
        migrations.AddField(
            model_name="candidate",
            name="location",
            field=models.ForeignKey(
                blank=True,
                limit_choices_to={"kind": "location"},
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="services.term",
            ),
        ),
        migrations.AddField(
            model_name="candidate",
            name="title",
            field=models.ForeignKey(
                blank=True,
                limit_choices_to={"kind": "title"},
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="services.term",
            ),
        ),
        migrations.AddField(
            model_name="application",
            name="rejection_reason",
            field=models.ForeignKey(
                blank=True,
                limit_choices_to={"kind": "rejection_reason"},
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="services.term",
            ),
        ),
        migrations.AddField(
            model_name="application",
            name="source",
            field=models.ForeignKey(
                blank=True,
                limit_choices_to={"kind": "source"},
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="services.term",
            ),
        ),
        migrations.CreateModel(
            name="Turn",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=backend.services.columns.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("question", models.TextField()),
                ("answer", models.JSONField()),
                ("call", models.JSONField(null=True)),
                ("grants", django.contrib.postgres.fields.ArrayField(base_field=models.TextField())),
                ("candidate_ids", django.contrib.postgres.fields.ArrayField(base_field=models.UUIDField())),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "ai_run",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="services.airun"
                    ),
                ),
                (
                    "conversation",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="turns", to="services.conversation"
                    ),
                ),
            ],
            options={
                "db_table": "turn",
            },
        ),
        migrations.AddIndex(
            model_name="airun",
            index=models.Index(condition=models.Q(("outcome", "")), fields=["started_at"], name="ai_run_open"),
        ),
        migrations.AddConstraint(
            model_name="airun",
            constraint=models.CheckConstraint(
                condition=models.Q(("kind__in", ["planner", "command", "language_model"])), name="ai_run_kind_known"
            ),
        ),
        migrations.AddIndex(
            model_name="conversation",
            index=models.Index(fields=["user", "-updated_at"], name="conversation_recent"),
        ),
        migrations.AddConstraint(
            model_name="intake",
            constraint=models.CheckConstraint(
                condition=models.Q(("channel__in", ["import", "manual"])), name="intake_channel_known"
            ),
        ),
        migrations.AddConstraint(
            model_name="intake",
            constraint=models.CheckConstraint(
                condition=models.Q(("state__in", ["received", "done"])), name="intake_state_known"
            ),
        ),
        migrations.AddConstraint(
            model_name="jobassignment",
            constraint=models.CheckConstraint(
                condition=models.Q(("seat__in", ["recruiter", "hiring_manager"])), name="job_assignment_seat_known"
            ),
        ),
        migrations.AddConstraint(
            model_name="jobassignment",
            constraint=models.CheckConstraint(
                condition=models.Q(("ended_at__gte", models.F("started_at"))), name="job_assignment_in_order"
            ),
        ),
        migrations.AddConstraint(
            model_name="jobassignment",
            constraint=django.contrib.postgres.constraints.ExclusionConstraint(
                expressions=[
                    ("job", "="),
                    ("seat", "="),
                    (
                        models.Func(
                            "started_at",
                            "ended_at",
                            function="tstzrange",
                            output_field=django.contrib.postgres.fields.ranges.DateTimeRangeField(),
                        ),
                        "&&",
                    ),
                ],
                name="job_assignment_one_per_seat",
            ),
        ),
        migrations.AddConstraint(
            model_name="panelist",
            constraint=models.UniqueConstraint(fields=("interview", "user"), name="panelist_once"),
        ),
        migrations.AddConstraint(
            model_name="stage",
            constraint=models.UniqueConstraint(fields=("pipeline", "name"), name="stage_name_once"),
        ),
        migrations.AddConstraint(
            model_name="stage",
            constraint=models.UniqueConstraint(fields=("pipeline", "position"), name="stage_position_once"),
        ),
        migrations.AddConstraint(
            model_name="rolegrant",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    (
                        "role__in",
                        [
                            "recruiter",
                            "hr_admin",
                            "hiring_manager",
                            "department_head",
                            "interviewer",
                            "executive",
                            "compliance",
                            "admin",
                        ],
                    )
                ),
                name="role_grant_role_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="rolegrant",
            constraint=models.UniqueConstraint(
                fields=("user", "role", "brand", "department", "job"), name="role_grant_once", nulls_distinct=False
            ),
        ),
        migrations.AddIndex(
            model_name="jobversion",
            index=django.contrib.postgres.indexes.GinIndex(
                fastupdate=False, fields=["title_words"], name="job_version_title_words"
            ),
        ),
        migrations.AddConstraint(
            model_name="jobversion",
            constraint=models.UniqueConstraint(fields=("job", "number"), name="job_version_number_once"),
        ),
        migrations.AddConstraint(
            model_name="jobversion",
            constraint=models.CheckConstraint(
                condition=models.Q(("title", ""), _negated=True), name="job_version_titled"
            ),
        ),
        migrations.AddConstraint(
            model_name="jobversion",
            constraint=models.CheckConstraint(
                condition=models.Q(("salary_max__gte", models.F("salary_min")), ("salary_min__gte", 0)),
                name="job_version_salary_in_order",
            ),
        ),
        migrations.AddConstraint(
            model_name="jobversion",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("currency__regex", "^[A-Z]{3}$"),
                    models.Q(("currency", ""), ("salary_max", None), ("salary_min", None)),
                    _connector="OR",
                ),
                name="job_version_salary_has_currency",
            ),
        ),
        migrations.AddConstraint(
            model_name="job",
            constraint=models.CheckConstraint(
                condition=models.Q(("status__in", ["draft", "open", "on hold", "closed"])), name="job_status_known"
            ),
        ),
        migrations.AddConstraint(
            model_name="job",
            constraint=models.UniqueConstraint(fields=("ref_key",), name="job_ref_once"),
        ),
        migrations.AddConstraint(
            model_name="interview",
            constraint=models.CheckConstraint(
                condition=models.Q(("status__in", ["scheduled", "completed", "cancelled"])),
                name="interview_status_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="interview",
            constraint=models.CheckConstraint(
                condition=models.Q(("minutes__range", (1, 1440))), name="interview_within_a_day"
            ),
        ),
        migrations.AddIndex(
            model_name="candidate",
            index=models.Index(fields=["name_key"], name="candidate_name"),
        ),
        migrations.AddIndex(
            model_name="candidate",
            index=django.contrib.postgres.indexes.GinIndex(fields=["name_words"], name="candidate_name_words"),
        ),
        migrations.AddIndex(
            model_name="candidate",
            index=django.contrib.postgres.indexes.GinIndex(fields=["emails"], name="candidate_emails"),
        ),
        migrations.AddIndex(
            model_name="candidate",
            index=django.contrib.postgres.indexes.GinIndex(fields=["skill_ids"], name="candidate_skills"),
        ),
        migrations.AddIndex(
            model_name="candidate",
            index=django.contrib.postgres.indexes.GinIndex(fields=["tag_ids"], name="candidate_tags"),
        ),
        migrations.AddConstraint(
            model_name="candidate",
            constraint=models.UniqueConstraint(fields=("external_id",), name="candidate_external_id_once"),
        ),
        migrations.AddConstraint(
            model_name="candidate",
            constraint=models.CheckConstraint(
                condition=models.Q(("first_name", ""), _negated=True), name="candidate_named"
            ),
        ),
        migrations.AddConstraint(
            model_name="candidate",
            constraint=models.CheckConstraint(
                condition=models.Q(("emails", []), ("phones", []), _negated=True), name="candidate_reachable"
            ),
        ),
        migrations.AddConstraint(
            model_name="candidate",
            constraint=models.CheckConstraint(
                condition=models.Q(("years_experience__range", (0, 80))), name="candidate_experience_possible"
            ),
        ),
        migrations.AddIndex(
            model_name="application",
            index=models.Index(fields=["job", "status", "stage"], name="application_by_job"),
        ),
        migrations.AddIndex(
            model_name="application",
            index=models.Index(
                fields=["status", "stage", "stage_since"],
                include=("job", "candidate", "applied_at", "id"),
                name="application_by_stage",
            ),
        ),
        migrations.AddIndex(
            model_name="application",
            index=models.Index(
                fields=["applied_at"], include=("job", "candidate", "source", "id"), name="application_by_date"
            ),
        ),
        migrations.AddConstraint(
            model_name="application",
            constraint=models.CheckConstraint(
                condition=models.Q(("status__in", ["active", "rejected", "withdrawn", "hired"])),
                name="application_status_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="application",
            constraint=models.UniqueConstraint(fields=("candidate", "job", "attempt"), name="application_attempt_once"),
        ),
        migrations.AddConstraint(
            model_name="application",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status", "active")), fields=("candidate", "job"), name="application_one_live"
            ),
        ),
        migrations.AddConstraint(
            model_name="application",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("status__in", ["rejected", "withdrawn"]),
                    models.Q(("ended_at", None), ("rejection_reason", None)),
                    _connector="OR",
                ),
                name="application_ending_needs_an_end",
            ),
        ),
    ]
