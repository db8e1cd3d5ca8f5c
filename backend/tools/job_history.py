"""A job's versions."""

from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from backend.services import days
from backend.services.chat.cards import Answer, Column, Entry, Fact, RecordCard, Row, Section, TableCard
from backend.services.errors import Invalid
from backend.services.hiring import jobs
from backend.services.hiring.jobs import VersionRecord
from backend.services.insight import periods, search
from backend.services.insight.search import JobRecord
from backend.services.platform import iam
from backend.services.platform.iam import Action, Actor
from backend.services.records import Value
from backend.tools import replies
from backend.tools.arguments import Arguments, Said, Says, When
from backend.tools.registry import reads
from backend.tools.request import Request


class JobVersions(Arguments):
    job: Annotated[Said, Says("job", "Job", "")]
    view: Annotated[Literal["list", "compare"], Says("choice", "View", cosmetic=True)] = "list"
    version: Annotated[list[int], Field(max_length=2), Says("integer", "Version")] = []
    period: Annotated[When, Says("period", "As it was")] = None


@reads(Action.VIEW_PIPELINE, command="versions")
def job_versions(request: Request[JobVersions]) -> Answer:
    """List or compare a job's versions, or show the one in force on a date."""
    actor, asked = request.actor, request.arguments
    (job,) = search.jobs(actor, request.conditions).items
    if not iam.can(actor, Action.VIEW_PIPELINE, job.id):
        raise iam.deny(actor, Action.VIEW_PIPELINE)
    versions = jobs.versions(actor, job.id)
    numbered = {version.number: version for version in versions}
    if missing := [number for number in asked.version if number not in numbered]:
        raise Invalid(f"{job.title} has {replies.counted(len(versions), 'version')}, and no version {missing[0]}.")
    chosen, remark = {*asked.version}, ""
    if asked.period:
        period = periods.parse(asked.period, actor.today())
        then, remark = _in_force(actor, job, versions, period, compared=asked.view == "compare")
        chosen.add(then.number)
    if len(chosen) > 2:
        raise Invalid("Two versions can be compared at a time. Leave out the date, or one of the numbers.")
    if asked.view == "compare" or len(chosen) == 2:
        last = len(versions)
        if last == 1:
            return _one(job, versions[0], f"{job.title} has only one version, so there is nothing to compare.")
        if asked.period and chosen == {last}:
            return _one(job, versions[-1], f"The wording of {job.title} has not changed since then.")
        pair = sorted(chosen if len(chosen) == 2 else {min([*chosen, last - 1]), last})
        return _compared(job, numbered[pair[0]], numbered[pair[1]])
    if chosen:
        version = numbered[chosen.pop()]
        return _one(job, version, remark or f"This is version {version.number} of {job.title}.")
    return _listed(job, versions)


def _in_force(
    actor: Actor, job: JobRecord, versions: list[VersionRecord], period: periods.Period, *, compared: bool
) -> tuple[VersionRecord, str]:
    """At the end of the period or, to see what has changed since it began, at its start."""

    def made(version: VersionRecord) -> date:
        return days.day_of(version.created_at, actor.zone) or date.min

    if compared and period.first:
        return next((each for each in reversed(versions) if made(each) < period.first), versions[0]), ""
    day = min(period.last or date.max, actor.today())
    if period.first and period.first > day:
        raise Invalid(f"That is still to come ({period}). Give a day up to today.")
    on, first = replies.long_date(day), versions[0]
    if earlier := [version for version in versions if made(version) <= day]:
        version = earlier[-1]
        kind = "the draft" if version.is_draft else "in force"
        return version, f"On {on}, version {version.number} of {job.title} was {kind}."
    if first.author or (job.opened_on and day < job.opened_on):
        raise Invalid(f"{job.title} had no version on {on}. Its first is from {replies.long_date(made(first))}.")
    imported = replies.long_date(made(first))
    return first, f"The wording of {job.title} on {on} is not recorded. This is version 1, imported on {imported}."


def _listed(job: JobRecord, versions: list[VersionRecord]) -> Answer:
    entries: list[Entry] = []
    for before, version in zip([None, *versions], versions, strict=False):
        changed = [change.label for change in version.wording.changes_from(before.wording)] if before else []
        published = ["Published"] if before and before.is_draft and not version.is_draft else []
        entry = Entry(
            title=f"Version {version.number}",
            detail=" · ".join(filter(None, [", ".join([*published, *changed]), version.author or "Imported"])),
            badge=_kind(version),
            when=version.created_at.isoformat(),
        )
        entries.insert(0, entry)
    card = RecordCard(
        title=f"Versions of {job.title}",
        ref=job.ref(),
        sections=[Section(title="Versions", timeline=True, entries=entries)],
    )
    text = f"{job.title} has {replies.counted(len(versions), 'version')}."
    return Answer(text=text, cards=[card], records=[job.ref()], value=len(versions))


def _one(job: JobRecord, version: VersionRecord, text: str) -> Answer:
    facts = [
        Fact(label="Version", value=f"{version.number} ({_kind(version)})"),
        Fact(label="Made", value=version.created_at.isoformat(), format="instant", origin=version.author or "Import"),
        *(
            Fact(label=label, value=value, format=form)
            for label, (value, form) in version.wording.facts().items()
            if value
        ),
    ]
    card = RecordCard(title=version.wording.title, ref=job.ref(), facts=facts)
    return Answer(text=text, cards=[card], records=[job.ref()])


def _compared(job: JobRecord, old: VersionRecord, new: VersionRecord) -> Answer:
    def cell(value: Value) -> Value:
        return "\n".join(value) if isinstance(value, list) else value

    changes = new.wording.changes_from(old.wording)
    columns = [
        Column(key="field", label="Field"),
        Column(key="before", label=f"Version {old.number} ({_kind(old)})", format="prose"),
        Column(key="after", label=f"Version {new.number} ({_kind(new)})", format="prose"),
    ]
    rows = [
        Row(ref=job.ref(), cells={"field": change.label, "before": cell(change.before), "after": cell(change.after)})
        for change in changes
    ]
    both = f"Versions {old.number} and {new.number} of {job.title}"
    if not changes:
        why = ": the later one published the draft as it stood" if old.is_draft and not new.is_draft else ""
        return _one(job, new, f"{both} say the same{why}.")
    text = f"{both} differ in: {', '.join(change.label.lower() for change in changes)}."
    return Answer(text=text, cards=[TableCard(title=both, columns=columns, rows=rows)], records=[job.ref()])


def _kind(version: VersionRecord) -> str:
    return "draft" if version.is_draft else "published"
