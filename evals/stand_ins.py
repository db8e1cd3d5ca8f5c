"""Rewrites what someone typed so that it holds nobody's details, and works on the demo company.

Only words that are known to be harmless are kept. Looking for the harmful ones would miss some.
"""

import calendar
from collections.abc import Collection
from dataclasses import dataclass, field

import regex

from backend.services import text
from backend.services.insight import names
from backend.services.platform.iam import SYSTEM
from backend.services.workflows.demo import script

REMOVED = "REMOVED"
FREE_TEXT = "some words of their own"

_EMAIL = regex.compile(r"[^\s@:(<\"']+@[\w-]+(?:\.[\w-]+)+")
_LINK = regex.compile(r"(?i)(?:https?://|www\.|\b[\w-]+(?:\.[\w-]+)+/)[^\s\"]+")
_PHONE = regex.compile(r"(?<![\w-])(?!\d{4}-\d\d-\d\d\b)[+(]?\d(?:[ ()./-]{0,2}\d){6,}")
_FORMS = [("email", _EMAIL), ("link", _LINK), ("phone", _PHONE)]
_QUOTED = regex.compile(r'(?<=["“])[^"“”]+(?=["”])|(?<=(?:^|\s)[\'‘])[^\'‘’]+(?=[\'’](?!\w))')
# Free text that no tool took, since the request was misread.
_DICTATED = regex.compile(r"(?is)(?:\b(?:saying|because|(?:note|comment)\b[^:]*?\bthat)\s+|:\s+|\n\s*)\K\S.*")
_POSSESSIVE = regex.compile(r"['’]s\b")
_CONTRACTED = {"it", "that", "what", "who", "there", "let", "he", "she", "where", "how", "when", "here", "everyone"}
_SMALL_NUMBER = regex.compile(r"\d{1,2}(?:am|pm|h|m|min|st|nd|rd|th)?|20[2-4]\d|q[1-4]")
_PERSONAL_TERMS = {"location": ["Berlin", "Lisbon", "London"], "title": ["Software Engineer", "Data Analyst"]}
_COMPANY_TERMS = {"stage", "skill", "department", "source", "interview_type", "employment_type"}
_COLLEAGUES = ["Kenji Almeida", "Tomasz Wielgosz", "Callum Strachan", "Imogen Achebe", "Piet Oosterhuis"]
_JOBS = ["Backend Engineer", "Data Scientist", "Product Designer", "Electrician"]

type Span = tuple[int, int]


@dataclass
class StandIns:
    """For one conversation, so that each person keeps their stand-in from turn to turn."""

    everyday: Collection[str]
    emails: dict[str, str]  # of the conversation's candidates, each with their name
    dictated: Collection[str]  # what its tool calls took as free text
    cast: dict[str, list[set[str]]] = field(default_factory=dict)

    @property
    def people(self) -> list[str]:
        return [f"person{n}" for n in range(1, len(self.cast.get("candidate", [])) + 1)]

    def rewritten(self, said: str) -> str:
        words = list(text.WORD.finditer(said))
        mentions = self._mentions(said, words)
        free = [span for span in self._free_text(said) if span not in mentions]
        chosen: dict[Span, str] = {}
        for span, kind in [
            *((span, "text") for span in free),
            *((found.span(), kind) for kind, form in _FORMS for found in form.finditer(said)),
            *mentions.items(),
            *((word.span(), "unknown") for word in words if not self._is_harmless(said, word)),
        ]:
            if not any(span[0] < end and start < span[1] for start, end in chosen):
                chosen[span] = kind
        parts, at = [], 0
        for (start, end), kind in sorted(chosen.items()):
            parts += [_unbraced(said[at:start]), self._stand_in(kind, said[start:end])]
            at = end
        return regex.sub(rf"{REMOVED}(?:\W{{1,2}}{REMOVED})+", REMOVED, "".join([*parts, _unbraced(said[at:])]))

    def _free_text(self, said: str) -> list[Span]:
        taken = [found for each in self.dictated for found in regex.finditer(f"(?i){regex.escape(each)}", said)]
        spans = [found.span() for found in (*taken, *_QUOTED.finditer(said), *_DICTATED.finditer(said))]
        return sorted(spans, key=lambda span: span[0] - span[1])

    def _mentions(self, said: str, words: list[regex.Match[str]]) -> dict[Span, str]:
        """The longest first, and among equals the most personal reading."""
        spots = names.spot(
            SYSTEM, [names.Word(text.fold(word[0]), self._is_harmless(said, word), True) for word in words]
        )
        personal = ["candidate", "colleague", "employer", "location", "job", "title"]
        ranked = [*personal, *sorted(_COMPANY_TERMS)]
        known = [each for each in spots if each.kind in ranked]
        found: dict[Span, str] = {}
        for each in sorted(known, key=lambda s: (s.start - s.end, not s.whole, ranked.index(s.kind))):
            found.setdefault((words[each.start].start(), words[each.end - 1].end()), each.kind)
        return found

    def _is_harmless(self, said: str, word: regex.Match[str]) -> bool:
        """An everyday word can be a name too, as in "ask Will" or "Mark's email"."""
        key, before = text.fold(word[0]), said[: word.start()].rstrip()
        if any(key in text.words(name) for name in self.emails.values()):
            return False
        if _SMALL_NUMBER.fullmatch(key) or _is_a_day(key) or len(key) == 1:
            return True
        capitalised = word[0].istitle() and before[-1:] not in ("", ".", "?", "!")
        possessive = _POSSESSIVE.match(said, word.end()) and key not in _CONTRACTED
        known = key in self.everyday or f"{key}t" in self.everyday  # the "don" of "don't"
        return known and not key.isdecimal() and not (capitalised or possessive)

    def _stand_in(self, kind: str, said: str) -> str:
        match kind:
            case "candidate":
                return f"{{person{self._number(kind, said)}}}"
            case "email" if name := self.emails.get(said.lower()):
                return f"{{person{self._number('candidate', name)}.email}}"
            case "email":
                return f"someone{self._number(kind, said)}@example.org"
            case "phone":
                return f"+44 7700 9001{self._number(kind, said):02}"
            case "link":
                return "https://example.org/profile"
            case "employer":
                return self._one_of(next(iter(script.people().employers.values())), kind, said)
            case "colleague":
                return self._one_of(_COLLEAGUES, kind, said)
            case "job":
                return self._one_of(_JOBS, kind, said)
            case "text":
                return FREE_TEXT
            case _ if kind in _PERSONAL_TERMS:
                return self._one_of(_PERSONAL_TERMS[kind], kind, said)
        return said if kind in _COMPANY_TERMS else REMOVED

    def _one_of(self, choices: list[str], kind: str, said: str) -> str:
        return choices[(self._number(kind, said) - 1) % len(choices)]

    def _number(self, kind: str, said: str) -> int:
        """The same for "Ada" as for "Ada Abara"."""
        words, met = set(text.words(said)), self.cast.setdefault(kind, [])
        for number, former in enumerate(met, 1):
            if words <= former or former <= words:
                former.update(words)
                return number
        met.append(words)
        return len(met)


def _is_a_day(key: str) -> bool:
    return key.title() in (*calendar.day_name, *calendar.month_name, "Today", "Tomorrow", "Yesterday")


def _unbraced(said: str) -> str:
    """A suite would read them as placeholders."""
    return said.replace("{", "(").replace("}", ")")
