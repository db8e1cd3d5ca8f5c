"""From one listed item to requirements: skills where it is short or names them, and otherwise its own words."""

import regex

from backend.services import text
from backend.services.hiring.jobs import MAX_REQUIREMENT_LENGTH, Requirement
from backend.services.insight.briefs.lexicon import Lexicon
from backend.services.platform.config import Vocabulary

_LONGEST_SKILL = 3
_LONGEST_SKILL_NAME = 60
_IS = r"(?:(?:is|are|would be|will be|as|being) )?(?:(?:an?|also|very|highly|strongly|big|strong|definite|real) )*"
VERDICT = regex.compile(
    rf"(?i)[ ,:–-]+\(?{_IS}(?:(?P<nice>nice(?:[ -]to[ -]haves?)?|preferred|desirable|desired|optional"
    r"|(?<=\b(?:an?|big|strong|definite|real) |\()(?:plus|bonus|advantage|asset)"
    r"|advantageous|helpful|useful|beneficial|good to have|ideally)(?:,? but not \w+)?"
    r"|required|essential|must(?:[ -]haves?)?|mandatory|needed|necessary)\)?$"
)
DENIAL = regex.compile(
    r"(?i)^(?:no|not|without)\b(?! (?:more|less|fewer))|(?<!but )\b(?:not|n[’']t) (?:requir|need|nec|ess)"
)
_WISH = regex.compile(r"(?i)^(?:ideally|preferably|bonus(?: points)?(?: for)?|nice to have)\b[:,]? ")
_PADDING = regex.compile(
    r"(?i)^(?:(?:an?|some|strong|solid|good|excellent|deep|proven|working|hands-on|prior|previous|basic"
    r"|advanced|intermediate|extensive|fluent|native|significant|demonstrable) )*"
    r"(?:(?:experienced?|knowledge|proficien(?:cy|t)|familiar(?:ity)?|expertise|fluen(?:cy|t)|skilled|understanding)"
    r" (?:with|in|of|using) )?| (?:experience|skills?|knowledge)$"
)
_PROSE = regex.compile(
    r"(?i)\b(?:you|your|we|our|be|is|are|able|ability|to|years?|yrs|months?|or|who|must|have|has|willing|etc)\b|[():?!]"
)
_ALTERNATIVES = regex.compile(r"(?i)\b(?:or|such as|e\.g|like|for example|one of|not|no|ideally|preferably|plus)\b")
_PAIRS = regex.compile(
    r"(?i)\b(?:health|research|learning|food|mergers|profit|moving|written|spoken|verbal) (?:and|&) "
)
_AND = regex.compile(r"(?i) (?:and|&|\+) ")


def requirement(lexicon: Lexicon, name: str, *, must: bool) -> Requirement:
    """A known skill, a new one if it is short, or else a requirement in words."""
    if known := lexicon.term(Vocabulary.SKILL, name):
        return Requirement(name=known, must=must)
    return Requirement(name=name, must=must, is_skill=_is_short(name))


def read(lexicon: Lexicon, item: str, *, must: bool, listing: bool = False) -> list[Requirement]:
    """`listing` says that the item is part of a list on one line, where "and" usually parts two things."""
    item = item.strip(" .,;")
    if DENIAL.search(item) or not text.key(item) or len(item) > MAX_REQUIREMENT_LENGTH:
        return []
    if (verdict := VERDICT.search(item)) and ";" in item:
        return [each for part in item.split(";") for each in read(lexicon, part, must=must)]
    if verdict:
        item, must = item[: verdict.start()], not verdict["nice"]
    if wish := _WISH.match(item):
        item, must = item[wish.end() :], False
    parts = _parts(lexicon, _bare(lexicon, item), listing=listing)
    named = [requirement(lexicon, _capitalised(_bare(lexicon, part)), must=must) for part in parts]
    if all(each.is_skill for each in named):
        return named
    if listing and len(parts) > 1:
        return [each for part in parts for each in read(lexicon, part, must=must)]
    within = [] if _ALTERNATIVES.search(item) else lexicon.skills_in(item)
    in_words = Requirement(name=_capitalised(item), must=must, is_skill=False)
    return [*(Requirement(name=skill, must=must) for skill in within), in_words]


def _parts(lexicon: Lexicon, item: str, *, listing: bool) -> list[str]:
    """ "Python and SQL" is two things, and "health and safety" is one."""
    if lexicon.term(Vocabulary.SKILL, item) or "(" in item:
        return [item]
    listed = regex.split(r"(?i)\s*[,;]\s*(?:and )?", item)
    parts = []
    for each in listed:
        sides = _AND.split(each)
        known = any(lexicon.term(Vocabulary.SKILL, _bare(lexicon, side)) for side in sides)
        names = all(not side.islower() for side in sides)
        one = lexicon.term(Vocabulary.SKILL, each) or _PAIRS.search(each)
        apart = (known or names or listing or len(listed) > 1) and not one
        parts += sides if apart else [each]
    return [part for part in parts if text.key(part)]


def _bare(lexicon: Lexicon, item: str) -> str:
    return item if lexicon.term(Vocabulary.SKILL, item) else _PADDING.sub("", item) or item


def _is_short(name: str) -> bool:
    return 0 < len(name.split()) <= _LONGEST_SKILL and len(name) <= _LONGEST_SKILL_NAME and not _PROSE.search(name)


def _capitalised(name: str) -> str:
    """One word alone keeps its case, as "dbt" must."""
    first, space, _ = name.partition(" ")
    return name[0].upper() + name[1:] if space and first.islower() else name
