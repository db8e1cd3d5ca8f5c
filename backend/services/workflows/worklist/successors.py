"""Who could take over a leaver's seats."""

from backend.services.errors import Invalid
from backend.services.hiring import assignments
from backend.services.hiring.assignments import Seat
from backend.services.insight import attention
from backend.services.platform import iam
from backend.services.platform.iam import Actor
from backend.services.platform.steps import Step


def transfer(actor: Actor, leaver: attention.Leaver) -> list[Step]:
    """A seat that no one colleague can take everywhere is left out, for a person to share out."""
    held = {seat for _, seat in [*leaver.jobs, *leaver.applications]}
    return [step for seat in Seat if seat in held for step in _to_the_least_busy(actor, leaver, seat)]


def _to_the_least_busy(actor: Actor, leaver: attention.Leaver, seat: Seat) -> list[Step]:
    """An HR admin or a department head comes after every recruiter or hiring manager."""
    usual, *_ = roles = assignments.roles_for(seat)
    load = attention.jobs_led(actor, seat)
    colleagues = [each for each in iam.find_actors() if each.grants_of(*roles)]
    for colleague in sorted(colleagues, key=lambda each: (not each.grants_of(usual), load[each.user_id])):
        assert colleague.user_id
        steps = assignments.handing_over(leaver.ref.id, colleague.user_id, seen_by=actor, seats=[seat])
        try:
            for step in steps:
                step.preview()
        except Invalid:
            continue
        return steps
    return []
