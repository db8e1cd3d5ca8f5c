"""What becomes of someone's work when their account is deactivated."""

from collections.abc import Iterator
from uuid import UUID

from django.db.models import Q

from backend.services.chat import proposals
from backend.services.hiring import assignments
from backend.services.hiring.assignments import Seat
from backend.services.platform import audit, iam, notifications
from backend.services.platform.iam import SYSTEM, Actor, Role
from backend.services.workflows.worklist import steps, sweeping
from backend.services.workflows.worklist.models import Task, TaskState


def hand_over(leaver_id: UUID) -> None:
    """Their approvals and tasks go to others at once. Moving their jobs is for an HR admin to confirm."""
    colleagues = {each.user_id: each for each in iam.find_actors()}
    if leaver_id in colleagues:  # they have been let back in since
        return
    with iam.acting(SYSTEM):
        sweeping.clear_desks(Q(owner=leaver_id))
        proposals.hand_over(leaver_id)
        theirs = Task.objects.filter(owner=leaver_id, state=TaskState.OPEN, rule="").select_related("owner")
        for task in theirs.select_for_update(of=["self"], no_key=True).order_by("pk"):
            about = steps.about(SYSTEM, task.candidate_id, task.job_id)
            able = (
                each
                for each in _in_line(task, colleagues)
                if steps.about(each, task.candidate_id, task.job_id) == about
            )
            if (heir := next(able, None)) and heir.user_id:
                news = f"{task.owner.name} has left, so this task is yours: {task.title}"
                Task.objects.filter(pk=task.id).update(owner=heir.user_id)
                notifications.notify(SYSTEM, [heir.user_id], "task", news, about=next(iter(about), None))
                audit.changed(SYSTEM, "task.hand_over", [task.id, leaver_id, heir.user_id])
    sweeping.sweep()


def _in_line(task: Task, colleagues: dict[UUID | None, Actor]) -> Iterator[Actor]:
    """Whoever asked for it, its job's recruiter, the rest of that team, the HR admins, and the admins."""
    team = assignments.on_jobs(SYSTEM, [task.job_id]) if task.job_id else []
    nearest = [task.author_id, *(each.user_id for each in sorted(team, key=lambda each: each.seat != Seat.RECRUITER))]
    yield from (colleagues[pk] for pk in nearest if pk in colleagues and colleagues[pk].grants)
    for role in (Role.HR_ADMIN, Role.ADMIN):
        yield from (each for each in colleagues.values() if each.grants_of(role))
