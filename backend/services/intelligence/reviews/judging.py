"""A reviewer's verdict on a run."""

from typing import ClassVar
from uuid import UUID

from backend.services.errors import Invalid
from backend.services.intelligence import llm
from backend.services.intelligence.reviews.models import Finding, Verdict
from backend.services.intelligence.reviews.rating import Comment
from backend.services.platform import iam
from backend.services.platform.iam import SYSTEM, Action, Actor, Role
from backend.services.platform.steps import Change, Line, Preview, Step

iam.allow(Action.REVIEW_AI_RUN, Role.ADMIN, Role.COMPLIANCE, on=iam.model_of(Action.VIEW_AI_RUN))


class Judge(Step):
    code: ClassVar[str] = "ai_run.judge"
    needs: ClassVar[Action] = Action.REVIEW_AI_RUN
    shows: ClassVar[Action] = Action.REVIEW_AI_RUN

    finding: Finding
    comment: Comment = ""

    def preview(self) -> Preview:
        lines = []
        for run in (llm.get_run(SYSTEM, pk) for pk in self.subjects):
            if not run.outcome:
                raise Invalid("That run has not ended yet. Judge it once it has.")
            standing = Verdict.objects.filter(run=run.id).order_by("-pk").values_list("finding", flat=True).first()
            changes = [Change(label="Verdict", before=standing, after=self.finding.value)]
            changes += [Change(label="Comment", after=self.comment, format="prose")] if self.comment else []
            note = "A verdict cannot be changed or removed, though a later one takes its place."
            lines.append(Line(ref=run.ref(), changes=changes, notes=[note]))
        return Preview(summary=f"Record the verdict “{self.finding}” on an AI run", lines=lines)

    def perform(self, actor: Actor) -> None:
        assert actor.user_id
        Verdict.objects.bulk_create(
            Verdict(run_id=pk, reviewer_id=actor.user_id, finding=self.finding, comment=self.comment)
            for pk in self.subjects
        )


def judge(actor: Actor, run_id: UUID, finding: Finding, comment: str = "") -> None:
    """At once, where the chat would first show a proposal."""
    Judge(subjects=[llm.get_run(actor, run_id).id], finding=finding, comment=comment).apply(actor)
