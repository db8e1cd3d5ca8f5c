from django.db.models import Q

from backend.services.hiring.assignments.models import JobAssignment
from backend.services.platform import iam
from backend.services.platform.iam import Actor


def includes(actor: Actor, job: str) -> Q:
    """The job in this column has the actor on its team now."""
    return iam.within(job, JobAssignment.objects.filter(user=actor.user_id, ended_at=None).values("job"))
