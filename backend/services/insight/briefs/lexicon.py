"""The company's own names for what a text mentions. No slip is mended, since a word may simply be new."""

from functools import cache
from uuid import UUID

from backend.services import text
from backend.services.insight import names
from backend.services.platform import config, iam
from backend.services.platform.config import Vocabulary
from backend.services.platform.iam import Action, Actor

_KINDS = (Vocabulary.DEPARTMENT, Vocabulary.EMPLOYMENT_TYPE, Vocabulary.LOCATION, Vocabulary.SKILL)
_EVERYDAY_SKILLS = frozenset(["go", "excel", "react", "swift", "spark", "make", "word", "access", "teams", "spring"])


class Lexicon:
    def __init__(self, actor: Actor, said: str) -> None:
        self.actor = actor
        keys = text.words(said)
        spots = names.spot(actor, [names.Word(key, everyday=True, in_dictionary=True) for key in keys])
        self._spotted = {(s.kind, " ".join(keys[s.start : s.end])) for s in spots if s.kind in _KINDS}
        self._names: dict[tuple[str, str], str | None] = {}

    def term(self, kind: Vocabulary, said: str) -> str | None:
        """The term that these words of the text are, in any case, as a plural or by an alias."""
        key = text.key(said)
        if (kind, key) in self._spotted and (kind, key) not in self._names:
            self._names[kind, key] = self._name(kind, said)
        return self._names.get((kind, key))

    def skills_in(self, prose: str) -> list[str]:
        """The longest at each place. "Go" and "Excel" are skills only with a capital that no sentence needed."""
        words, found, at = text.WORD.findall(prose), [], 0
        while at < len(words):
            for end in range(min(at + 4, len(words)), at, -1):
                said = " ".join(words[at:end])
                everyday = len(said) == 1 or said.lower() in _EVERYDAY_SKILLS
                if not (everyday and (said.islower() or not at)) and (skill := self.term(Vocabulary.SKILL, said)):
                    found.append(skill)
                    at = end - 1
                    break
            at += 1
        return found

    def place(self, said: str) -> str | None:
        """A location of the company's, or a city that a time zone is named after."""
        if known := self.term(Vocabulary.LOCATION, said):
            return known
        return None if self.term(Vocabulary.SKILL, said) else _places().get(text.key(said))

    def colleagues(self, said: str) -> list[UUID]:
        """The active ones whose email this is, or whose name has each of these words."""
        everyone = iam.permitted(self.actor, Action.VIEW_COLLEAGUE).filter(is_active=True)
        words = set(text.words(said))
        rows = everyone.values_list("pk", "name", "email")
        return [pk for pk, name, email in rows if words and (words <= {*text.words(name)} or email == said.lower())]

    def _name(self, kind: Vocabulary, said: str) -> str | None:
        if known := config.known_terms(kind, [said]):
            return known[said]
        try:
            name = names.resolve(self.actor, kind, said).label
        except names.Unclear:
            return None
        country_only = kind == Vocabulary.LOCATION and text.key(said) in map(text.key, name.split(",")[1:])
        return said if country_only else name


@cache
def _places() -> dict[str, str]:
    continents = ("Africa/", "America/", "Asia/", "Australia/", "Europe/")
    cities = [zone.rpartition("/")[2].replace("_", " ") for zone in iam.time_zones() if zone.startswith(continents)]
    compass = {"North", "South", "West", "Center", "ACT"}
    return {text.key(name): name for name in {*cities, "Remote"} - compass}
