from django.db.models import Exists, OuterRef, Q

from backend.services.hiring.intake.models import Intake
from backend.services.platform import iam
from backend.services.platform.iam import Action, Actor, Role

iam.allow(Action.IMPORT, Role.HR_ADMIN)

_TRIAGERS = (Role.RECRUITER, Role.HR_ADMIN)


@iam.rule(Action.VIEW_INTAKE, Intake, roles=_TRIAGERS)
def _behind_a_visible_record(actor: Actor) -> Q:
    if not actor.grants_of(*_TRIAGERS):
        return iam.NOTHING
    visible = Q(Exists(iam.permitted(actor, Action.VIEW_APPLICATION).filter(intake=OuterRef("pk"))))
    if actor.is_company_wide(*_TRIAGERS):  # a row with no job may hold a general note
        candidates = iam.permitted(actor, Action.VIEW_CANDIDATE).filter(intake=OuterRef("pk"))
        visible |= Q(Exists(candidates), applications=None)
    return visible
