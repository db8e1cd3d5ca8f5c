"""What the company's admins have set up."""

from datetime import date, timedelta

from backend.services import days
from backend.services.hiring import applications, assignments, fields, jobs, pipeline
from backend.services.hiring.assignments.importing import PastAssignment
from backend.services.platform import config, iam
from backend.services.platform.config import Vocabulary
from backend.services.platform.iam import SYSTEM
from backend.services.workflows import imports
from backend.services.workflows.demo import records, script


def define_fields() -> None:
    for draft in script.work().custom_fields:
        fields.define(SYSTEM, draft, built_in=imports.built_in_column)


def record_tenures(today: date) -> None:
    users = iam.user_ids(SYSTEM)
    intervals = [
        PastAssignment(
            records.job(tenure.job).id,
            users[script.email_of(tenure.name)],
            tenure.seat,
            days.instant_for(today - timedelta(tenure.since)),
            days.instant_for(today - timedelta(tenure.until)) if tenure.until else None,
        )
        for tenure in script.work().tenures
    ]
    assignments.importing.record_past(SYSTEM, intervals)


def configure_hiring() -> None:
    work, users = script.work(), iam.user_ids(SYSTEM)
    (usual,) = pipeline.pipelines().values()
    timed = [
        pipeline.StageDraft(id=each.id, name=each.name, sla_days=work.slas.get(each.name)) for each in usual.stages
    ]
    pipeline.save_pipeline(SYSTEM, usual.id, name=usual.name, stages=timed, is_default=True)
    second = pipeline.save_pipeline(SYSTEM, None, name=work.pipeline.name, stages=work.pipeline.stages)
    applications.ChangePipeline(subjects=[records.job(work.pipeline.job).id], pipeline_id=second).apply(SYSTEM)
    departments = config.term_ids(Vocabulary.DEPARTMENT, work.chains)
    for department, names in work.chains.items():
        approvers = [users[script.email_of(name)] for name in names]
        jobs.save_chain(SYSTEM, None, department_id=departments[department], approvers=approvers)
