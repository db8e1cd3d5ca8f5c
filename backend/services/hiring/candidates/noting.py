"""Writing notes, and telling the colleagues whom they mention."""

from collections.abc import Collection
from typing import Self
from uuid import UUID

from backend.services.errors import Invalid
from backend.services.hiring.candidates.mentions import Mention, mentions_in
from backend.services.hiring.candidates.models import Note
from backend.services.hiring.candidates.policy import sees_everyone
from backend.services.hiring.candidates.profiles import details_of, who
from backend.services.hiring.candidates.remarks import Remarked
from backend.services.platform import iam, notifications
from backend.services.platform.iam import SYSTEM, Action, Actor
from backend.services.platform.steps import Change, Line, Preview, Sight

MAX_NOTE = 20_000
MAX_MENTIONS = 20


class WriteNote(Remarked):
    """The same note on each candidate. One that is on no application is for company-wide recruiters and HR admins."""

    code = "note.write"
    needs = Action.WRITE_NOTE
    shows = Action.VIEW_CANDIDATE

    body: str
    applications: dict[UUID, UUID] = {}  # by candidate

    def authorise(self, actor: Actor) -> None:
        super().authorise(actor)
        self._require_reader(actor)

    def sight(self) -> Sight:
        return [*super().sight(), (Action.VIEW_APPLICATION, list(self.applications.values()))]

    def check(self, actor: Actor) -> Preview:
        self._require_reader(actor)
        return super().check(actor)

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

    def perform(self, actor: Actor) -> None:
        people, readers = details_of(self.subjects), self._readers(self._mentions())
        Note.objects.bulk_create(
            Note(candidate_id=pk, application_id=self.applications.get(pk), author_id=actor.user_id, body=self.body)
            for pk in people
        )
        for pk, person in people.items():
            if told := [reader.user_id for reader, read in readers.items() if reader.user_id and pk in read]:
                news = f"{actor.name} mentioned you in a note on {person.name}."
                notifications.notify(actor, told, "mention", news, about=person.ref(pk))

    def without(self, left_out: Collection[UUID]) -> Self | None:
        kept = super().without(left_out)
        applications = {whose: pk for whose, pk in self.applications.items() if whose not in left_out}
        return kept and kept.model_copy(update={"applications": applications})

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
        applications = iam.permitted(reader, Action.VIEW_APPLICATION).filter(pk__in=self.applications.values())
        readable = set(applications.values_list("candidate", flat=True))
        if sees_everyone(reader):
            general = iam.permitted(reader, Action.VIEW_CANDIDATE).filter(
                pk__in={*self.subjects} - {*self.applications}
            )
            readable.update(general.values_list("pk", flat=True))
        return readable

    def _require_reader(self, actor: Actor) -> None:
        if not self._readable(actor).issuperset(self.subjects):
            raise iam.deny(actor, Action.WRITE_NOTE)
