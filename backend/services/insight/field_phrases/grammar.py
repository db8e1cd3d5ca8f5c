"""The words that stand around a field's label, and where labels and choices stand in a sentence."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

import regex

from backend.services import text
from backend.services.hiring import fields
from backend.services.hiring.fields import Field
from backend.services.insight import periods
from backend.services.insight.search import Operator

_LONGEST_LABEL = 12  # in words

COMPARISONS: dict[Operator, str] = {
    "<=": r"<=|≤|at most|up to|max(?:imum)?(?: of)?|within|no (?:more|longer|higher|greater) than",
    ">=": r">=|≥|at least|min(?:imum)?(?: of)?|no (?:less|fewer|shorter|lower) than",
    "<": r"<|under|below|(?:less|fewer|shorter|lower|smaller) than",
    ">": r">|over|above|exceeding|(?:more|longer|higher|greater|bigger) than",
    "==": r"exactly",
}
_VERB = r"(?:(?:that|which) )?(?:is|are|was|were|should be|must be|equals?|includes?|including|contains?|containing)"
LINK = regex.compile(
    rf"(?i)\?? ?(?:(?P<sign>:|==?) ?|(?P<verb>{_VERB})(?: |$)|(?P<not>(?:is|are|was)n['’]?t |!= ?|≠ ?))?"
    r"(?P<not>not |neither |other than |anything but |(?:does not|doesn['’]?t) (?:include|contain) )?"
    r"(?:(?P<to>(?:set |equal )?to) |(?:of|as|at) (?!least|most))?"
)
EMPTY = regex.compile(r"(?i)(?:empty|blank|missing|unknown|unset|none)\b")
FILLED = regex.compile(r"(?i)(?:set|recorded|filled(?: in)?|known|given)\b(?! to)")
YES_OR_NO = regex.compile(r"(?i)(?:(?P<yes>yes|true|y)|no|false|n)\b")
JOINT = regex.compile(r"(?i) ?(?:,? (?:n?or|(?P<all>and|&)) |[,;/]) ?")
BEFORE_A_DATE = regex.compile(r"(?i)(?:(?P<until>by|on or before|no later than|<=)|(?:in|on(?! or)|during|within))\s+|")
WITHIN = regex.compile(rf"(?i)within ({periods.NUMBER}|an?) ({periods.UNIT})\b")
AND_OR = regex.compile(r"(?i) (?:(?P<all>and|but)|or) ")
QUOTED = regex.compile(r"[\"“]([^\"“”]+)[\"”]")


@dataclass(frozen=True)
class Mention[T]:
    start: int
    end: int
    of: T


@lru_cache(maxsize=256)
def quantity(unit: str) -> regex.Pattern[str]:
    """A number or a range, with its comparison. `unit` is the field's own."""
    own = rf"{regex.escape(unit.removesuffix('s'))}s?|" if unit else ""
    units = rf"{own}{periods.UNIT}|%|percent|euros?|dollars?|pounds?|eur|usd|gbp|inr|chf|cad|aud|{fields.SIGN}"

    def amount(name: str) -> str:
        return (
            rf"(?P<{name}_unit>{fields.SIGN}|(?:eur|usd|gbp|inr|chf|cad|aud) ?)?"
            rf"(?P<{name}>-?\d{{1,3}}(?:,\d{{3}}){{1,4}}(?:\.\d\d?)?|-?\d{{1,15}}(?:\.\d\d?)?|{periods.NUMBER}"
            rf"|an?(?= {periods.UNIT}))(?: ?(?P<{name}_scale>k|thousand|m|million)\b)?(?P<more>\+)?"
            rf"(?:[ -]?(?P<{name}_unit>{units})['’]?)?(?!\w|[.,]\d)"
        )

    return regex.compile(
        rf"(?i)(?:(?:between {amount('low')} and |(?:from )?{amount('low')}(?<!ty(?=-))(?: to | ?[-–] ?))"
        rf"|(?P<comparison>{'|'.join(COMPARISONS.values())}) ?)?{amount('high')}"
        r"(?:(?P<more>\+| or (?:more|above|over|longer|higher))|(?P<less> or (?:less|fewer|below|under|shorter)))?"
    )


def quantities(said: str, at: int, unit: str) -> list[regex.Match[str]]:
    """One, or two that end the clause: "over 14 and under 60". In "… and over 5 years of experience" it is one."""
    first = quantity(unit).match(said, at)
    joint = AND_OR.match(said, first.end()) if first else None
    second = quantity(unit).match(said, joint.end()) if joint else None
    return [each for each in (first, second if second and said[second.end() :][:1] in ",;.?!" else None) if each]


def labels(known: Iterable[Field]) -> dict[str, Field]:
    """By spelling. "Notice period (days)" also goes by "notice period"."""
    short = {fields.spelling(regex.sub(r"\(.*\)", "", field.label)): field for field in known}
    return short | {fields.spelling(field.label): field for field in known}


def mentions[T](sentence: str, spelt: Mapping[str, T]) -> Iterator[Mention[T]]:
    """From left to right, the longest at each place, in the singular or the plural."""
    words = list(text.WORD.finditer(sentence))
    folded = [text.fold(word[0]) for word in words]
    at = 0
    while at < len(words):
        run, found = "", None
        for last in range(at, min(at + _LONGEST_LABEL, len(words))):
            run += " " * (run[-1:].isdigit() and folded[last][:1].isdigit()) + folded[last]
            if form := next((form for form in (run, run.removesuffix("s"), f"{run}s") if form in spelt), None):
                found = last, spelt[form]
        if found:
            start, end = words[at].start(), words[found[0]].end()
            closes = sentence.count("(", start, end) > sentence.count(")", start, end) and sentence[end:][:1] == ")"
            yield Mention(start, end + closes, found[1])
        at = found[0] + 1 if found else at + 1


def choice_lists(sentence: str, field: Field) -> list[Mention[list[fields.Choice]]]:
    """Each run of a field's choices, such as "remote or hybrid"."""
    runs: list[Mention[list[fields.Choice]]] = []
    for found in mentions(sentence, field.by_spelling):
        if runs and JOINT.fullmatch(sentence, runs[-1].end, found.start):
            runs[-1] = Mention(runs[-1].start, found.end, [*runs[-1].of, found.of])
        else:
            runs.append(Mention(found.start, found.end, [found.of]))
    return runs
