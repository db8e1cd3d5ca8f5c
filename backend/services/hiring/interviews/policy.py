from django.db.models import Q

from backend.services.hiring import assignments, candidates, jobs
from backend.services.hiring.interviews.models import Interview, InterviewStatus, Panelist
from backend.services.platform import iam
from backend.services.platform.iam import Action, Actor, Role


def _not_their_own(actor: Actor) -> Q:
    return candidates.is_not(actor, "application__candidate")


@iam.rule(Action.JOIN_INTERVIEW, Interview)
def _on_the_panel(actor: Actor) -> Q:
    if not actor.grants:
        return iam.NOTHING
    # Nobody can be taken off a cancelled interview, so a mistaken booking would show a confidential job for good.
    called_off = Q(interview__status=InterviewStatus.CANCELLED, interview__application__job__confidential=True)
    seats = Panelist.objects.filter(~called_off, user=actor.user_id)
    return iam.within("pk", seats.values("interview")) & _not_their_own(actor)


@iam.rule(Action.VIEW_INTERVIEW, Interview, roles=[*jobs.HIRING_ROLES, Role.INTERVIEWER])
def _on_the_panel_or_hiring(actor: Actor) -> Q:
    return _hiring(actor) | _on_the_panel(actor)


@iam.rule(Action.CHANGE_INTERVIEW, Interview, roles=assignments.RECRUITING_ROLES)
def _recruiting(actor: Actor) -> Q:
    return _hiring(assignments.only_as(actor, *assignments.RECRUITING_ROLES))


def _hiring(actor: Actor) -> Q:
    if not actor.grants_of(*jobs.HIRING_ROLES):
        return iam.NOTHING
    return assignments.works_on(actor, "application__job", "application") & _not_their_own(actor)
