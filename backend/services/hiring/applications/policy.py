from django.db.models import Q

from backend.services.hiring import candidates, jobs
from backend.services.hiring.applications.models import Application
from backend.services.platform import iam
from backend.services.platform.iam import Action, Actor


def _to_jobs(actor: Actor, reach: Action) -> Q:
    return iam.within("job", iam.permitted(actor, reach).values("pk")) & candidates.is_not(actor, "candidate")


@iam.rule(Action.END_APPLICATION, Application, roles=jobs.HIRING_ROLES)
@iam.rule(Action.MOVE_APPLICATION, Application, roles=jobs.HIRING_ROLES)
@iam.rule(Action.VIEW_APPLICATION, Application, roles=jobs.HIRING_ROLES)
def _to_jobs_they_hire_for(actor: Actor) -> Q:
    return _to_jobs(actor, Action.VIEW_PIPELINE)


@iam.rule(Action.COUNT_APPLICATIONS, Application, roles=jobs.REPORTING_ROLES)
def _to_jobs_they_report_on(actor: Actor) -> Q:
    return _to_jobs(actor, Action.COUNT_PIPELINE)
