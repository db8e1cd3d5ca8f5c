from backend.services.hiring.assignments.models import JobAssignment
from backend.services.platform.iam import Actor


def job_ids_of(actor: Actor) -> object:
    """A subquery for the jobs whose team the actor is on now."""
    return JobAssignment.objects.filter(user=actor.user_id, ended_at=None).values("job")
