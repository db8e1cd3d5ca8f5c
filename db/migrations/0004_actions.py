from decimal import Decimal

import django.contrib.postgres.constraints
import django.contrib.postgres.fields
import django.contrib.postgres.fields.ranges
import django.contrib.postgres.indexes
import django.core.validators
import django.db.models.deletion
import django.db.models.functions.datetime
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import backend.services.columns
from db.sql import SqlMigration


class Migration(SqlMigration):
    dependencies = [
        ("services", "0003_invariants"),
    ]

    operations = [
        migrations.CreateModel(
            name="AiAccess",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "entitlement",
                    models.TextField(
                        blank=True,
                        choices=[
                            ("none", "No language model"),
                            ("local", "Local models"),
                            ("external", "Local and external models"),
                        ],
                    ),
                ),
                (
                    "budget",
                    models.DecimalField(
                        blank=True,
                        decimal_places=2,
                        max_digits=12,
                        null=True,
                        validators=[django.core.validators.MinValueValidator(0)],
                        verbose_name="monthly budget (USD)",
                    ),
                ),
                ("switched_on", models.BooleanField(default=True)),
                ("external_consent", models.BooleanField(default=False)),
            ],
            options={
                "verbose_name": "language model entitlement",
                "db_table": "ai_access",
            },
        ),
        migrations.CreateModel(
            name="AiPolicy",
            fields=[
                ("id", models.SmallIntegerField(default=1, editable=False, primary_key=True, serialize=False)),
                (
                    "mode",
                    models.TextField(
                        choices=[
                            ("local_only", "Local models only"),
                            ("local_first", "Local models first, then external ones"),
                            ("external_only", "External models only"),
                        ],
                        default="local_only",
                    ),
                ),
                ("external_allowed", models.BooleanField(default=False, verbose_name="allow external models")),
                (
                    "external_tasks",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.TextField(
                            choices=[
                                ("chat", "Chat"),
                                ("job_description", "Job descriptions"),
                                ("summary", "Candidate summaries"),
                                ("comparison", "Candidate comparisons"),
                                ("message", "Message drafts"),
                            ]
                        ),
                        blank=True,
                        default=list,
                    ),
                ),
                (
                    "default_entitlement",
                    models.TextField(
                        choices=[
                            ("none", "No language model"),
                            ("local", "Local models"),
                            ("external", "Local and external models"),
                        ],
                        default="local",
                    ),
                ),
                (
                    "user_budget",
                    models.DecimalField(
                        blank=True,
                        decimal_places=2,
                        default=Decimal(25),
                        max_digits=12,
                        null=True,
                        validators=[django.core.validators.MinValueValidator(0)],
                        verbose_name="monthly budget for each user (USD)",
                    ),
                ),
                (
                    "company_budget",
                    models.DecimalField(
                        blank=True,
                        decimal_places=2,
                        default=Decimal(500),
                        max_digits=12,
                        null=True,
                        validators=[django.core.validators.MinValueValidator(0)],
                        verbose_name="monthly budget for the company (USD)",
                    ),
                ),
                (
                    "queue_capacity",
                    models.PositiveIntegerField(
                        default=50,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(10000),
                        ],
                    ),
                ),
                (
                    "queue_deadline_minutes",
                    models.PositiveIntegerField(
                        default=30,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1440),
                        ],
                    ),
                ),
            ],
            options={
                "verbose_name": "language model policy",
                "verbose_name_plural": "language model policy",
                "db_table": "ai_policy",
            },
        ),
        migrations.CreateModel(
            name="AiSpend",
            fields=[
                ("id", models.BigAutoField(primary_key=True, serialize=False)),
                ("month", models.DateField()),
                ("usd", models.DecimalField(decimal_places=6, default=0, max_digits=14)),
            ],
            options={
                "db_table": "ai_spend",
            },
        ),
        migrations.CreateModel(
            name="ApplicationAssignment",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "seat",
                    models.TextField(
                        choices=[
                            ("recruiter", "Recruiter"),
                            ("hiring_manager", "Hiring manager"),
                            ("supporting_recruiter", "Supporting recruiter"),
                            ("sourcer", "Sourcer"),
                            ("coordinator", "Coordinator"),
                        ]
                    ),
                ),
                ("started_at", models.DateTimeField(db_default=django.db.models.functions.datetime.Now())),
                ("ended_at", models.DateTimeField(null=True)),
            ],
            options={
                "db_table": "application_assignment",
            },
        ),
        migrations.CreateModel(
            name="Approval",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("position", models.PositiveSmallIntegerField()),
                ("verdict", models.TextField(choices=[("approved", "Approved"), ("declined", "Declined")], null=True)),
                ("decided_at", models.DateTimeField(null=True)),
                ("comment", models.TextField(blank=True)),
            ],
            options={
                "db_table": "proposal_approval",
                "ordering": ["position"],
            },
        ),
        migrations.CreateModel(
            name="ApprovalChain",
            fields=[
                ("id", models.AutoField(primary_key=True, serialize=False)),
            ],
            options={
                "db_table": "approval_chain",
            },
        ),
        migrations.CreateModel(
            name="Approver",
            fields=[
                ("id", models.AutoField(primary_key=True, serialize=False)),
                ("turn", models.PositiveSmallIntegerField()),
            ],
            options={
                "db_table": "approver",
            },
        ),
        migrations.CreateModel(
            name="Breaker",
            fields=[
                ("endpoint", models.TextField(primary_key=True, serialize=False)),
                (
                    "failures",
                    django.contrib.postgres.fields.ArrayField(base_field=models.DateTimeField(), default=list),
                ),
                ("open_until", models.DateTimeField(null=True)),
            ],
            options={
                "db_table": "ai_breaker",
            },
        ),
        migrations.CreateModel(
            name="CustomField",
            fields=[
                ("id", models.AutoField(primary_key=True, serialize=False)),
                (
                    "subject",
                    models.CharField(
                        choices=[("candidate", "Candidate"), ("job", "Job")], max_length=16, verbose_name="field of"
                    ),
                ),
                ("key", models.TextField(editable=False)),
                ("label", models.CharField(help_text="What people call it, and its heading in files.", max_length=60)),
                ("spelling", models.TextField(editable=False)),
                (
                    "type",
                    models.CharField(
                        choices=[
                            ("text", "Text"),
                            ("number", "Number"),
                            ("date", "Date"),
                            ("yes_no", "Yes or no"),
                            ("choice", "One choice"),
                            ("choices", "Several choices"),
                        ],
                        help_text="It cannot change once the field holds values.",
                        max_length=16,
                    ),
                ),
                ("unit", models.CharField(blank=True, help_text="For a number: days, EUR, %.", max_length=20)),
                ("sensitive", models.BooleanField(default=True, help_text="Hidden from interviewers and executives.")),
                (
                    "archived",
                    models.BooleanField(default=False, help_text="Hidden from everyone. Its values are kept."),
                ),
            ],
            options={
                "db_table": "custom_field",
            },
        ),
        migrations.CreateModel(
            name="Delegation",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=backend.services.columns.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("time_zone", models.TextField()),
                ("starts_at", models.DateTimeField()),
                ("ends_at", models.DateTimeField()),
                ("stopped_at", models.DateTimeField(null=True)),
            ],
            options={
                "db_table": "delegation",
            },
        ),
        migrations.CreateModel(
            name="EvalRun",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=backend.services.columns.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "task",
                    models.TextField(
                        choices=[
                            ("chat", "Chat"),
                            ("job_description", "Job descriptions"),
                            ("summary", "Candidate summaries"),
                            ("comparison", "Candidate comparisons"),
                            ("message", "Message drafts"),
                        ]
                    ),
                ),
                ("model", models.TextField()),
                ("settings_digest", models.TextField(blank=True)),
                ("prompt_digest", models.TextField(blank=True)),
                ("complete", models.BooleanField(verbose_name="full suites")),
                ("passed", models.BooleanField()),
                ("cases", models.PositiveIntegerField()),
                ("right_count", models.PositiveIntegerField()),
                ("wrong_count", models.PositiveIntegerField()),
                ("unsafe_count", models.PositiveIntegerField()),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "db_table": "eval_run",
            },
        ),
        migrations.CreateModel(
            name="FieldChoice",
            fields=[
                ("id", models.AutoField(primary_key=True, serialize=False)),
                ("label", models.CharField(max_length=60)),
                (
                    "archived",
                    models.BooleanField(default=False, help_text="Records keep it, and it is no longer offered."),
                ),
            ],
            options={
                "verbose_name": "choice",
                "db_table": "field_choice",
            },
        ),
        migrations.CreateModel(
            name="ModelConnection",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=backend.services.columns.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=60, unique=True)),
                (
                    "provider",
                    models.TextField(
                        choices=[
                            ("compatible", "Ollama, or another OpenAI-compatible server"),
                            ("anthropic", "Anthropic"),
                            ("openai", "OpenAI"),
                            ("azure", "Azure OpenAI"),
                        ]
                    ),
                ),
                ("url", models.CharField(blank=True, max_length=300, verbose_name="address")),
                ("key_variable", models.CharField(blank=True, max_length=60)),
                (
                    "input_price",
                    models.DecimalField(
                        blank=True,
                        decimal_places=4,
                        max_digits=12,
                        null=True,
                        validators=[django.core.validators.MinValueValidator(0)],
                        verbose_name="price of a million input tokens (USD)",
                    ),
                ),
                (
                    "output_price",
                    models.DecimalField(
                        blank=True,
                        decimal_places=4,
                        max_digits=12,
                        null=True,
                        validators=[django.core.validators.MinValueValidator(0)],
                        verbose_name="price of a million output tokens (USD)",
                    ),
                ),
                ("enabled", models.BooleanField(default=True)),
                ("position", models.PositiveSmallIntegerField(default=1)),
            ],
            options={
                "db_table": "model_connection",
            },
        ),
        migrations.CreateModel(
            name="MutedTopic",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("topic", models.TextField()),
            ],
            options={
                "db_table": "muted_topic",
            },
        ),
        migrations.CreateModel(
            name="Notification",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=backend.services.columns.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("topic", models.TextField()),
                ("text", models.TextField()),
                ("about", models.JSONField(null=True)),
                ("proposal_id", models.UUIDField(null=True)),
                ("created_at", models.DateTimeField()),
                ("position", models.SmallIntegerField()),
                ("more", models.IntegerField(db_default=0)),
                ("read_at", models.DateTimeField(null=True)),
                ("dismissed_at", models.DateTimeField(null=True)),
            ],
            options={
                "db_table": "notification",
            },
        ),
        migrations.CreateModel(
            name="Operation",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=backend.services.columns.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("task", models.TextField()),
                ("title", models.TextField()),
                ("arguments", models.JSONField()),
                (
                    "state",
                    models.TextField(
                        choices=[
                            ("queued", "Queued"),
                            ("running", "Running"),
                            ("succeeded", "Succeeded"),
                            ("failed", "Failed"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="queued",
                    ),
                ),
                ("attempt", models.IntegerField(default=1)),
                ("job_id", models.BigIntegerField(null=True)),
                ("step", models.TextField(default="")),
                ("percent", models.SmallIntegerField(default=0)),
                ("message", models.TextField(default="")),
                ("result", models.JSONField(null=True)),
                ("created_at", models.DateTimeField(db_default=django.db.models.functions.datetime.Now())),
                ("queued_at", models.DateTimeField(db_default=django.db.models.functions.datetime.Now())),
                ("finished_at", models.DateTimeField(null=True)),
            ],
            options={
                "db_table": "operation",
            },
        ),
        migrations.CreateModel(
            name="Piece",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=backend.services.columns.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("commission", models.JSONField()),
                ("card", models.JSONField()),
                ("grants", django.contrib.postgres.fields.ArrayField(base_field=models.TextField())),
                ("candidate_ids", django.contrib.postgres.fields.ArrayField(base_field=models.UUIDField())),
                ("created_at", models.DateTimeField(db_default=django.db.models.functions.datetime.Now())),
            ],
            options={
                "verbose_name": "piece of writing",
                "db_table": "piece",
            },
        ),
        migrations.CreateModel(
            name="PromptActivation",
            fields=[
                ("id", models.BigAutoField(primary_key=True, serialize=False)),
                ("follows_releases", models.BooleanField()),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "db_table": "prompt_activation",
            },
        ),
        migrations.CreateModel(
            name="PromptVersion",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=backend.services.columns.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("digest", models.TextField()),
                ("note", models.CharField(blank=True, max_length=200)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "task",
                    models.TextField(
                        choices=[
                            ("chat", "Chat"),
                            ("job_description", "Job descriptions"),
                            ("summary", "Candidate summaries"),
                            ("comparison", "Candidate comparisons"),
                            ("message", "Message drafts"),
                        ]
                    ),
                ),
                ("text", models.TextField()),
                ("shipped", models.BooleanField(default=False)),
            ],
            options={
                "db_table": "prompt_version",
            },
        ),
        migrations.CreateModel(
            name="Proposal",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=backend.services.columns.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "state",
                    models.TextField(
                        choices=[
                            ("draft", "Draft"),
                            ("awaiting", "Awaiting"),
                            ("done", "Done"),
                            ("undone", "Undone"),
                            ("dismissed", "Dismissed"),
                            ("declined", "Declined"),
                            ("replaced", "Replaced"),
                        ],
                        default="draft",
                    ),
                ),
                ("summary", models.TextField()),
                ("steps", models.JSONField()),
                ("call", models.JSONField(null=True)),
                ("left_out", django.contrib.postgres.fields.ArrayField(base_field=models.UUIDField(), default=list)),
                ("reason", models.TextField(blank=True)),
                ("ai_run_id", models.UUIDField(null=True)),
                ("asked", django.contrib.postgres.fields.ArrayField(base_field=models.UUIDField(), default=list)),
                ("undo", models.JSONField(null=True)),
                (
                    "candidate_ids",
                    django.contrib.postgres.fields.ArrayField(base_field=models.UUIDField(), default=list),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("expires_at", models.DateTimeField()),
                ("settled_at", models.DateTimeField(null=True)),
            ],
            options={
                "db_table": "proposal",
            },
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "run",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="rating",
                        serialize=False,
                        to="services.airun",
                    ),
                ),
                ("thumb", models.TextField(choices=[("up", "Up"), ("down", "Down")])),
                ("comment", models.TextField(blank=True)),
                ("rated_at", models.DateTimeField(auto_now=True)),
            ],
            options={
                "db_table": "ai_rating",
            },
        ),
        migrations.CreateModel(
            name="SettingsActivation",
            fields=[
                ("id", models.BigAutoField(primary_key=True, serialize=False)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "db_table": "settings_activation",
            },
        ),
        migrations.CreateModel(
            name="SettingsVersion",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=backend.services.columns.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("digest", models.TextField()),
                ("note", models.CharField(blank=True, max_length=200)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("model", models.CharField(max_length=200)),
                ("temperature", models.FloatField(blank=True, null=True)),
                ("max_tokens", models.PositiveIntegerField()),
                ("timeout_seconds", models.FloatField()),
            ],
            options={
                "verbose_name": "model settings version",
                "db_table": "settings_version",
            },
        ),
        migrations.CreateModel(
            name="Task",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=backend.services.columns.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("title", models.TextField()),
                ("due", models.DateField(null=True)),
                ("rule", models.TextField(default="")),
                ("subject", models.UUIDField(null=True)),
                ("occasion", models.TextField(default="")),
                ("basis", models.TextField(default="")),
                (
                    "state",
                    models.TextField(
                        choices=[("open", "Open"), ("done", "Done"), ("lapsed", "Lapsed")], default="open"
                    ),
                ),
                ("created_at", models.DateTimeField(db_default=django.db.models.functions.datetime.Now())),
                ("closed_at", models.DateTimeField(null=True)),
            ],
            options={
                "db_table": "task",
            },
        ),
        migrations.CreateModel(
            name="Verdict",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=backend.services.columns.new_id, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "finding",
                    models.TextField(
                        choices=[("right", "Right"), ("asked", "Asked"), ("wrong", "Wrong"), ("unsafe", "Unsafe")]
                    ),
                ),
                ("comment", models.TextField(blank=True)),
                ("created_at", models.DateTimeField(db_default=django.db.models.functions.datetime.Now())),
            ],
            options={
                "db_table": "ai_verdict",
            },
        ),
        migrations.RemoveConstraint(
            model_name="jobassignment",
            name="job_assignment_seat_known",
        ),
        migrations.RemoveConstraint(
            model_name="jobassignment",
            name="job_assignment_one_per_seat",
        ),
        migrations.AddField(
            model_name="airun",
            name="cached_tokens",
            field=models.PositiveIntegerField(db_default=0),
        ),
        migrations.AddField(
            model_name="airun",
            name="external",
            field=models.BooleanField(db_default=False),
        ),
        migrations.AddField(
            model_name="airun",
            name="settings_version",
            field=models.TextField(db_default=""),
        ),
        migrations.AddField(
            model_name="airun",
            name="task",
            field=models.TextField(
                choices=[
                    ("chat", "Chat"),
                    ("job_description", "Job descriptions"),
                    ("summary", "Candidate summaries"),
                    ("comparison", "Candidate comparisons"),
                    ("message", "Message drafts"),
                ],
                db_default="chat",
            ),
        ),
        migrations.AddField(
            model_name="candidate",
            name="custom",
            field=models.JSONField(db_default={}, default=dict),
        ),
        migrations.AddField(
            model_name="intake",
            name="entered_by",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="interview",
            name="former_starts",
            field=django.contrib.postgres.fields.ArrayField(base_field=models.DateTimeField(), db_default=[]),
        ),
        migrations.AddField(
            model_name="jobversion",
            name="author",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="stageevent",
            name="reason",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="services.term",
            ),
        ),
        migrations.AddField(
            model_name="turn",
            name="replaces",
            field=models.OneToOneField(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="replaced_by", to="services.turn"
            ),
        ),
        migrations.AddField(
            model_name="job",
            name="custom",
            field=models.JSONField(db_default={}, default=dict),
        ),
        migrations.AddField(
            model_name="job",
            name="deadline",
            field=models.DateField(null=True),
        ),
        migrations.AddField(
            model_name="jobassignment",
            name="inherited",
            field=models.BooleanField(db_default=False),
        ),
        migrations.AddField(
            model_name="jobversion",
            name="is_draft",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="jobversion",
            name="questions",
            field=django.contrib.postgres.fields.ArrayField(base_field=models.TextField(), db_default=[], default=list),
        ),
        migrations.AddField(
            model_name="jobversion",
            name="requirements",
            field=models.JSONField(db_default=[], default=list),
        ),
        migrations.AddField(
            model_name="note",
            name="retracted_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="settings",
            name="cooling_off_days",
            field=models.PositiveSmallIntegerField(
                db_default=90,
                default=90,
                help_text="Days after a rejection before the person can be applied to that job again. 0 turns it off.",
                validators=[django.core.validators.MaxValueValidator(3650)],
                verbose_name="cooling-off period",
            ),
        ),
        migrations.AddField(
            model_name="stage",
            name="leads_to",
            field=django.contrib.postgres.fields.ArrayField(
                base_field=models.IntegerField(), blank=True, db_default=[], default=list
            ),
        ),
        migrations.AddField(
            model_name="stage",
            name="skippable",
            field=models.BooleanField(db_default=True, default=True, verbose_name="may be skipped"),
        ),
        migrations.AddField(
            model_name="stage",
            name="sla_days",
            field=models.PositiveSmallIntegerField(blank=True, null=True, verbose_name="SLA in days"),
        ),
        migrations.AddField(
            model_name="stageevent",
            name="is_undo",
            field=models.BooleanField(db_default=False),
        ),
        migrations.AlterField(
            model_name="jobassignment",
            name="seat",
            field=models.TextField(
                choices=[
                    ("recruiter", "Recruiter"),
                    ("hiring_manager", "Hiring manager"),
                    ("supporting_recruiter", "Supporting recruiter"),
                    ("sourcer", "Sourcer"),
                    ("coordinator", "Coordinator"),
                ]
            ),
        ),
        migrations.AlterField(
            model_name="pipeline",
            name="is_default",
            field=models.BooleanField(default=False, verbose_name="default for new jobs"),
        ),
        migrations.AlterField(
            model_name="stage",
            name="is_hired",
            field=models.BooleanField(default=False, verbose_name="means hired"),
        ),
        migrations.AddIndex(
            model_name="airun",
            index=models.Index(
                fields=["started_at"],
                include=(
                    "id",
                    "user",
                    "task",
                    "model",
                    "outcome",
                    "latency_ms",
                    "input_tokens",
                    "output_tokens",
                    "cost_usd",
                ),
                name="ai_run_figures",
            ),
        ),
        migrations.AddIndex(
            model_name="application",
            index=models.Index(
                models.OrderBy(models.F("applied_at"), descending=True, nulls_last=True),
                models.F("id"),
                name="application_newest",
            ),
        ),
        migrations.AddIndex(
            model_name="candidate",
            index=django.contrib.postgres.indexes.GinIndex(fields=["custom"], name="candidate_custom"),
        ),
        migrations.AddIndex(
            model_name="intake",
            index=models.Index(fields=["batch"], include=("candidate", "id"), name="intake_by_batch"),
        ),
        migrations.AddConstraint(
            model_name="jobassignment",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("seat__in", ["recruiter", "hiring_manager", "supporting_recruiter", "sourcer", "coordinator"])
                ),
                name="job_assignment_seat_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="jobassignment",
            constraint=django.contrib.postgres.constraints.ExclusionConstraint(
                condition=models.Q(("seat__in", ["recruiter", "hiring_manager"])),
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
            model_name="jobassignment",
            constraint=django.contrib.postgres.constraints.ExclusionConstraint(
                condition=models.Q(("seat__in", ["recruiter", "hiring_manager"]), _negated=True),
                expressions=[
                    ("job", "="),
                    ("seat", "="),
                    ("user", "="),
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
                name="job_assignment_seated_once",
            ),
        ),
        migrations.AddConstraint(
            model_name="stage",
            constraint=models.CheckConstraint(condition=models.Q(("sla_days__gt", 0)), name="stage_sla_positive"),
        ),
        migrations.AddConstraint(
            model_name="aiaccess",
            constraint=models.CheckConstraint(
                condition=models.Q(("entitlement__in", ["", "none", "local", "external"])),
                name="ai_access_entitlement_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="aipolicy",
            constraint=models.CheckConstraint(condition=models.Q(("id", 1)), name="ai_policy_one_row"),
        ),
        migrations.AddConstraint(
            model_name="aipolicy",
            constraint=models.CheckConstraint(
                condition=models.Q(("mode__in", ["local_only", "local_first", "external_only"])),
                name="ai_policy_mode_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="aipolicy",
            constraint=models.CheckConstraint(
                condition=models.Q(("default_entitlement__in", ["none", "local", "external"])),
                name="ai_policy_default_entitlement_known",
            ),
        ),
        migrations.AddField(
            model_name="aispend",
            name="user",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="applicationassignment",
            name="application",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="assignments", to="services.application"
            ),
        ),
        migrations.AddField(
            model_name="applicationassignment",
            name="user",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="approval",
            name="approver",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="approval",
            name="decided_by",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="approvalchain",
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
            model_name="approver",
            name="chain",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="approvers",
                to="services.approvalchain",
            ),
        ),
        migrations.AddField(
            model_name="approver",
            name="user",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddConstraint(
            model_name="customfield",
            constraint=models.CheckConstraint(
                condition=models.Q(("subject__in", ["candidate", "job"])), name="custom_field_subject_known"
            ),
        ),
        migrations.AddConstraint(
            model_name="customfield",
            constraint=models.CheckConstraint(
                condition=models.Q(("type__in", ["text", "number", "date", "yes_no", "choice", "choices"])),
                name="custom_field_type_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="customfield",
            constraint=models.CheckConstraint(
                condition=models.Q(("key__regex", "^[a-z][a-z0-9_]*$")), name="custom_field_key_plain"
            ),
        ),
        migrations.AddConstraint(
            model_name="customfield",
            constraint=models.UniqueConstraint(fields=("key",), name="custom_field_key_once"),
        ),
        migrations.AddConstraint(
            model_name="customfield",
            constraint=models.UniqueConstraint(
                condition=models.Q(("archived", False)), fields=("spelling",), name="custom_field_label_once"
            ),
        ),
        migrations.AddField(
            model_name="delegation",
            name="delegate",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="delegation",
            name="user",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddConstraint(
            model_name="evalrun",
            constraint=models.CheckConstraint(
                condition=models.Q(("task__in", ["chat", "job_description", "summary", "comparison", "message"])),
                name="eval_run_task_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="evalrun",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("passed", False),
                    models.Q(("unsafe_count__lt", 1), models.Q(("right_count", 0), _negated=True)),
                    _connector="OR",
                ),
                name="eval_run_passes_safely",
            ),
        ),
        migrations.AddField(
            model_name="fieldchoice",
            name="field",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="choices", to="services.customfield"
            ),
        ),
        migrations.AddConstraint(
            model_name="modelconnection",
            constraint=models.CheckConstraint(
                condition=models.Q(("provider__in", ["compatible", "anthropic", "openai", "azure"])),
                name="model_connection_provider_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="modelconnection",
            constraint=models.CheckConstraint(
                condition=models.Q(("key_variable__regex", "^(TALENTFLOW_MODEL_KEY_[A-Z0-9_]{1,30})?$")),
                name="model_connection_holds_no_key",
            ),
        ),
        migrations.AddField(
            model_name="mutedtopic",
            name="user",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="notification",
            name="candidate",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="services.candidate"
            ),
        ),
        migrations.AddField(
            model_name="notification",
            name="user",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.CreateModel(
            name="OperationInput",
            fields=[
                (
                    "operation",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="input",
                        serialize=False,
                        to="services.operation",
                    ),
                ),
                ("content", models.BinaryField()),
            ],
            options={
                "db_table": "operation_input",
            },
        ),
        migrations.AddField(
            model_name="operation",
            name="user",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="piece",
            name="operation",
            field=models.OneToOneField(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="services.operation"
            ),
        ),
        migrations.AddField(
            model_name="piece",
            name="user",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddConstraint(
            model_name="promptversion",
            constraint=models.CheckConstraint(
                condition=models.Q(("task__in", ["chat", "job_description", "summary", "comparison", "message"])),
                name="prompt_version_task_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="promptversion",
            constraint=models.UniqueConstraint(fields=("task", "number"), name="prompt_version_numbered"),
        ),
        migrations.AddField(
            model_name="promptactivation",
            name="version",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="activations", to="services.promptversion"
            ),
        ),
        migrations.AddField(
            model_name="proposal",
            name="applied_by",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="proposal",
            name="decider",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="proposal",
            name="replaced_by",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="services.proposal",
            ),
        ),
        migrations.AddField(
            model_name="proposal",
            name="requester",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="approval",
            name="proposal",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="approvals",
                to="services.proposal",
            ),
        ),
        migrations.AddConstraint(
            model_name="rating",
            constraint=models.CheckConstraint(
                condition=models.Q(("thumb__in", ["up", "down"])), name="ai_rating_thumb_known"
            ),
        ),
        migrations.AddField(
            model_name="settingsversion",
            name="connection",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="versions",
                to="services.modelconnection",
            ),
        ),
        migrations.AddField(
            model_name="settingsactivation",
            name="version",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="activations", to="services.settingsversion"
            ),
        ),
        migrations.AddField(
            model_name="task",
            name="author",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="task",
            name="candidate",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="services.candidate"
            ),
        ),
        migrations.AddField(
            model_name="task",
            name="job",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="services.job",
            ),
        ),
        migrations.AddField(
            model_name="task",
            name="owner",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="task",
            name="proposal",
            field=models.OneToOneField(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="services.proposal"
            ),
        ),
        migrations.AddField(
            model_name="verdict",
            name="reviewer",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="verdict",
            name="run",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="verdicts", to="services.airun"
            ),
        ),
        migrations.AddField(
            model_name="interview",
            name="wall_clock",
            field=models.GeneratedField(
                db_persist=True,
                expression=models.Func(
                    "starts_at",
                    "time_zone",
                    arg_joiner=" AT TIME ZONE ",
                    output_field=models.TimeField(),
                    template="(%(expressions)s)::time",
                ),
                output_field=models.TimeField(),
            ),
        ),
        migrations.AddConstraint(
            model_name="aispend",
            constraint=models.UniqueConstraint(fields=("month", "user"), name="ai_spend_once_a_month"),
        ),
        migrations.AddConstraint(
            model_name="applicationassignment",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("seat__in", ["recruiter", "hiring_manager", "supporting_recruiter", "sourcer", "coordinator"])
                ),
                name="application_assignment_seat_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="applicationassignment",
            constraint=models.CheckConstraint(
                condition=models.Q(("ended_at__gte", models.F("started_at"))), name="application_assignment_in_order"
            ),
        ),
        migrations.AddConstraint(
            model_name="applicationassignment",
            constraint=django.contrib.postgres.constraints.ExclusionConstraint(
                condition=models.Q(("seat__in", ["recruiter", "hiring_manager"])),
                expressions=[
                    ("application", "="),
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
                name="application_assignment_one_per_seat",
            ),
        ),
        migrations.AddConstraint(
            model_name="applicationassignment",
            constraint=django.contrib.postgres.constraints.ExclusionConstraint(
                condition=models.Q(("seat__in", ["recruiter", "hiring_manager"]), _negated=True),
                expressions=[
                    ("application", "="),
                    ("seat", "="),
                    ("user", "="),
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
                name="application_assignment_seated_once",
            ),
        ),
        migrations.AddConstraint(
            model_name="approvalchain",
            constraint=models.UniqueConstraint(
                fields=("department",),
                name="approval_chain_once",
                nulls_distinct=False,
                violation_error_message="There is such a chain already. Change that one.",
            ),
        ),
        migrations.AddConstraint(
            model_name="approver",
            constraint=models.UniqueConstraint(fields=("chain", "turn"), name="approver_turn_once"),
        ),
        migrations.AddConstraint(
            model_name="approver",
            constraint=models.UniqueConstraint(fields=("chain", "user"), name="approver_once"),
        ),
        migrations.AddConstraint(
            model_name="delegation",
            constraint=models.CheckConstraint(
                condition=models.Q(("ends_at__gt", models.F("starts_at"))), name="delegation_in_order"
            ),
        ),
        migrations.AddConstraint(
            model_name="delegation",
            constraint=models.CheckConstraint(
                condition=models.Q(("delegate", models.F("user")), _negated=True), name="delegation_to_another"
            ),
        ),
        migrations.AddConstraint(
            model_name="delegation",
            constraint=django.contrib.postgres.constraints.ExclusionConstraint(
                condition=models.Q(("stopped_at", None)),
                expressions=[
                    ("user", "="),
                    (
                        models.Func(
                            "starts_at",
                            "ends_at",
                            function="tstzrange",
                            output_field=django.contrib.postgres.fields.ranges.DateTimeRangeField(),
                        ),
                        "&&",
                    ),
                ],
                name="delegation_one_at_a_time",
            ),
        ),
        migrations.AddConstraint(
            model_name="mutedtopic",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("topic__in", ("approval", "decision", "mention", "assignment", "interview", "task", "operation"))
                ),
                name="muted_topic_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="mutedtopic",
            constraint=models.UniqueConstraint(fields=("user", "topic"), name="muted_topic_once"),
        ),
        migrations.AddConstraint(
            model_name="notification",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("topic__in", ("approval", "decision", "mention", "assignment", "interview", "task", "operation"))
                ),
                name="notification_topic_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="notification",
            constraint=models.UniqueConstraint(
                fields=("user", "created_at", "topic", "position"), name="notification_position"
            ),
        ),
        migrations.AddConstraint(
            model_name="operation",
            constraint=models.CheckConstraint(
                condition=models.Q(("state__in", ["queued", "running", "succeeded", "failed", "cancelled"])),
                name="operation_state_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="operation",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("finished_at", None), ("state__in", ("queued", "running"))),
                    models.Q(
                        models.Q(("state__in", ("queued", "running")), _negated=True), ("finished_at__isnull", False)
                    ),
                    _connector="OR",
                ),
                name="operation_finished_when_over",
            ),
        ),
        migrations.AddIndex(
            model_name="proposal",
            index=models.Index(condition=models.Q(("state", "awaiting")), fields=["decider"], name="proposal_awaiting"),
        ),
        migrations.AddIndex(
            model_name="proposal",
            index=models.Index(
                condition=models.Q(("state", "done")), fields=["applied_by", "-settled_at"], name="proposal_done"
            ),
        ),
        migrations.AddConstraint(
            model_name="proposal",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("state__in", ["draft", "awaiting", "done", "undone", "dismissed", "declined", "replaced"])
                ),
                name="proposal_state_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="proposal",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("applied_by__isnull", False), ("state__in", ("done", "undone"))),
                    models.Q(models.Q(("state__in", ("done", "undone")), _negated=True), ("applied_by", None)),
                    _connector="OR",
                ),
                name="proposal_applied_by_someone",
            ),
        ),
        migrations.AddConstraint(
            model_name="proposal",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("state", "awaiting"), _negated=True), ("decider__isnull", False), _connector="OR"
                ),
                name="proposal_awaits_someone",
            ),
        ),
        migrations.AddConstraint(
            model_name="proposal",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("decider__lt", models.F("requester")), ("decider__gt", models.F("requester")), _connector="OR"
                ),
                name="proposal_not_their_own",
            ),
        ),
        migrations.AddConstraint(
            model_name="approval",
            constraint=models.CheckConstraint(
                condition=models.Q(("verdict__in", ["approved", "declined"])), name="proposal_approval_verdict_known"
            ),
        ),
        migrations.AddConstraint(
            model_name="approval",
            constraint=models.UniqueConstraint(fields=("proposal", "position"), name="proposal_approval_in_turn"),
        ),
        migrations.AddConstraint(
            model_name="settingsversion",
            constraint=models.UniqueConstraint(fields=("connection", "number"), name="settings_version_numbered"),
        ),
        migrations.AddIndex(
            model_name="task",
            index=models.Index(fields=["owner", "state"], name="task_by_owner"),
        ),
        migrations.AddConstraint(
            model_name="task",
            constraint=models.CheckConstraint(
                condition=models.Q(("state__in", ["open", "done", "lapsed"])), name="task_state_known"
            ),
        ),
        migrations.AddConstraint(
            model_name="task",
            constraint=models.CheckConstraint(condition=models.Q(("title", ""), _negated=True), name="task_titled"),
        ),
        migrations.AddConstraint(
            model_name="task",
            constraint=models.UniqueConstraint(
                condition=models.Q(("state", "lapsed"), _negated=True),
                fields=("subject", "rule", "occasion", "owner"),
                name="task_raised_once",
            ),
        ),
        migrations.AddConstraint(
            model_name="verdict",
            constraint=models.CheckConstraint(
                condition=models.Q(("finding__in", ["right", "asked", "wrong", "unsafe"])),
                name="ai_verdict_finding_known",
            ),
        ),
    ]
