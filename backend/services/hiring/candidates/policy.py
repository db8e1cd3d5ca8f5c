from django.db.models import Exists, OuterRef, Q

from backend.services.hiring import jobs
from backend.services.hiring.candidates.models import Candidate, Note
from backend.services.platform import iam
from backend.services.platform.iam import Action, Actor, Role


@iam.rule(Action.VIEW_CANDIDATE, Candidate, roles=[*jobs.HIRING_ROLES, Role.INTERVIEWER])
def _hiring_or_interviewing(actor: Actor) -> Q:
    applications = iam.permitted(actor, Action.VIEW_APPLICATION).filter(candidate=OuterRef("pk"))
    interviews = iam.permitted(actor, Action.JOIN_INTERVIEW).filter(application__candidate=OuterRef("pk"))
    known = Q(Exists(applications)) | Q(Exists(interviews))
    if actor.is_company_wide(Role.RECRUITER, Role.HR_ADMIN):
        # Everyone, but for those known only through confidential jobs. Listing these few is far quicker
        # than testing every candidate.
        elsewhere = Candidate.objects.filter(applications__job__confidential=False, pk=OuterRef("pk"))
        secret = Candidate.objects.filter(~Exists(elsewhere), ~known, applications__job__confidential=True)
        known = ~Q(pk__in=secret.values("pk"))
    return known & ~Q(pk__in=themselves(actor))


@iam.rule(Action.VIEW_NOTE, Note, roles=jobs.HIRING_ROLES)
def _with_their_application(actor: Actor) -> Q:
    visible = Q(Exists(iam.permitted(actor, Action.VIEW_APPLICATION).filter(pk=OuterRef("application"))))
    if actor.is_company_wide(Role.RECRUITER, Role.HR_ADMIN):
        candidate = iam.permitted(actor, Action.VIEW_CANDIDATE).filter(pk=OuterRef("candidate"))
        visible |= Q(Exists(candidate), application=None)
    return visible


def themselves(actor: Actor) -> object:
    """A subquery for the candidates who are the actor. Nobody sees their own application."""
    return Candidate.objects.filter(emails__contains=[actor.email]).values("pk")
