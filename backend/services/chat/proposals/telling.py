"""Telling the parties to a proposal. Nobody is told more than they could see on its card."""

from collections.abc import Iterable
from uuid import UUID

from backend.services.chat.proposals import plans, policy
from backend.services.chat.proposals.models import Proposal
from backend.services.chat.proposals.plans import Plan
from backend.services.platform import iam, notifications
from backend.services.platform.iam import Actor


def ask_decider(actor: Actor, proposal: Proposal, plan: Plan) -> None:
    assert proposal.requester
    tell(actor, proposal, plan, _deciders(proposal), "approval", f"{proposal.requester.name} asks you to approve")


def stop_asking(proposal: Proposal) -> None:
    notifications.mark_answered(_deciders(proposal), proposal.id)


def tell(
    actor: Actor,
    proposal: Proposal,
    plan: Plan,
    user_ids: Iterable[UUID | None],
    topic: notifications.Topic,
    news: str,
    comment: str = "",
) -> None:
    for person in iam.find_actors(pk__in=list(user_ids)):
        assert person.user_id
        about = None
        if plans.seen_by(person, [plan])[0]:
            text = f"{news}: {proposal.summary}." + (f" “{comment}”" if comment else "")
            # Someone who sees a step only by being in its chain could not open the record.
            about = next(iter(plans.refs([each for each in plan if person.user_id not in each.chain])), None)
        elif person.user_id == proposal.requester_id:
            text = f"{news}. It concerns records that you can no longer see."
        else:
            continue
        notifications.notify(actor, [person.user_id], topic, text, about=about, proposal_id=proposal.id)


def _deciders(proposal: Proposal) -> list[UUID]:
    assert proposal.decider_id
    delegates = policy.in_force().filter(user=proposal.decider_id).exclude(delegate=proposal.requester_id)
    return [proposal.decider_id, *delegates.values_list("delegate", flat=True)]
