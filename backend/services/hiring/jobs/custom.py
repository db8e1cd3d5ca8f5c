"""Setting jobs' custom fields. They are not advertised, so a change makes no new version."""

from collections.abc import Mapping
from uuid import UUID

from backend.services import bulk
from backend.services.hiring import fields
from backend.services.hiring.jobs.models import Job
from backend.services.platform.iam import Action
from backend.services.records import Ref


class SetField(fields.SetValues):
    code = "job.set_field"
    of = fields.Subject.JOB
    needs = Action.EDIT_JOB
    shows = Action.VIEW_PIPELINE

    def held(self) -> dict[UUID, tuple[Ref, fields.Held]]:
        rows = Job.objects.filter(bulk.among("id", self.subjects)).values_list("pk", "version__title", "ref", "custom")
        return {pk: (Ref.of_job(pk, ref, title), custom) for pk, title, ref, custom in rows}

    def write(self, values: Mapping[UUID, fields.Held]) -> None:
        bulk.update(Job, [{"id": pk, "custom": custom} for pk, custom in values.items()])
