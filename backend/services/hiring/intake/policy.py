from django.db.models import Exists, F, OuterRef, Q

from backend.services.hiring.intake.models import Channel, ImportBatch, Intake
from backend.services.platform import iam
from backend.services.platform.iam import SYSTEM, Action, Actor, Role

iam.allow(Action.IMPORT, Role.HR_ADMIN)

_TRIAGERS = (Role.RECRUITER, Role.HR_ADMIN)


@iam.rule(Action.VIEW_INTAKE, Intake, roles=_TRIAGERS)
def _behind_a_visible_record(actor: Actor) -> Q:
    if not actor.grants_of(*_TRIAGERS):
        return iam.NOTHING
    applications = iam.permitted(actor, Action.VIEW_APPLICATION)
    if not actor.is_company_wide(*_TRIAGERS):
        return Q(Exists(applications.filter(intake=OuterRef("pk"))))

    # Every row about a candidate, but for their own and those of the few people with a confidential application.
    # Sorting out those few is far quicker than testing every row.
    everyones = iam.permitted(SYSTEM, Action.VIEW_APPLICATION)
    few = everyones.filter(job__confidential=True).values("candidate")
    known = iam.permitted(actor, Action.VIEW_CANDIDATE).filter(iam.within_a_few("pk", few)).values("pk")
    about_no_job = Q(channel=Channel.MANUAL) | Q(candidate__intake=F("pk"))
    about_no_job &= ~Q(Exists(everyones.filter(intake=OuterRef("pk"))))
    no_secret = (
        ~iam.within("candidate", few)
        | iam.within("pk", applications.filter(iam.within_a_few("candidate", few)).values("intake"))
        | iam.within("pk", Intake.objects.filter(about_no_job, iam.within_a_few("candidate", known)).values("pk"))
    )
    own = Intake.objects.filter(candidate__emails__contains=[actor.email]).values("pk")
    of_people = Q(batch=None) | iam.within("batch", ImportBatch.objects.filter(kind="applications").values("pk"))
    return of_people & no_secret & iam.outside_a_few("pk", own)
