"""Writing notes, and telling the colleagues whom they mention."""

from collections.abc import Collection, Sequence
from typing import Self
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from backend.services.errors import Invalid
from backend.services.hiring.candidates.mentions import Mention, mentions_in
from backend.services.hiring.candidates.models import Note
from backend.services.hiring.candidates.profiles import details_of, who
from backend.services.hiring.candidates.remarks import Remarked
from backend.services.platform import iam, notifications
from backend.services.platform.iam import SYSTEM, Action, Actor
from backend.services.platform.steps import Change, Line, Preview, Sight, Step

MAX_NOTE = 20_000
MAX_MENTIONS = 20


class _NoteStep(Remarked):
    """The same note on each candidate. One that is on no application is for company-wide recruiters and HR admins."""

    needs = Action.WRITE_NOTE
    shows = Action.VIEW_CANDIDATE

    body: str
    applications: dict[UUID, UUID] = {}  # by candidate

    def authorise(self, actor: Actor) -> None:
        """Nobody writes a note that they could not read."""
        super().authorise(actor)
        for action, records in self._homes():
            iam.require_all(actor, action, records)

    def sight(self) -> Sight:
        return [*super().sight(), *self._homes()]

    def without(self, left_out: Collection[UUID]) -> Self | None:
        kept = super().without(left_out)
        applications = {whose: pk for whose, pk in self.applications.items() if whose not in left_out}
        return kept and kept.model_copy(update={"applications": applications})

    def _homes(self) -> Sight:
        homes = {
            Action.VIEW_APPLICATION: {*self.applications.values()},
            Action.VIEW_GENERAL_NOTES: {*self.subjects} - {*self.applications},
        }
        return [(action, records) for action, records in homes.items() if records]


class WriteNote(_NoteStep):
    code = "note.write"

    author: UUID | None = None  # who wrote it, since an approver may be who performs it

    def preview(self) -> Preview:
        if not self.body.strip() or len(self.body) > MAX_NOTE or "\x00" in self.body:
            raise Invalid(f"A note is text of 1 to {MAX_NOTE:,} characters.")
        people, mentions = details_of(self.subjects), self._mentions()
        on = iam.permitted(SYSTEM, Action.VIEW_APPLICATION).filter(pk__in=self.applications.values())
        jobs = {(whose, pk): title for whose, pk, title in on.values_list("candidate", "pk", "job__version__title")}
        if jobs.keys() != set(self.applications.items()):
            raise Invalid("A note can go only on one of that candidate's own applications.")
        readers = self._readers(mentions)
        strangers = dict.fromkeys(mention.said for mention in mentions if not mention.fits)
        lines = []
        for pk, person in people.items():
            if pk in self.applications:
                notes = [f"On the application for {jobs[pk, self.applications[pk]]}."]
            else:
                notes = ["On no one application, so only company-wide recruiters and HR admins can read it."]
            notes += [f"{reader.name} will be told." for reader, read in readers.items() if pk in read]
            warnings = [
                f"{r.name} may not see this note, and will not be told." for r in readers if pk not in readers[r]
            ]
            warnings += [f"No colleague is called @{said}, so nobody is told for it." for said in strangers]
            change = Change(label="Note", after=self.body, format="prose")
            lines.append(Line(subject=pk, ref=person.ref(pk), changes=[change], notes=notes, warnings=warnings))
        return Preview(summary=self.titled(f"Add a note on {who(people.values())}"), lines=lines)

    def perform(self, actor: Actor) -> Sequence[Step]:
        people, readers = details_of(self.subjects), self._readers(self._mentions())
        author = (self.author and iam.find_actor(pk=self.author)) or actor
        written = Note.objects.bulk_create(
            Note(candidate_id=pk, application_id=self.applications.get(pk), author_id=author.user_id, body=self.body)
            for pk in people
        )
        for pk, person in people.items():
            if told := [reader.user_id for reader, read in readers.items() if reader.user_id and pk in read]:
                news = f"{author.name} mentioned you in a note on {person.name}."
                notifications.notify(author, told, "mention", news, about=person.ref(pk))
        ids = [note.id for note in written]
        return [RetractNote(subjects=self.subjects, body=self.body, applications=self.applications, note_ids=ids)]

    def _mentions(self) -> list[Mention]:
        mentions = mentions_in(self.body)
        if len(mentions) > MAX_MENTIONS:
            raise Invalid(f"A note has at most {MAX_MENTIONS} mentions.")
        if shared := next((mention for mention in mentions if len(mention.fits) > 1), None):
            raise Invalid(f"Several colleagues are called @{shared.said}. Mention one by full name or email.")
        return mentions

    def _readers(self, mentions: list[Mention]) -> dict[Actor, set[UUID]]:
        """Each colleague who is mentioned, and the candidates whose note they may see."""
        ids = dict.fromkeys(colleague.id for mention in mentions for colleague in mention.fits)
        return {reader: self._readable(reader) for pk in ids if (reader := iam.find_actor(pk=pk))}

    def _readable(self, reader: Actor) -> set[UUID]:
        seen = {
            pk
            for action, records in self._homes()
            for pk in iam.permitted(reader, action).filter(pk__in=records).values_list("pk", flat=True)
        }
        return {pk for pk in self.subjects if self.applications.get(pk, pk) in seen}


class RetractNote(_NoteStep):
    """Undoes `WriteNote`. The rows stay, and nobody is shown them."""

    code = "note.retract"

    note_ids: list[UUID]

    def preview(self) -> Preview:
        if self._notes().count() != len(self.subjects):
            raise Invalid("This note has been taken back already.")
        people = details_of(self.subjects)
        changes = [Change(label="Note", before=self.body, format="prose")]
        notes = ["Colleagues may have read it already."]
        lines = [Line(subject=pk, ref=person.ref(pk), changes=changes, notes=notes) for pk, person in people.items()]
        return Preview(summary=f"Take back the note on {who(people.values())}", lines=lines)

    def perform(self, actor: Actor) -> None:
        self._notes().update(retracted_at=timezone.now())

    def _notes(self) -> QuerySet[Note]:
        return Note.objects.filter(pk__in=self.note_ids, candidate__in=self.subjects)
