"""Who approves a proposal, and in what order."""

from collections.abc import Collection, Iterator, Sequence
from uuid import UUID

from backend.services.chat.proposals import plans
from backend.services.chat.proposals.plans import Plan
from backend.services.errors import Invalid
from backend.services.hiring import assignments
from backend.services.platform import iam
from backend.services.platform.iam import SYSTEM, Actor, Role

MAX_ASKED = 5
_MOST_CONSIDERED = 200


def in_turn(plan: Plan, asked: Sequence[UUID]) -> list[UUID]:
    """Those who were asked, then the steps' chains. Someone who is in both keeps their place in the chain."""
    named = [user_id for each in plan for user_id in each.chain]
    return list(dict.fromkeys([*(user_id for user_id in asked if user_id not in named), *named]))


def authorise_requester(plan: Plan, asked: Sequence[UUID], requester: Actor) -> None:
    """Asking a colleague borrows their permission. A chain lends none: it is a check on someone who has it."""
    for each in plan:
        if each.chain or not asked:
            each.step.authorise(requester)


def vetted(plan: Plan, left_out: Collection[UUID], asked: Sequence[UUID], requester: Actor) -> list[UUID]:
    """The approvers in turn, provided that each of them could approve it now."""
    if len(asked) > MAX_ASKED:
        raise Invalid(f"You can ask at most {MAX_ASKED} people to approve one proposal.")
    ids = in_turn(plans.without(plan, left_out), asked)
    if requester.user_id in ids:
        raise Invalid("Nobody approves their own request. Ask a colleague.")
    active = {person.user_id: person for person in iam.find_actors(pk__in=ids)}
    for user_id in ids:
        if not (person := active.get(user_id)):
            raise Invalid("One of the approvers has no active account. Ask someone else.")
        if not plans.can_approve(plan, left_out, person):
            raise Invalid(
                f"{person.name} does not have permission to do this, so cannot approve it. Ask someone else."
                if user_id in asked
                else f"{person.name} has to approve one of these steps, but not the rest. Ask for each alone."
            )
    return ids


def who_could(plan: Plan, left_out: Collection[UUID], *, besides: Collection[UUID | None]) -> Iterator[Actor]:
    """Colleagues who could approve it: the jobs' own teams first, then the rest by role, recruiters first."""
    job_ids = {ref.job_id for ref in plans.refs(plan) if ref.job_id}
    teams = {holding.user_id for holding in assignments.on_jobs(SYSTEM, job_ids)}

    def distance(person: Actor) -> tuple[bool, int, bool]:
        nearest_role = min((list(Role).index(grant.role), grant.company_wide) for grant in person.grants)
        return person.user_id not in teams, *nearest_role

    others = [person for person in iam.find_actors() if person.grants and person.user_id not in besides]
    return (each for each in sorted(others, key=distance)[:_MOST_CONSIDERED] if plans.can_approve(plan, left_out, each))
