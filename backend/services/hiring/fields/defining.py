"""Adding fields, and changing them. Nothing is deleted: a field or a choice is archived."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import chain, count

from django.db import IntegrityError, connection, transaction

from backend.services import text
from backend.services.errors import Invalid, NotFound
from backend.services.hiring.fields.catalogue import spelling
from backend.services.hiring.fields.models import CustomField, FieldChoice, FieldType, Subject
from backend.services.platform import audit, iam
from backend.services.platform.iam import Action, Actor
from backend.services.records import Record

MAX_FIELDS = 30  # in use, for each subject
MAX_CHOICES = 100
MAX_LABEL = 60
MAX_UNIT = 20

# What questions are asked about, beyond the columns of a file.
_ASKED_ABOUT = frozenset([
    "application", "contact", "day", "experience", "hire", "interview", "interviewer", "month", "quarter", "salary",
    "week", "year",
])  # fmt: skip


class ChoiceDraft(Record):
    id: int | None = None
    label: str
    archived: bool = False


class Draft(Record):
    """A field as it should be. Stored choices that it leaves out stay as they are."""

    id: int | None = None
    subject: Subject
    label: str
    type: FieldType
    unit: str = ""
    sensitive: bool = True
    archived: bool = False
    choices: list[ChoiceDraft] = []


@iam.atomic_as_actor
def define(actor: Actor, draft: Draft, *, built_in: Callable[[str], str | None]) -> int:
    """Add or change a field. `built_in` names the column that a heading already stands for, which imports know."""
    iam.require(actor, Action.CONFIGURE_HIRING)
    with connection.cursor() as cursor:  # two at once would each find a label free, or room for one more
        cursor.execute("SELECT pg_advisory_xact_lock(hashtext('talentflow.custom_field'))")
    label = _label(draft.label)
    field = _stored(draft) if draft.id else CustomField(subject=draft.subject, key=_new_key(label))
    if not draft.archived:
        _require_room(field, label, built_in)
    if draft.unit and (draft.type is not FieldType.NUMBER or len(draft.unit) > MAX_UNIT):
        raise Invalid(f"Only a number has a unit, of at most {MAX_UNIT} characters.")
    field.label, field.spelling, field.type, field.unit = label, spelling(label), draft.type, draft.unit.strip()
    field.sensitive, field.archived = draft.sensitive, draft.archived
    try:
        with transaction.atomic():
            field.save()
    except IntegrityError as error:
        if "holds values" not in str(error):
            raise
        raise Invalid(f"{label} holds values, so its type cannot change. Archive it, and add a new field.") from None
    _save_choices(field, draft.choices)
    audit.changed(actor, "field.define", field=field.key, sensitive=field.sensitive, archived=field.archived)
    return field.id


def _stored(draft: Draft) -> CustomField:
    field = CustomField.objects.filter(pk=draft.id or 0, subject=draft.subject).first()
    if field is None:
        raise NotFound(f"There is no such field of a {draft.subject}.")
    return field


def _label(typed: str) -> str:
    label = " ".join(typed.split())
    if not text.key(label) or len(label) > MAX_LABEL or ";" in label or not label.isprintable():
        raise Invalid(f"A label needs a letter or a digit, at most {MAX_LABEL} characters, and no semicolon.")
    return label


def _new_key(label: str) -> str:
    stem = "_".join(re.findall("[a-z0-9]+", text.key(label)))
    stem = stem if stem[:1].isalpha() else f"field_{stem}".strip("_")
    taken = set(CustomField.objects.values_list("key", flat=True))
    return next(key for key in chain([stem], (f"{stem}_{n}" for n in count(2))) if key not in taken)


def _require_room(field: CustomField, label: str, built_in: Callable[[str], str | None]) -> None:
    if not any(map(str.isalpha, label)):
        raise Invalid("A field's label needs a letter.")
    if meaning := built_in(label) or (spelling(label).removesuffix("s") in _ASKED_ABOUT and label):
        raise Invalid(f"“{label}” already means the built-in {meaning}. Choose another label.")
    others = CustomField.objects.filter(archived=False).exclude(key=field.key)
    if same := others.filter(spelling=spelling(label)).first():
        raise Invalid(f"A {same.subject} has a field called “{same.label}” already. Choose another label.")
    if others.filter(subject=field.subject).count() >= MAX_FIELDS:
        raise Invalid(f"A {field.subject} can have {MAX_FIELDS} custom fields. Archive one first.")


def _save_choices(field: CustomField, drafts: list[ChoiceDraft]) -> None:
    stored = field.choices.in_bulk()
    new = [FieldChoice(field=field, label=_label(each.label), archived=each.archived) for each in drafts if not each.id]
    for draft in drafts:
        if draft.id:
            if draft.id not in stored:
                raise NotFound(f"{field.label} has no such choice.")
            stored[draft.id].label, stored[draft.id].archived = _label(draft.label), draft.archived
    choices = [*stored.values(), *new]
    if field.type not in (FieldType.CHOICE, FieldType.CHOICES):
        if new:
            raise Invalid("Only a field of the type One choice or Several choices has choices.")
    elif not choices or len(choices) > MAX_CHOICES:
        raise Invalid(f"Give {field.label} from 1 to {MAX_CHOICES} choices.")
    uses = Counter(spelling(choice.label) for choice in choices)
    if alike := [f"“{choice.label}”" for choice in choices if uses[spelling(choice.label)] > 1]:
        raise Invalid(f"The choices {' and '.join(alike)} read alike. Make them differ in a letter or a digit.")
    FieldChoice.objects.bulk_update(stored.values(), ["label", "archived"])
    FieldChoice.objects.bulk_create(new)
