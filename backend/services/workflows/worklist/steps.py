"""Adding tasks, and ticking them off."""

from collections.abc import Sequence
from datetime import date
from typing import ClassVar
from uuid import UUID

from django.utils import timezone
from pydantic import Field

from backend.services.columns import new_id
from backend.services.errors import Denied, Invalid
from backend.services.insight import attention
from backend.services.platform import iam, notifications
from backend.services.platform.iam import SYSTEM, Action, Actor
from backend.services.platform.steps import Change, Line, Locks, Preview, Sight, Step, changing
from backend.services.records import Ref
from backend.services.workflows.worklist.models import Task, TaskState

MAX_TITLE = 500
MAX_OPEN = 200


class AddTask(Step):
    code = "task.add"
    needs = shows = Action.VIEW_TASK

    id: UUID = Field(default_factory=new_id)
    owner_id: UUID
    title: str
    due: date | None = None
    candidate_id: UUID | None = None
    job_id: UUID | None = None

    def sight(self) -> Sight:
        about = {Action.VIEW_CANDIDATE: self.candidate_id, Action.VIEW_JOB: self.job_id}
        return [(self.shows, []), *((action, [pk]) for action, pk in about.items() if pk)]

    def locks(self) -> Locks:
        """The owner, so that a task cannot arrive after their work has been handed over."""
        return [(iam.model_of(Action.VIEW_COLLEAGUE), [self.owner_id])]

    def preview(self) -> Preview:
        if not 0 < len(self.title.strip()) <= MAX_TITLE:
            raise Invalid(f"A task needs some words, and at most {MAX_TITLE} characters. Put the rest in a note.")
        if not (owner := iam.find_actor(pk=self.owner_id)) or not owner.grants:
            raise Invalid("That colleague's account is inactive or has no role. Choose someone else.")
        if Task.objects.filter(owner=self.owner_id, state=TaskState.OPEN, rule="").count() >= MAX_OPEN:
            raise Invalid(f"{owner.name} has {MAX_OPEN} open tasks, which is the limit. Some must be finished first.")
        about, visible = self._about(SYSTEM), self._about(owner)
        if hidden := [ref.label for ref in about if ref not in visible]:
            raise Invalid(
                f"{owner.name} cannot see {hidden[0]}. Choose someone who can, or leave that out of the task."
            )
        changes = [
            Change(label="Task", after=self.title, format="prose"),
            Change(label="For", after=owner.name),
            Change(label="Due", after=self.due and self.due.isoformat(), format="date"),
            *(Change(label=ref.type.capitalize(), after=ref.label) for ref in about[1:]),
        ]
        line = Line(ref=next(iter(about), None), changes=[change for change in changes if change.after])
        return Preview(summary=f"Add a task for {owner.name}", lines=[line])

    def perform(self, actor: Actor) -> Sequence[Step]:
        Task.objects.create(author_id=actor.user_id, **self.model_dump(exclude={"subjects"}))
        if self.owner_id != actor.user_id:
            news, about = f"{actor.name} gave you a task: {self.title}", next(iter(self._about(SYSTEM)), None)
            notifications.notify(actor, [self.owner_id], "task", news, about=about)
        return [RemoveTask(subjects=[self.id])]

    def record(self, actor: Actor, **detail: str) -> Sequence[Step] | None:
        return super().record(actor, task=str(self.id), **detail)

    def _about(self, viewer: Actor) -> list[Ref]:
        return about(viewer, self.candidate_id, self.job_id)


class _Mark(Step):
    """Takes tasks from one state to another."""

    needs = shows = Action.VIEW_TASK
    before: ClassVar[TaskState]
    after: ClassVar[TaskState]
    wording: ClassVar[str]
    party: ClassVar[str] = "owner"

    subjects: list[UUID] = Field(min_length=1, max_length=MAX_OPEN)

    def authorise(self, actor: Actor) -> None:
        super().authorise(actor)
        if Task.objects.filter(pk__in=self.subjects).exclude(**{self.party: actor.user_id}).exists():
            iam.deny(actor, self.needs)
            raise Denied(f"Only a task's {self.party} can do that.")

    def preview(self) -> Preview:
        tasks = list(Task.objects.filter(pk__in=self.subjects).order_by("pk"))
        for task in tasks:
            if task.state != self.before:
                state = "no longer needed" if task.state == TaskState.LAPSED else f"{task.state} already"
                raise Invalid(f"“{task.title}” is {state}.")
        candidates, jobs = {task.candidate_id for task in tasks}, {task.job_id for task in tasks}
        refs = attention.labels(SYSTEM, candidates=list(filter(None, candidates)), jobs=list(filter(None, jobs)))
        change = Change(label="Status", before=self.before, after=_SHOWN[self.after])
        lines = [
            Line(subject=task.id, ref=refs.get(task.candidate_id or task.job_id), changes=[change], notes=[task.title])
            for task in tasks
        ]
        which = f"“{tasks[0].title}”" if len(tasks) == 1 else f"{len(tasks)} tasks"
        return Preview(summary=self.wording.format(which), lines=lines)

    def perform(self, actor: Actor) -> Sequence[Step] | None:
        closed_at = None if self.after is TaskState.OPEN else timezone.now()
        Task.objects.filter(pk__in=self.subjects).update(state=self.after, closed_at=closed_at)
        undoing = {TaskState.DONE: ReopenTask, TaskState.OPEN: FinishTask}.get(self.after)
        return [undoing(subjects=self.subjects)] if undoing else None


_SHOWN = {TaskState.OPEN: "open", TaskState.DONE: "done", TaskState.LAPSED: "removed"}


class FinishTask(_Mark):
    code = "task.finish"
    before, after, wording = TaskState.OPEN, TaskState.DONE, "Mark {} as done"


class ReopenTask(_Mark):
    code = "task.reopen"
    before, after, wording = TaskState.DONE, TaskState.OPEN, "Reopen {}"


class RemoveTask(_Mark):
    code = "task.remove"
    before, after, wording = TaskState.OPEN, TaskState.LAPSED, "Remove {}"
    party = "author"


def tick(actor: Actor, task_id: UUID, *, done: bool) -> None:
    """Finish or reopen one's own task with no proposal. Doing so again has no second effect."""
    step = (FinishTask if done else ReopenTask)(subjects=[task_id])
    with changing(actor):
        own = Task.objects.filter(owner=actor.user_id).select_for_update(no_key=True)
        if iam.get(actor, Action.VIEW_TASK, own, task_id).state != step.after:
            step.apply(actor)


def about(viewer: Actor, candidate_id: UUID | None, job_id: UUID | None) -> list[Ref]:
    """What a task is about, as far as the viewer may see it. The candidate comes first."""
    refs = attention.labels(viewer, candidates=[candidate_id] if candidate_id else [], jobs=[job_id] if job_id else [])
    return list(refs.values())
