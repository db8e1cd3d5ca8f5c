"""Checks a sentence of a model's against what the tools returned and the user said."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise
from typing import Any, Literal

import regex

from assistant import particulars
from assistant.particulars import Day, Word
from assistant.planner import weights
from backend.services.intelligence.embeddings import encoder

type Fault = Literal["link", "claim", "figure", "date", "name"]

_EMAIL = regex.compile(r"[\w.+'-]{1,64}@[\w-]+(?:\.[\w-]+)+")
_LINK = regex.compile(
    r"(?i)\]\s*[(\[:]|!\[|//\S|<[a-z/!]|\b(?:https?|mailto|data|javascript|tel):\S|\bwww\."
    r"|(?<!\b(?:asp|vb|ado))(?<=[\p{L}\d])[.。](?!js\b)(?-i:\p{Ll}{2,}|\p{Lu}{2,})\b|\b\d{1,3}(?:\.\d{1,3}){3}\b"
)
_DONE = (
    "(?:moved|advanced|progressed|promoted|rejected|declined|hired|withdrawn|withdrew|reopened|added|created|updated"
    "|changed|edited|corrected|deleted|removed|erased|merged|tagged|scheduled|rescheduled|booked|cancell?ed|published"
    "|posted|closed|(?:re|un)?assigned|transferred|approved|confirmed|sent|emailed|notified|informed|saved|recorded"
    "|marked|shortlisted|archived|undone|undid|reverted|delegated|submitted|invited|put|set|made|done|completed"
    "|applied|logged|arranged|placed|turned down|taken care)"
)
_ADVERBS = r"(?:(?:just|now|already|also|all|both|\w+ly|(?:gone|went) ahead and) )*"
_CLAIM = regex.compile(
    rf"(?i)\b(?:I|we)(?:'ve| have| had)? {_ADVERBS}{_DONE}\b"
    r"|\bI(?:'ll| will|'m| am) (?:now )?(?:mov|reject|hir|book|schedul|send|delet|updat|cancel|confirm|approv)"
    rf"|^\W*(?:(?:ok(?:ay)?|sure|all|that's|it's|it is|consider it)\W+)*(?:done|success|all set)\b"
    rf"|^\W*{_ADVERBS}{_DONE}(?<=ed|sent) (?-i:\p{{Lu}}|(?:the|her|him|them|it)\b)"  # "Moved Ada to Offer."
    rf"|^\W*(?!no)(?:\w+ ){{0,2}}(?<!\b(?:is|are|was|were|not) )(?!applied){_DONE}\W*$"  # "Interview booked."
    rf"|\bsuccessfully {_DONE}|\b{_DONE} (?:successfully|as (?:you )?(?:requested|asked)|for you)\b"
    rf"|(?:\b(?:is|are|has|have)|'s) now (?:been )?(?:{_DONE}|in|at|on)\b|\b(?:went|gone) through\b(?!\s+\w)"
)
_DRAFTED = regex.compile(rf"(?i)\b(?:I|we)(?:'ve| have)? {_ADVERBS}(?:drafted|prepared|proposed|queued)\b")
_PERFECT = regex.compile(rf"(?i)(?:\b(?:has|have)|'s|'ve) {_ADVERBS}(?:been {_ADVERBS})?(?P<verb>{_DONE})\b")
_PAST = regex.compile(rf"(?i)\b(?:was|were|got|is|are) {_ADVERBS}(?P<verb>{_DONE})\b")
_DENIED = regex.compile(r"(?i)\b(?:nothing|nobody|none|no|until|once|if|when|after|before)\b[\w ']*$")
_RECORDS = regex.compile(
    r"(?i)\b(?:candidates?|applica\w+|applied|hire[sd]|openings?|pipeline|stage|our|we|you have|there (?:are|is)"
    r"|your (?:company|team|jobs?|interviews?)|open (?:jobs?|roles?)|records?)\b"
)
_SPEAKS_OF_SOMEONE = regex.compile(
    r"$|[,:.;(]|'s| [(–—-]| (?:\p{Lu}|and \p{Lu}|(?:is|was|has|had|works|seems|looks|will|would|\w+ed)\b)"
)
_NO_NAMES = frozenset(
    [
        "i",
        "ai",
        "cv",
        "cvs",
        "hr",
        "id",
        "ids",
        "ok",
        "am",
        "pm",
        "talentflow",
        "however",
        "otherwise",
        "meanwhile",
        "therefore",
        "overall",
        "sure",
        "yes",
        "no",
        "none",
        "nobody",
        "nothing",
        "neither",
        "either",
        "both",
        "each",
        "everyone",
        "someone",
        "anyone",
        "sorry",
        "thanks",
        "hello",
        "hi",
        "here",
        "there",
        "that",
        "this",
        "these",
        "those",
        "it",
        "he",
        "she",
        "they",
        "what",
        "which",
        "who",
        "note",
        "next",
        "also",
        "instead",
        "besides",
        "still",
        "so",
        "yet",
        "then",
        "now",
        "today",
        "yes",
        "okay",
        "great",
    ]
)
_ALSO_NAMES = frozenset(
    [
        "mark",
        "will",
        "may",
        "bill",
        "grace",
        "hope",
        "rose",
        "pat",
        "rob",
        "sue",
        "drew",
        "chase",
        "dawn",
        "frank",
        "max",
        "grant",
    ]
)
_ORDINARY_ENDING = regex.compile(r"\w{3}(?:ing|tion|ment|ness|ally|ately|ently|ively|ity|ers)$")


def speaks_of_records(text: str) -> bool:
    return bool(_RECORDS.search(text))


def has_link(text: str) -> bool:
    return bool(_LINK.search(_EMAIL.sub("", particulars.plain(text))))


class Grounds:
    """Everything that a reply may state."""

    def __init__(self) -> None:
        self.is_general = False  # the question is not about the company, and nothing has been looked up
        self.change_was_asked = False
        self.has_draft = False
        self._figures: set[tuple[Decimal, bool]] = set()
        self._days: set[Day] = set()
        self._times: set[tuple[int, int]] = set()
        self._codes: set[str] = set()
        self._words: set[str] = set()
        self._pairs: set[tuple[str, str]] = set()
        self._reported: set[str] = set()

    def learn(self, source: Any, but: Any = None) -> None:
        """A text, or anything that JSON can hold, less wherever it only quotes `but`."""
        texts = list(dict.fromkeys(_texts(source)))
        if quotes := [*filter(None, _texts(but))]:
            texts = [regex.sub(r"(?i)(?<!\w)\L<quotes>(?!\w)", "§", text, quotes=quotes) for text in texts]
        for found in map(particulars.find, texts):
            self._figures |= found.figures | {(round(n, 0), percent) for n, percent in found.figures if n < 10**9}
            self._figures |= {(Decimal(year), False) for year, _, _ in found.days if year}
            self._days |= found.days
            self._times |= found.times
            self._codes |= found.codes
            self._words |= {word.key for word in found.words} | set(filter(None, map(particulars.weekday, found.days)))
            self._pairs |= set(_full_names(found.words))

    def learn_report(self, sentence: str) -> None:
        """What a tool itself says has happened, which a reply may repeat without claiming to have done it."""
        self._reported |= set(regex.findall(r"\w+", sentence.lower()))

    def fault(self, sentence: str) -> Fault | None:
        sentence = particulars.plain(sentence).strip()
        if has_link(sentence):
            return "link"
        if self._claims_a_change(sentence):
            return "claim"
        found = particulars.find(regex.sub(r"^\d\d?[.)](?:\s+|$)(?=\S)", "", sentence))
        if not found.codes <= self._codes and (not self.is_general or _EMAIL.search(sentence)):
            return "name"
        if self.is_general and not speaks_of_records(sentence):
            return None
        if not found.figures <= self._figures:
            return "figure"
        if not found.times <= self._times or not all(map(self._knows_day, found.days)):
            return "date"
        names = (word for at, word in enumerate(found.words) if _is_a_name(word, opens=at == 0))
        if not all(map(self._knows_word, names)) or any(map(self._is_a_mix_up, _full_names(found.words))):
            return "name"
        return None

    def _claims_a_change(self, sentence: str) -> bool:
        if _CLAIM.search(sentence) or (_DRAFTED.search(sentence) and not self.has_draft):
            return True
        if self.is_general and not speaks_of_records(sentence):
            return bool(_PERFECT.search(sentence))
        for pattern, known in ((_PERFECT, self._reported | {"applied"}), (_PAST, self._words)):
            for match in pattern.finditer(sentence):
                is_reported = match["verb"].lower() in known and not (self.change_was_asked or self.has_draft)
                if not is_reported and not _DENIED.search(sentence[: match.start()]):
                    return True
        return False

    def _knows_day(self, day: Day) -> bool:
        return any(all(part in (None, own) for part, own in zip(day, known, strict=True)) for known in self._days)

    def _knows_word(self, word: Word) -> bool:
        return not self._words.isdisjoint([word.key, word.key.removesuffix("s"), f"{word.key}s"])

    def _is_a_mix_up(self, pair: tuple[str, str]) -> bool:
        """One person's first name with another's last."""
        firsts, lasts = {first for first, _ in self._pairs}, {last for _, last in self._pairs}
        return pair not in self._pairs and pair[0] in firsts - lasts - _NO_NAMES and pair[1] in lasts - firsts


def _texts(source: Any) -> Iterator[str]:
    if isinstance(source, dict):
        yield from _texts([*source, *source.values()])
    elif isinstance(source, list):
        yield from (text for each in source for text in _texts(each))
    elif source is not None:
        yield str(source)


def _full_names(words: list[Word]) -> Iterator[tuple[str, str]]:
    for first, last in pairwise(words):
        if first.written[0].isupper() and last.written[0].isupper() and first.after.startswith(f" {last.written}"):
            yield first.key, last.key


def _is_a_name(word: Word, *, opens: bool) -> bool:
    if word.written.islower() or word.key in _NO_NAMES:
        return False
    opens = opens or bool(regex.search(r"[:.!?–—] $|[\"“(]$", word.before))
    if not (opens and word.written.istitle()):
        return True
    # Any word has a capital here, so it takes a strange word, or one that stands where a person would.
    if word.key in _ALSO_NAMES:
        return bool(_SPEAKS_OF_SOMEONE.match(word.after))
    if word.key in weights.heads().everyday or _ORDINARY_ENDING.search(word.key):
        return False
    return not encoder().knows(word.key) or bool(_SPEAKS_OF_SOMEONE.match(word.after))
