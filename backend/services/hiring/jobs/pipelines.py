"""Which pipeline each job uses."""

from collections import defaultdict
from collections.abc import Collection
from uuid import UUID

from backend.services.hiring.jobs.models import Job


def put_on_pipeline(job_ids: Collection[UUID], pipeline_id: int) -> dict[int, list[UUID]]:
    """For the step that has authorised it, and moves their applications too. Returns the jobs by former pipeline."""
    former = defaultdict(list)
    chosen = Job.objects.filter(pk__in=job_ids)
    for pk, old_id in chosen.values_list("pk", "pipeline"):
        former[old_id].append(pk)
    chosen.update(pipeline=pipeline_id)
    return former
