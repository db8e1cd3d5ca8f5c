from django.db.models import Exists, OuterRef, Q

from backend.services.platform import iam
from backend.services.platform.iam import Action, Actor, Role
from backend.services.workflows.worklist.models import Task
from backend.services.workflows.worklist.rules import SUGGESTING


@iam.rule(Action.VIEW_TASK, Task, roles=list(Role))
def _theirs_or_from_them(actor: Actor) -> Q:
    if not actor.grants:
        return iam.NOTHING

    def none_or_visible(column: str, seeing: Action) -> Q:
        return Q(**{column: None}) | Q(Exists(iam.permitted(actor, seeing).filter(pk=OuterRef(column))))

    return (
        (Q(owner=actor.user_id) | Q(author=actor.user_id))
        & ~Q(rule__in=SUGGESTING)
        & none_or_visible("candidate", Action.VIEW_CANDIDATE)
        & none_or_visible("job", Action.VIEW_JOB)
    )
