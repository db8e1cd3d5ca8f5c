from django.db.models import Exists, F, OuterRef, Q

from backend.services.hiring.intake.models import Channel, ImportBatch, Intake
from backend.services.platform import iam
from backend.services.platform.iam import Action, Actor, Role

iam.allow(Action.IMPORT, Role.HR_ADMIN)

_TRIAGERS = (Role.RECRUITER, Role.HR_ADMIN)


@iam.rule(Action.VIEW_INTAKE, Intake, roles=_TRIAGERS)
def _behind_a_visible_record(actor: Actor) -> Q:
    if not actor.grants_of(*_TRIAGERS):
        return iam.NOTHING
    visible = Q(Exists(iam.permitted(actor, Action.VIEW_APPLICATION).filter(intake=OuterRef("pk"))))
    if not actor.is_company_wide(*_TRIAGERS):
        return visible
    # A row with no job may hold a general note or a correction.
    person = iam.permitted(actor, Action.VIEW_CANDIDATE).filter(pk=OuterRef("candidate"))
    visible |= Q(Q(channel=Channel.MANUAL) | Q(candidate__intake=F("pk")), Exists(person), applications=None)
    # Only a few rows can be hidden: listing those is far quicker than testing every row.
    secret = Intake.objects.filter(~visible, candidate__applications__job__confidential=True)
    own = Intake.objects.filter(candidate__emails__contains=[actor.email])
    of_people = Q(batch=None) | iam.within("batch", ImportBatch.objects.filter(kind="applications").values("pk"))
    return of_people & ~iam.within("pk", secret.values("pk")) & iam.outside_a_few("pk", own.values("pk"))
