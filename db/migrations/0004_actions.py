import django.contrib.postgres.fields
import django.contrib.postgres.indexes
import django.core.validators
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

from db.sql import SqlMigration


class Migration(SqlMigration):
    dependencies = [
        ("services", "0003_invariants"),
    ]

    operations = [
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
        migrations.AddField(
            model_name="candidate",
            name="custom",
            field=models.JSONField(db_default={}, default=dict),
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
            model_name="candidate",
            index=django.contrib.postgres.indexes.GinIndex(fields=["custom"], name="candidate_custom"),
        ),
        migrations.AddConstraint(
            model_name="stage",
            constraint=models.CheckConstraint(condition=models.Q(("sla_days__gt", 0)), name="stage_sla_positive"),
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
    ]
