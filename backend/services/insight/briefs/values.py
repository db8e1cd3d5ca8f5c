"""The values that sentences and ads have in common: titles, kinds of employment, counts, pay and managers."""

import regex

from backend.services.errors import Invalid
from backend.services.insight import money
from backend.services.insight.briefs.brief import Brief
from backend.services.insight.briefs.lexicon import Lexicon
from backend.services.platform.config import Vocabulary

_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
COUNT = rf"(?:[1-9][0-9]{{0,2}}|{'|'.join(_NUMBERS)})"
_TYPES = {
    "Full-time": r"full[ -]?time",
    "Part-time": r"part[ -]?time",
    "Fixed-term": r"fixed[ -]term",
    "Permanent": r"permanent",
    "Temporary": r"temp(?:orary)?",
    "Freelance": r"freelance",
    "Internship": r"intern(?:ship)?",
    "Apprenticeship": r"apprentice(?:ship)?",
    "Contract": r"contract(?:or)?",
}
TYPE = f"(?:{'|'.join(_TYPES.values())})"
_SMALL_WORDS = frozenset(["of", "and", "in", "for", "the", "to", "at", "de"])
_ACRONYMS = frozenset(["qa", "hr", "it", "ux", "ui", "vp", "ml", "ai", "bi", "pr", "seo", "sre", "sdr", "ceo", "cfo",
                       "cto", "coo", "hgv", "ii", "iii", "sql", "php", "aws", "sap", "icu", "hvac"])  # fmt: skip
_LONGEST_TITLE = 9
_NO_TITLE = regex.compile(
    r"(?i)\b(?:we|you|our|your|is|are|us|i|my|me|this|that|it(?-i:(?<=t))|please|someone|somebody|something|same|about"
    r"|apply|join|welcome|hello|hi|dear)\b|[?!]|^\P{L}*$"
)
_OTHER_MONEY = r"bonus|budget|stipend|allowance|funding|raised|revenue|equity|relocation|commission|quota|OTE|referral"
_PAY_WORDS = regex.compile(r"(?i)\b(?:salary|salaries|pay|pays|paying|paid|compensation|remuneration|wage|rate|base)\b")


def title(said: str) -> str | None:
    """The words as a title, if they could be one."""
    words = said.strip(" .,:;\"'“”").split()
    if not 0 < len(words) <= _LONGEST_TITLE or len(said) > 120 or _NO_TITLE.search(" ".join(words)):
        return None
    shouted = said.isupper()

    def cased(at: int, word: str) -> str:
        plain = word.lower()
        if not (word.islower() or shouted) or "/" in word:
            return word
        if plain in _SMALL_WORDS and at:
            return plain
        if plain in _ACRONYMS or (shouted and len(word) <= 3 + (len(words) == 1)):
            return word.upper()
        return regex.sub(r"\p{L}", lambda first: first[0].upper(), plain, count=1)

    return " ".join(cased(at, word) for at, word in enumerate(words))


def count(said: str) -> int:
    return int(said) if said.isdigit() else _NUMBERS.index(said.casefold()) + 1


def employment_type(lexicon: Lexicon, said: str) -> str | None:
    """The first that the words name, as the company spells it."""
    if known := lexicon.term(Vocabulary.EMPLOYMENT_TYPE, said):
        return known
    found = [
        (match.start(), name) for name, words in _TYPES.items() if (match := regex.search(rf"(?i)\b{words}\b", said))
    ]
    return min(found)[1] if found else None


def salaries(said: str, *, cued: bool = False) -> list[tuple[int, int]]:
    """Where the words name the job's pay. In prose, which is `cued`, the amount has to say that it is pay."""
    spans = []
    for start, end in money.find(said):
        before = regex.split(r"[.;,|·•] ", said[max(start - 80, 0) : start])[-1]
        other = regex.search(rf"(?i)\b(?:{_OTHER_MONEY})\b(?!.*\b(?:salary|base)\b)", before) or regex.match(
            rf"(?i) (?:(?!plus|and|with)[\w-]+ ){{0,3}}(?:{_OTHER_MONEY})\b", said[end:]
        )
        alone = not before.strip() and not regex.match(r"(?i) (?!plus|per|dep|doe)\p{L}", said[end:])
        if not other and (not cued or alone or _PAY_WORDS.search(before)):
            spans.append((start, end))
    return spans


def read_pay(brief: Brief, amounts: list[str], *, yearly: bool = True) -> bool:
    """Only one yearly figure or range is a salary."""
    try:
        pays = {money.parse(said) for said in amounts}
    except Invalid as problem:
        brief.doubts["pay"] = str(problem)
        return False
    kept = "It stays in the description, which interviewers can read."
    if len(pays) > 1:
        brief.doubts["pay"] = f"The brief gives more than one amount, so the salary is empty. {kept}"
    elif pays and not ((pay := pays.pop()).is_yearly and yearly):
        brief.doubts["pay"] = f"“{amounts[0]}” is not a yearly salary, so the salary is empty. {kept}"
    elif amounts:
        brief.pay = pay
    return brief.pay is not None


def read_manager(brief: Brief, lexicon: Lexicon, said: str) -> bool:
    found = lexicon.colleagues(said)
    if len(found) == 1:
        brief.hiring_manager = found[0]
    else:
        who = f"{len(found)} colleagues are" if found else "No colleague is"
        brief.doubts["hiring_manager"] = f"{who} called “{said}”, so the brief did not settle the hiring manager."
    return len(found) == 1
