from django.db.models import Exists, OuterRef, Q

from backend.services.hiring import jobs
from backend.services.hiring.candidates.models import Candidate, Note
from backend.services.platform import iam
from backend.services.platform.iam import Action, Actor, Role


@iam.rule(Action.VIEW_CANDIDATE, Candidate, roles=[*jobs.HIRING_ROLES, Role.INTERVIEWER])
def _hiring_or_interviewing(actor: Actor) -> Q:
    applications = iam.permitted(actor, Action.VIEW_APPLICATION).filter(candidate=OuterRef("pk"))
    interviewed = iam.permitted(actor, Action.JOIN_INTERVIEW).values("application__candidate")
    known = iam.within("pk", interviewed)
    if actor.grants_of(*jobs.HIRING_ROLES):
        known |= Q(Exists(applications))
    if actor.is_company_wide(Role.RECRUITER, Role.HR_ADMIN):
        # Everyone, but for those known only through confidential jobs. Listing these few is far quicker
        # than testing every candidate.
        known = ~iam.within("pk", Candidate.objects.filter(~known, applications__job__confidential=True).values("pk"))
    return known & is_not(actor, "pk")


@iam.rule(Action.VIEW_NOTE, Note, roles=jobs.HIRING_ROLES)
def _with_their_application(actor: Actor) -> Q:
    visible = Q(Exists(iam.permitted(actor, Action.VIEW_APPLICATION).filter(pk=OuterRef("application"))))
    if actor.is_company_wide(Role.RECRUITER, Role.HR_ADMIN):
        candidate = iam.permitted(actor, Action.VIEW_CANDIDATE).filter(pk=OuterRef("candidate"))
        visible |= Q(Exists(candidate), application=None)
    return visible


def is_not(actor: Actor, candidate: str) -> Q:
    """The candidate in this column is someone other than the actor. Nobody sees their own application."""
    return iam.outside_a_few(candidate, Candidate.objects.filter(emails__contains=[actor.email]).values("pk"))
