"""Checks a sentence of a model's against what the tools returned and the user said."""

from collections.abc import Iterator
from typing import Any, Literal

import regex

from assistant.planner import weights
from backend.services.insight import periods
from backend.services.intelligence import evidence
from backend.services.intelligence.embeddings import encoder
from backend.services.text import words

type Fault = Literal["link", "claim", "figure", "date", "name"]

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
_TALLY = regex.compile(  # "We hired 12 people" reports on the company
    rf"(?i)\bwe(?:'ve| have| had)? {_ADVERBS}(?P<verb>{_DONE})"
    rf"(?= (?:(?:only|just|about|over|a total of) )?(?:\d|(?:{periods.NUMBER}|no|nobody)\b))"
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
    words(
        """i ai cv cvs hr id ids ok am pm talentflow however otherwise meanwhile therefore overall sure yes no none
        nobody nothing neither either both each everyone someone anyone sorry thanks hello hi here there that
        this these those it he she they what which who note next also instead besides still so yet then now
        today okay great"""
    )
)
_ALSO_NAMES = frozenset(words("""mark will may bill grace hope rose pat rob sue drew chase dawn frank max grant"""))
_ORDINARY_ENDING = regex.compile(r"\w{3}(?:ing|tion|ment|ness|ally|ately|ently|ively|ity|ers)$")


def speaks_of_records(text: str) -> bool:
    return bool(_RECORDS.search(text))


class Grounds:
    """Everything that a reply may state."""

    def __init__(self) -> None:
        self.is_general = False  # the question is not about the company, and nothing has been looked up
        self.change_was_asked = False
        self.has_draft = False
        self._known = evidence.Known()
        self._reported: set[str] = set()

    def learn(self, source: Any, but: Any = None) -> None:
        """A text, or anything that JSON can hold, less wherever it only quotes `but`."""
        texts = list(dict.fromkeys(_texts(source)))
        if quotes := [*filter(None, _texts(but))]:
            texts = [regex.sub(r"(?i)(?<!\w)\L<quotes>(?!\w)", "§", text, quotes=quotes) for text in texts]
        for text in texts:
            self._known.learn(text)

    def learn_report(self, sentence: str) -> None:
        """What a tool itself says has happened, which a reply may repeat without claiming to have done it."""
        self._reported |= set(regex.findall(r"\w+", sentence.lower()))

    def fault(self, sentence: str) -> Fault | None:
        sentence = evidence.plain(sentence).strip()
        if evidence.has_link(sentence):
            return "link"
        if self._claims_a_change(sentence):
            return "claim"
        found = evidence.find(regex.sub(r"^\d\d?[.)](?:\s+|$)(?=\S)", "", sentence))
        if not self._known.has_codes(found) and (not self.is_general or evidence.EMAIL.search(sentence)):
            return "name"
        if self.is_general and not speaks_of_records(sentence):
            return None
        if not self._known.has_figures(found):
            return "figure"
        if not self._known.has_dates(found):
            return "date"
        names = (word for word in evidence.names(found, _opens_with_a_name) if word.key not in _NO_NAMES)
        if not self._known.has_names(names) or self._known.mixes_up(found, _NO_NAMES):
            return "name"
        return None

    def _claims_a_change(self, sentence: str) -> bool:
        if not (self.change_was_asked or self.has_draft):
            counted = self._reported | {"hired"}
            sentence = _TALLY.sub(lambda match: "" if match["verb"].lower() in counted else match[0], sentence)
        if _CLAIM.search(sentence) or (_DRAFTED.search(sentence) and not self.has_draft):
            return True
        if self.is_general and not speaks_of_records(sentence):
            return bool(_PERFECT.search(sentence))
        for pattern, known in ((_PERFECT, self._reported | {"applied"}), (_PAST, self._known.words)):
            for match in pattern.finditer(sentence):
                is_reported = match["verb"].lower() in known and not (self.change_was_asked or self.has_draft)
                if not is_reported and not _DENIED.search(sentence[: match.start()]):
                    return True
        return False


def _texts(source: Any) -> Iterator[str]:
    if isinstance(source, dict):
        yield from _texts([*source, *source.values()])
    elif isinstance(source, list):
        yield from (text for each in source for text in _texts(each))
    elif source is not None:
        yield str(source)


def _opens_with_a_name(word: evidence.Word) -> bool:
    """It takes a strange word, or one that stands where a person would."""
    if word.key in _ALSO_NAMES:
        return bool(_SPEAKS_OF_SOMEONE.match(word.after))
    if word.key in weights.heads().everyday or _ORDINARY_ENDING.search(word.key):
        return False
    return not encoder().knows(word.key) or bool(_SPEAKS_OF_SOMEONE.match(word.after))
