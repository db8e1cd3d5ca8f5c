"""What setting a candidate's fields and setting a job's have in common."""

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar, Self
from uuid import UUID

from backend.services.errors import Invalid
from backend.services.hiring.fields.catalogue import Field, Stored, in_use
from backend.services.hiring.fields.models import Subject
from backend.services.platform.iam import Actor
from backend.services.platform.steps import Change, Line, Preview, Step
from backend.services.records import Ref

type Held = Mapping[str, Any]


class SetValues(Step):
    """The module that owns the records says how to read and write them."""

    of: ClassVar[Subject]

    values: dict[UUID, dict[str, Stored | None]]  # for each subject, by key; None empties the field

    @classmethod
    def alike(cls, subjects: Sequence[UUID], values: Mapping[str, Stored | None]) -> Self:
        return cls(subjects=list(subjects), values={subject: dict(values) for subject in subjects})

    @abstractmethod
    def held(self) -> Mapping[UUID, tuple[Ref, Held]]:
        """Each subject, with all its values."""

    @abstractmethod
    def write(self, values: Mapping[UUID, Held]) -> None: ...

    def preview(self) -> Preview:
        fields = {field.key: field for field in in_use() if field.subject is self.of}
        keys = list(dict.fromkeys(key for subject in self.subjects for key in sorted(self.values[subject])))
        if not fields.keys() >= set(keys):
            raise Invalid("That field has been archived. An admin can bring it back.")
        held = self.held()
        lines = [self._line(*held[subject], fields) for subject in self.subjects]
        labels = " and ".join(fields[key].label for key in keys)
        whom = held[self.subjects[0]][0].label if len(lines) == 1 else f"{len(lines)} {self.of}s"
        emptied = all(value is None for subject in self.subjects for value in self.values[subject].values())
        if not any(line.changes for line in lines):
            raise Invalid(f"Nothing would change: {labels} is already {'empty' if emptied else 'so'} for {whom}.")
        return Preview(summary=f"{'Clear' if emptied else 'Set'} {labels} for {whom}", lines=lines)

    def perform(self, actor: Actor) -> list[Self]:
        before = {subject: values for subject, (_, values) in self.held().items()}
        merged = {subject: {**values, **self.values[subject]} for subject, values in before.items()}
        after = {pk: {key: value for key, value in each.items() if value is not None} for pk, each in merged.items()}
        changed = [subject for subject in self.subjects if after[subject] != before[subject]]
        self.write({subject: after[subject] for subject in changed})
        former = {subject: {key: before[subject].get(key) for key in self.values[subject]} for subject in changed}
        return [type(self)(subjects=changed, values=former)]

    def without(self, left_out: Collection[UUID]) -> Self | None:
        kept = {subject: self.values[subject] for subject in self.subjects if subject not in left_out}
        return type(self)(subjects=list(kept), values=kept) if kept else None

    def _line(self, ref: Ref, held: Held, fields: Mapping[str, Field]) -> Line:
        changes, notes = [], []
        for key, value in sorted(self.values[ref.id].items()):  # JSONB does not keep their order
            field = fields[key]
            if not field.fits(value):
                raise Invalid(f"That value does not fit {field.label}, which is of the type {field.type.label}.")
            if value == held.get(key):
                notes.append(f"{field.label} is already {field.worded(value) or 'empty'}.")
            else:
                before, after = field.shown(held.get(key)), field.shown(value)
                changes.append(Change(label=field.heading, before=before, after=after, format=field.format))
        return Line(subject=ref.id, ref=ref, changes=changes, notes=notes)
