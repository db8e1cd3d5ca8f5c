from collections.abc import Iterable
from uuid import UUID

from backend.services.hiring.candidates.models import Candidate
from backend.services.hiring.jobs.models import Job
from backend.services.platform import iam
from backend.services.platform.iam import Action, Actor
from backend.services.records import RecordType, Ref

_SEEING: dict[RecordType, Action] = {
    "application": Action.VIEW_APPLICATION,
    "candidate": Action.VIEW_CANDIDATE,
    "interview": Action.VIEW_INTERVIEW,
    "job": Action.VIEW_JOB,
    "user": Action.VIEW_COLLEAGUE,
}


def visible_among(actor: Actor, refs: Iterable[Ref]) -> set[UUID]:
    """The ids of those records that the actor may see now."""
    ids: dict[RecordType, set[UUID]] = {}
    for ref in refs:
        ids.setdefault(ref.type, set()).add(ref.id)
    found = (iam.permitted(actor, _SEEING[kind]).filter(pk__in=pks) for kind, pks in ids.items())
    return {pk for records in found for pk in records.values_list("pk", flat=True)}


def nothing_imported() -> bool:
    return not (Job.objects.exists() or Candidate.objects.exists())
