"""Setting and emptying custom fields."""

from typing import Annotated
from uuid import UUID

from pydantic import Field

from backend.services.chat.cards import Choice
from backend.services.errors import Invalid
from backend.services.hiring import candidates, fields, jobs
from backend.services.hiring.fields import FieldType, Stored, Subject
from backend.services.insight import field_phrases
from backend.services.platform.iam import Action
from backend.services.platform.steps import Step
from backend.tools.actions.selection import people
from backend.tools.arguments import Arguments, Names, Said, Says
from backend.tools.registry import proposes
from backend.tools.request import AskBack, Request


class SetField(Arguments):
    candidate: Annotated[Names, Says("candidate", "Candidate")] = []
    job: Annotated[Names, Says("job", "Job")] = []
    custom: Annotated[
        Names, Says("custom", "New value", each=True), Field(description='"Notice period to 30", "Visa: H1B".')
    ] = []
    field: Annotated[Said | None, Says("field", "Field"), Field(description="With `value` or `clear`.")] = None
    value: Annotated[Said | None, Says("text", "Value")] = None
    clear: Annotated[bool, Says("boolean", "Empty it")] = False


@proposes(Action.VIEW_PIPELINE, command="set-field")
def set_field(request: Request[SetField]) -> list[Step]:
    """Set or empty custom fields of candidates or jobs."""
    values = _values(request)
    steps: list[Step] = []
    for kind in (candidates.SetField, jobs.SetField):
        if own := {field.key: value for field, value in values.items() if field.subject is kind.of}:
            steps.append(kind.alike(_subjects(request, kind.of), own))
        elif getattr(request.arguments, kind.of):
            other = next(iter(values))
            raise Invalid(f"{other} is a field of {other.subject}s. Name only the {other.subject}s to set it for.")
    return steps


def _subjects(request: Request[SetField], subject: Subject) -> list[UUID]:
    if named := list(people(request)) if subject is Subject.CANDIDATE else request.ids("job"):
        return named
    raise AskBack(f"For which {subject}?", subject.value)


def _values(request: Request[SetField]) -> dict[fields.Field, Stored | None]:
    actor, asked = request.actor, request.arguments
    phrases = []
    for phrase in asked.custom:
        with request.asking_about("custom", phrase):
            phrases.append(field_phrases.split(actor, phrase))
    given = [(field, field_phrases.value(field, rest, actor.today())) for field, rest in phrases if rest]
    bare = [field for field, rest in phrases if not rest] + ([named] if (named := request.field("field")) else [])
    if asked.clear and (given or asked.value):
        raise Invalid("Give a value, or ask to empty the field, but not both.")
    if not bare and (asked.value or not given):
        known = fields.visible(actor)
        choices = [Choice(label=each.label, call=request.but(field=each.label)) for each in known]
        raise AskBack("Which field?", "field", choices) if known else Invalid("An admin has added no custom fields.")
    wanted = [*given, *((field, _bare(request, field, alone=len(set(bare)) == 1)) for field in bare)]
    values = dict(wanted)
    if twice := [field for field, value in wanted if values[field] != value]:
        raise Invalid(f"{twice[0]} is given two values. Give it once.")
    return values


def _bare(request: Request[SetField], field: fields.Field, *, alone: bool) -> Stored | None:
    """The value of a field that was named without one."""
    asked = request.arguments
    if asked.clear:
        return None
    if asked.value and alone:
        return field_phrases.value(field, asked.value, request.actor.today(), linked=False)
    if field.type is FieldType.YES_NO and not asked.value and field != request.field("field"):
        return True
    if not alone:
        raise Invalid(f"Give each field with its value, as in “{field}: …”.")
    offered = ["Yes", "No"] if field.type is FieldType.YES_NO else field.offered
    choices = [Choice(label=each, call=request.but(value=each)) for each in offered]
    raise AskBack(f"What should {field.heading} be?", "value", choices)
