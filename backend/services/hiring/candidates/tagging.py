"""Putting tags on candidates, and taking them off."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from uuid import UUID

from backend.services import bulk, text
from backend.services.errors import Invalid
from backend.services.hiring import intake
from backend.services.hiring.candidates.models import Candidate
from backend.services.hiring.candidates.profiles import details_of, require_names, who
from backend.services.hiring.candidates.remarks import Remarked
from backend.services.platform import config
from backend.services.platform.config import Vocabulary
from backend.services.platform.iam import Action, Actor
from backend.services.platform.steps import Change, Line, Preview, Step


class Tag(Remarked):
    code = "candidate.tag"
    needs = Action.EDIT_CANDIDATE
    shows = Action.VIEW_CANDIDATE

    add: list[str] = []
    remove: list[str] = []

    def preview(self) -> Preview:
        require_names(self.add)
        if both := [tag for tag in self.add if text.key(tag) in map(text.key, self.remove)]:
            raise Invalid(f"“{both[0]}” cannot be both added and removed. Say which.")
        people = details_of(self.subjects)
        lines = [
            Line(
                subject=pk,
                ref=people[pk].ref(pk),
                changes=[Change(label="Tags", before=before, after=after, format="list")] * (before != after),
                notes=["Tagged that way already."] * (before == after),
            )
            for pk, before, after in self._tags()
        ]
        whom = who(people.values())
        if not any(line.changes for line in lines):
            raise Invalid(f"The tags of {whom} are that way already, so nothing would change.")
        add, remove = (", ".join(f"“{tag}”" for tag in tags) for tags in (self.add, self.remove))
        summary = f"Tag {whom} {add}{remove and f' in place of {remove}'}" if add else f"Take {remove} off {whom}"
        return Preview(summary=self.titled(summary), lines=lines)

    def perform(self, actor: Actor) -> Sequence[Step]:
        changed = [(pk, before, after) for pk, before, after in self._tags() if before != after]
        ids = config.term_ids(Vocabulary.TAG, (tag for _, _, after in changed for tag in after))
        entries = intake.keep_entries(actor, {pk: {"tags": after} for pk, _, after in changed})
        origins = dict(Candidate.objects.filter(bulk.among("id", entries)).values_list("pk", "provenance"))
        rows = []
        opposite: dict[tuple[tuple[str, ...], ...], list[UUID]] = defaultdict(list)
        for pk, before, after in changed:
            provenance = origins[pk] | {"tags": str(entries[pk])}
            rows.append({"id": pk, "tag_ids": list(dict.fromkeys(ids[tag] for tag in after)), "provenance": provenance})
            opposite[tuple(sorted({*before} - {*after})), tuple(sorted({*after} - {*before}))].append(pk)
        bulk.update(Candidate, rows)
        return [Tag(subjects=pks, add=list(lost), remove=list(gained)) for (lost, gained), pks in opposite.items()]

    def _tags(self) -> Iterator[tuple[UUID, list[str], list[str]]]:
        """Each candidate's, before and after."""
        held = dict(Candidate.objects.filter(bulk.among("id", self.subjects)).values_list("pk", "tag_ids"))
        names = config.term_names(tag for tags in held.values() for tag in tags)
        keys = {pk: text.key(name) for pk, name in names.items()}
        added, removed = {text.key(tag): tag for tag in self.add}, set(map(text.key, self.remove))
        for pk in dict.fromkeys(self.subjects):
            kept = {keys[tag]: names[tag] for tag in held[pk] if keys[tag] not in removed}
            yield pk, [names[tag] for tag in held[pk]], list((kept | added | kept).values())
