"""Holds each statement of a model to the sources that it cites."""

import unicodedata
from collections.abc import Iterator
from decimal import Decimal

import regex
from text_to_num import alpha2digit  # type: ignore[import-untyped]

from backend.services import text
from backend.services.chat.cards import Claim
from backend.services.workflows.writing import topics
from backend.services.workflows.writing.dossiers import Dossier

_FIGURE = regex.compile(r"(\d+(?:,\d{3})*(?:\.\d+)?)(k\b)?", regex.IGNORECASE)
_NOT_A_COUNT = regex.compile(r"\b(?:one|first|second|third)\b")
_VAGUE = {"decade": 10, "decades": 20, "dozen": 12, "dozens": 24, "hundreds": 200, "thousands": 2000}
# A capital says nothing about the first word of a sentence. These are taken not to be names.
_OPENERS = frozenset(
    text.words(
        """a about according across after all also although among an and another any are as ask at background based
        because before beyond both but by check confirm could current despite did do does during each either every
        everyone evidence experience explore feedback few for from further given had has have he her here his how
        however i if in interview interviews is it its just knowledge like lists many meanwhile more most much my
        neither no none nor not note notes nothing now of on once one only or other otherwise our outside over overall
        per please prior recent several she should since skills so some still strong such thank thanks that the their
        there these they this those though through to together too two under unlike until was we were what when where
        whether which while who why will with within without work works would yet you your"""
    )
)
_INFLECTED = regex.compile(r"\p{Lu}\p{Ll}{2,}(?:ed|ing|ly)")
_SAID_OF_A_NAME = frozenset(text.words("s is was has had will said says wrote thinks"))


def plain(statement: str) -> str:
    """On one line, without citation marks of its own, or the invisible characters that could hide a word."""
    visible = regex.sub(r"[\p{Cf}\p{Cs}\0*`]|\s*\[[\d, ]+\]", "", unicodedata.normalize("NFKC", statement))
    return " ".join(visible.split())


def fault(claim: Claim, dossier: Dossier) -> str | None:
    """Why a statement cannot be shown. The reason repeats none of it."""
    known = {source.number: source for source in dossier.sources}
    if not claim.text:
        return "It was empty."
    if not claim.sources:
        return "It cited no source."
    if not set(claim.sources) <= set(known):
        return "It cited a source that does not exist."
    cited = [known[number] for number in claim.sources]
    support = " ".join([*dossier.subjects, *(f"{source.label}. {source.text}" for source in cited)])
    for_colleagues = dossier.commission.genre in ("summary", "comparison")
    if topics.touches(topics.PROTECTED, claim.text, dossier.names) and not _was_asked_for(claim, dossier):
        return "It touched on a protected characteristic."
    if for_colleagues and topics.touches(topics.JUDGEMENT, claim.text, dossier.names):
        return "It ranked someone or recommended a decision."
    if any(contact not in support for contact in topics.CONTACT.findall(claim.text)):
        return "It gave a link or contact detail that its sources lack."
    # A label's figures, such as a version or a note's date, vouch for nothing but a date.
    dated = " ".join(source.label for source in cited if _month_of(source.label) in text.words(claim.text))
    if not _figures(claim.text) <= _figures(" ".join([*dossier.subjects, dated, *(source.text for source in cited)])):
        return "It gave a figure that its sources lack."
    if not {_singular(name) for name in _names(claim.text, strict=for_colleagues)} <= {
        *map(_singular, text.words(support))
    }:
        return "It gave a name that its sources lack."
    if for_colleagues and not _named_in(claim, dossier) <= {source.ref and source.ref.candidate_id for source in cited}:
        return "It spoke of someone without citing their records."
    return None


def _was_asked_for(claim: Claim, dossier: Dossier) -> bool:
    """An advert may well promise parental leave, if the asker or its present wording does."""
    given = " ".join(dossier.facts[name].text for name in ("points", "description") if name in dossier.facts)
    return all(term.lower() in given.lower() for term in topics.PROTECTED.findall(claim.text))


def _month_of(label: str) -> str | None:
    dated = regex.search(r"\d (\p{L}+) \d{4}$", label)
    return text.fold(dated[1]) if dated else None


def _figures(prose: str) -> set[Decimal]:
    in_digits = alpha2digit(_NOT_A_COUNT.sub("", prose.lower()), "en", threshold=0)
    written = {Decimal(digits.replace(",", "")) * (1000 if k else 1) for digits, k in _FIGURE.findall(in_digits)}
    return written | {Decimal(_VAGUE[word]) for word in text.words(prose) if word in _VAGUE}


def _names(prose: str, *, strict: bool) -> Iterator[str]:
    """The capitalised words. An advert's lines open with any verb, so there a first word needs more to count."""
    for sentence in (part for whole in topics.sentences(prose) for part in whole.split(": ")):
        words = text.WORD.findall(sentence)
        for at, word in enumerate(words):
            if word == word.lower() or word == "I":
                continue
            if at == 0 and word[1:] == word[1:].lower():
                ordinary = text.fold(word) in _OPENERS or _figures(word) or _INFLECTED.fullmatch(word)
                if ordinary or not (strict or _SAID_OF_A_NAME.intersection(words[1:2])):
                    continue
            yield text.fold(word)


def _singular(word: str) -> str:
    return word.removesuffix("s")


def _named_in(claim: Claim, dossier: Dossier) -> set[object]:
    """Those whom it names by a word that is theirs alone."""
    words = {text.fold(word) for word in text.WORD.findall(claim.text) if word != word.lower()}
    names = {person.record.id: set(text.words(person.record.name)) for person in dossier.people}
    return {pk for pk, own in names.items() if words & own.difference(*(n for k, n in names.items() if k != pk))}
