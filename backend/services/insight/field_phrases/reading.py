"""From a phrase to a field, and to a condition on it or a value for it."""

from datetime import date
from decimal import Decimal

import regex
from rapidfuzz import fuzz, process

from backend.services import text
from backend.services.errors import Invalid
from backend.services.hiring import fields
from backend.services.hiring.fields import Choice, Field, FieldType, Stored
from backend.services.insight import names, periods
from backend.services.insight.field_phrases import grammar
from backend.services.insight.search import Comparison, FieldTest, Operator
from backend.services.platform.iam import Actor

_WORDING: dict[Operator, str] = {"<": "under ", "<=": "at most ", ">": "over ", ">=": "at least ", "==": "of "}
_OPPOSITE: dict[Operator, Operator] = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_SCALES = {"": 1, "k": 1000, "t": 1000, "m": 1_000_000}
_MOST_OFFERED = 8

type _Groups = list[list[Comparison]]


def named(actor: Actor, said: str) -> Field:
    known = fields.visible(actor)
    for label in grammar.mentions(said, grammar.labels(known)):
        if not text.key(said[: label.start] + said[label.end :]):
            return label.of
    raise _unknown(said, known, "")


def split(actor: Actor, phrase: str) -> tuple[Field, str]:
    """The field that a phrase is about, and what it says of it."""
    known, phrase = fields.visible(actor), " ".join(phrase.split())
    found = list(grammar.mentions(phrase, grammar.labels(known)))
    if found and not text.key(phrase[: found[0].start]):
        return found[0].of, phrase[found[0].end :].strip().removeprefix("?")
    if found and not text.key(phrase[found[-1].end :]):
        return found[-1].of, regex.sub(r"(?i)(?: of|['’]s?)? $", "", phrase[: found[-1].start])
    owners = [field for field in known if _whole_list(field, phrase)]
    if len(owners) > 1:
        options = [names.Option(kind="custom", label=f"{each}: {phrase}", value=f"{each}: {phrase}") for each in owners]
        raise names.Unclear(f"“{phrase}” is a choice of {len(owners)} fields. Which one do you mean?", options)
    if owners:
        return owners[0], phrase
    label, colon, rest = phrase.partition(":")
    raise _unknown(label, known, colon + rest)


def condition(actor: Actor, phrase: str) -> FieldTest:
    field, rest = split(actor, phrase)
    said, negated = _unlinked(field, rest)
    if not said and field.type is FieldType.YES_NO and not negated:
        return FieldTest(field, field.label, [[("==", True)]])
    empty = grammar.EMPTY.fullmatch(said)
    if (not said or empty or grammar.FILLED.fullmatch(said)) and not _whole_list(field, said):
        negated = negated != bool(empty)
        return FieldTest(field, f"{field.label} {'not ' * negated}recorded", negated=negated)
    groups, wording = _compared(field, said, actor.today())
    if negated and [*map(len, groups)] == [1] and field.type is FieldType.NUMBER and groups[0][0][0] in _OPPOSITE:
        operator, bound = _OPPOSITE[groups[0][0][0]], groups[0][0][1]  # "not over 30" speaks of those with a number
        return FieldTest(field, f"{field.label} {_WORDING[operator]}{field.worded(bound)}", [[(operator, bound)]])
    return FieldTest(field, f"{field.label} {'not ' * negated}{wording}", groups, negated)


def value(field: Field, rest: str, today: date, *, linked: bool = True) -> Stored:
    """The one value that the words give. `linked` words follow a label, as "to 30" does."""
    said, negated = _unlinked(field, rest) if linked else (rest, False)
    if field.type is FieldType.TEXT:
        return field.stored(_unquoted(f"not {said}" if negated else said))
    if field.choices and not negated:
        chosen = _choices(field, said)
        if retired := [choice.label for choice in chosen if choice.archived]:
            raise Invalid(f"“{retired[0]}” is archived. Use one of: {', '.join(field.offered)}.")
        if field.type is FieldType.CHOICES:
            return field.stored([choice.label for choice in chosen])
    comparisons = [each for group in _compared(field, said, today)[0] for each in group]
    if negated or len(comparisons) != 1 or comparisons[0][0] != "==":
        wanted = {FieldType.DATE: "one day", FieldType.NUMBER: "one number"}.get(field.type, "one value")
        raise Invalid(f"{field.label} holds {wanted}, and “{'not ' * negated}{said}” is not that.")
    return comparisons[0][1]


def _unknown(said: str, known: list[Field], rest: str) -> names.Unclear:
    labels = [field.label for field in known]
    nearest = process.extract(said, labels, scorer=fuzz.WRatio, processor=text.key, limit=_MOST_OFFERED)
    options = [names.Option(kind="field", label=label + rest, value=label + rest) for label, _, _ in nearest]
    advice = "Did you mean one of these?" if options else "An admin can add one."
    return names.Unclear(f"I can't find a custom field in “{said}” among those that you can see. {advice}", options)


def _unlinked(field: Field, rest: str) -> tuple[str, bool]:
    """Without the words that join a value to its label, and whether those negate it."""
    link = grammar.LINK.match(rest)
    assert link  # every part of the pattern is optional
    starts = [0, max(link.end("sign"), link.end("verb"), link.end("to"), 0)]
    for said in (rest[start:].strip() for start in starts if start <= link.start("not") or not link["not"]):
        if _whole_list(field, said) and said[:1].isalnum():  # a choice may be "Not needed" or "At risk"
            return said, False
    if field.type is FieldType.TEXT and link["sign"] and not link["not"]:
        return rest[link.end("sign") :].strip(), False
    return rest[link.end() :].strip(), bool(link["not"])


def _compared(field: Field, said: str, today: date) -> tuple[_Groups, str]:
    match field.type:
        case FieldType.NUMBER:
            return _numbers(field, said)
        case FieldType.DATE:
            return _days(said, today)
        case FieldType.TEXT:
            return [[("has words", _unquoted(said))]], f"containing “{_unquoted(said)}”"
        case FieldType.YES_NO:
            if not (answer := grammar.YES_OR_NO.fullmatch(said)):
                raise Invalid(f"{field.label} is yes or no, and “{said}” is neither.")
            return [[("==", bool(answer["yes"]))]], f"set to {'yes' if answer['yes'] else 'no'}"
    chosen = _choices(field, said)
    equal: list[Comparison] = [("==", choice.id) for choice in chosen]
    joints = (joint["all"] for joint in grammar.JOINT.finditer(said))
    if field.type is FieldType.CHOICES and any(joints):
        return [[each] for each in equal], " and ".join(choice.label for choice in chosen)
    return [equal], " or ".join(choice.label for choice in chosen)


def _numbers(field: Field, said: str) -> tuple[_Groups, str]:
    found = grammar.quantities(said, 0, field.unit)
    if not found or found[-1].end() < len(said):
        raise Invalid(f"{field.label} is a number, and I can't read “{said}” as one. Write it like 30 or 61,500.50.")
    parts = [_quantity(field, each) for each in found]
    groups, wordings = [group for each, _ in parts for group in each], [wording for _, wording in parts]
    joint = grammar.AND_OR.match(said, found[0].end())
    if not joint or joint["all"]:
        return groups, " and ".join(wordings)
    either = [[one, other] for (one,) in parts[0][0] for (other,) in parts[1][0]]
    return either, " or ".join(wordings)


def _quantity(field: Field, found: regex.Match[str]) -> tuple[_Groups, str]:
    def amount(end: str) -> Stored:
        written = found[end].replace(",", "")
        number = Decimal(written if written[-1].isdigit() else int(periods.number(written)))
        shared = found["high_scale"] if abs(number) < _SCALES["k"] else ""  # as in "60 to 80k"
        scale = _SCALES[(found[f"{end}_scale"] or shared or "")[:1].lower()]
        unit = found[f"{end}_unit"] or found["high_unit"] or found["low_unit"] or ""
        return field.stored(fields.in_unit_of(field, number * scale, unit))

    high = amount("high")
    if found["low"]:
        low = amount("low")
        if Decimal(str(low)) > Decimal(str(high)):
            raise Invalid(f"“{found[0]}” runs backwards. Give the lower number first.")
        return [[(">=", low)], [("<=", high)]], f"from {field.worded(low)} to {field.worded(high)}"
    comparison = found["comparison"] or ("at least" if found["more"] else "at most" if found["less"] else "exactly")
    operator = next(each for each, words in grammar.COMPARISONS.items() if regex.fullmatch(f"(?i){words}", comparison))
    return [[(operator, high)]], _WORDING[operator] + field.worded(high)


def _days(said: str, today: date) -> tuple[_Groups, str]:
    if within := grammar.WITHIN.fullmatch(said):
        said = f"next {periods.number(within[1]):g} {within[2]}"
    lead = grammar.BEFORE_A_DATE.match(said)
    assert lead  # it matches nothing too
    plain = said[lead.end() :]
    period = periods.parse(f"until {plain}" if lead["until"] else plain, today, ahead=True)
    if period.first and period.first == period.last:
        return [[("==", period.first.isoformat())]], f"on {period}"
    ends: list[tuple[Operator, date | None]] = [(">=", period.first), ("<=", period.last)]
    wording = f"between {period}".replace(" to ", " and ") if period.first and period.last else str(period)
    wording = wording.replace("from", "on or after").replace("until", "on or before")
    return [[(operator, day.isoformat())] for operator, day in ends if day], wording


def _whole_list(field: Field, said: str) -> list[Choice]:
    """The choices that the words name, if they name nothing else."""
    runs = grammar.choice_lists(said, field) if field.choices else []
    return runs[0].of if runs and not text.key(said[: runs[0].start] + said[runs[0].end :]) else []


def _choices(field: Field, said: str) -> list[Choice]:
    parts = grammar.JOINT.split(said)[::2]
    return list(dict.fromkeys(_whole_list(field, said) or map(field.choice, parts)))


def _unquoted(said: str) -> str:
    quoted = grammar.QUOTED.fullmatch(said)
    return quoted[1] if quoted else said
