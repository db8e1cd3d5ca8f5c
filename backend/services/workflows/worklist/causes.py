"""Whether what a rule raised still holds. The sweep and the reader ask the same rules, so they cannot disagree."""

from collections import defaultdict
from collections.abc import Iterable
from uuid import UUID

from django.db.models import Q

from backend.services.workflows.worklist.models import Task
from backend.services.workflows.worklist.rules import RULES, Desk, Finding


def of(desk: Desk, tasks: Iterable[Task]) -> dict[UUID, Finding]:
    """By task, for those of one person's whose cause is still there."""
    by_rule: dict[str, dict[tuple[UUID | None, str], UUID]] = defaultdict(dict)
    for task in tasks:
        by_rule[task.rule][task.subject, task.occasion] = task.id
    return {
        raised[finding.ref.id, finding.occasion]: finding
        for name, raised in by_rule.items()
        if (rule := RULES.get(name))
        for finding in rule.find(desk, Q(**{f"{rule.subject}__in": {subject for subject, _ in raised}}))
        if (finding.ref.id, finding.occasion) in raised
    }
