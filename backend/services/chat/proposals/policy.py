"""Who is party to a proposal. To see it, they must also see the records in it: see `plans.seen_by`."""

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Now

from backend.services.chat.proposals.models import Approval, Delegation, Proposal, State
from backend.services.platform import iam
from backend.services.platform.iam import Action, Actor, Role


def in_force() -> QuerySet[Delegation]:
    return Delegation.objects.filter(stopped_at=None, starts_at__lte=Now(), ends_at__gt=Now())


@iam.rule(Action.VIEW_PROPOSAL, Proposal, roles=list(Role))
def _parties(actor: Actor) -> Q:
    if not actor.grants:
        return iam.NOTHING
    me = actor.user_id
    signs = Approval.objects.filter(Q(approver=me) | Q(decided_by=me), proposal=OuterRef("pk"))
    stands_in = iam.within("decider", in_force().filter(delegate=me).values("user")) & Q(state=State.AWAITING)
    return Q(requester=me) | Q(decider=me) | Q(applied_by=me) | Q(Exists(signs)) | stands_in


@iam.rule(Action.DELEGATE, Delegation, roles=list(Role))
def _their_own(actor: Actor) -> Q:
    return Q(user=actor.user_id)
