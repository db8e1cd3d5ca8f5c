"""Custom fields in answers: on a record's card, in a sentence, and as columns of a table."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from backend.services.chat.cards import Fact
from backend.services.errors import Invalid
from backend.services.hiring import fields
from backend.services.hiring.fields import Field, Subject
from backend.services.insight import search
from backend.services.records import Ref, Value
from backend.tools.request import Request


def about(request: Request[Any], record: Ref) -> tuple[list[Fact], str]:
    """A candidate's or a job's values, and a sentence if the question was about one of them."""
    known = fields.visible(request.actor, Subject(record.type))
    held = search.custom_values(request.actor, known, [record.id])[record.id]
    facts = [
        Fact(label=f.heading, value=f.shown(held[f.key]), format=f.format, sensitive=f.sensitive)
        for f in known
        if f.key in held
    ]
    if (asked := request.field("field")) is None:
        return facts, ""
    if asked.subject != record.type:
        raise Invalid(f"{asked} is a field of {asked.subject}s. Name a {asked.subject}.")
    if asked.key not in held:
        return facts, f"{asked} is not recorded for {record.label}."
    return facts, f"{asked} for {record.label}: {asked.worded(held[asked.key]).removesuffix('.')}."


def columns(request: Request[Any], refs: Sequence[Ref]) -> dict[Field, list[Value]]:
    """For each field that the question turns on, a cell for each record."""

    def owner(ref: Ref, field: Field) -> UUID | None:
        return ref.job_id if field.subject is Subject.JOB else ref.candidate_id

    asked = dict.fromkeys(each.value.field for each in request.conditions if each.field == "custom")
    wanted = [field for field in asked if all(owner(ref, field) for ref in refs)]
    ids = {pk for ref in refs for field in wanted if (pk := owner(ref, field))}
    held = search.custom_values(request.actor, wanted, ids)
    return {f: [f.shown(held[pk].get(f.key)) for ref in refs if (pk := owner(ref, f))] for f in wanted}
