from django.db.models import Q

from backend.services.hiring import assignments, candidates, jobs
from backend.services.hiring.interviews.models import Interview, Panelist
from backend.services.platform import iam
from backend.services.platform.iam import Action, Actor, Role


def _not_their_own(actor: Actor) -> Q:
    return candidates.is_not(actor, "application__candidate")


@iam.rule(Action.JOIN_INTERVIEW, Interview)
def _on_the_panel(actor: Actor) -> Q:
    if not actor.grants:
        return iam.NOTHING
    return iam.within("pk", Panelist.objects.filter(user=actor.user_id).values("interview")) & _not_their_own(actor)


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
