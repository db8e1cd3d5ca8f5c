"""Where a sentence speaks of custom fields."""

from collections.abc import Iterator

import regex

from backend.services import text
from backend.services.hiring import fields
from backend.services.hiring.fields import Field, FieldType
from backend.services.insight import periods
from backend.services.insight.field_phrases import grammar
from backend.services.insight.field_phrases.grammar import Mention
from backend.services.intelligence import embeddings
from backend.services.platform.iam import Actor

_ASKING = regex.compile(r"(?i)\b(?:what|which) $")  # in "what visa is Priya on?", Priya is no value
_ENDS_TEXT = r"(?:and|at|but|by|for|from|in|on|that|who|whose|with)\b"
_TEXT = regex.compile(rf"(?i)(?!{_ENDS_TEXT})[^\s,;]*[^\s,;.?!](?: (?!{_ENDS_TEXT})[^\s,;]*[^\s,;.?!])*")
_BEFORE_A_LABEL = regex.compile(r"(?i)(?: of|['’]s?)? ")
_DISTINCT_LENGTH = 4


def find(actor: Actor, sentence: str) -> Iterator[tuple[int, int, str]]:
    """Spans that are a condition or a value ("custom"), or a label alone ("field"). A yes/no label alone is both."""
    if not (known := fields.visible(actor)):
        return
    taken: list[tuple[int, int]] = []

    def free(start: int, end: int) -> bool:
        return all(end <= other_start or other_end <= start for other_start, other_end in taken)

    for label in grammar.mentions(sentence, grammar.labels(known)):
        if not free(label.start, label.end):
            continue
        start, end = label.start, _end_of_value(sentence, label) or label.end
        if end == label.end and free(before := _start_of_value(sentence, label), end):
            start = before
        taken.append((start, end))
        alone = (start, end) == (label.start, label.end)
        if not alone or label.of.type is FieldType.YES_NO:
            yield start, end, "custom"
        if alone:
            yield start, end, "field"
    for field in known:
        for run in grammar.choice_lists(sentence, field) if field.choices else ():
            if free(run.start, run.end) and any(_stands_alone(choice.label) for choice in run.of):
                taken.append((run.start, run.end))
                yield run.start, run.end, "custom"


def _end_of_value(sentence: str, label: Mention[Field]) -> int | None:
    field, link = label.of, grammar.LINK.match(sentence, label.end)
    assert link  # every part of the pattern is optional
    at = link.end()
    announced = bool(link["sign"] or link["to"])
    for start in dict.fromkeys([at, link.start("not")] if link["not"] else [at]):  # a choice may be "Not needed"
        if end := _end_of_typed_value(sentence, start, field):
            return end
    if state := grammar.EMPTY.match(sentence, at) or grammar.FILLED.match(sentence, at):
        return state.end()
    if quoted := grammar.QUOTED.match(sentence, at):
        return quoted.end()
    stated = (link["verb"] or link["not"]) and not _ASKING.search(sentence, endpos=label.start)
    # A value that does not fit is kept with its label, so that the reply can say what is wrong with it.
    words = _TEXT.match(sentence, at) if announced or (stated and field.type is FieldType.TEXT) else None
    return words.end() if words else None


def _end_of_typed_value(sentence: str, at: int, field: Field) -> int | None:
    if field.choices:
        return next((at + run.end for run in grammar.choice_lists(sentence[at:], field) if not run.start), None)
    if field.type is FieldType.DATE:
        if within := grammar.WITHIN.match(sentence, at):
            return within.end()
        lead = grammar.BEFORE_A_DATE.match(sentence, at)
        start = lead.end() if lead else at
        return next((start + end for first, end in periods.find(sentence[start:]) if not first), None)
    if field.type is FieldType.NUMBER:
        return max((each.end() for each in grammar.quantities(sentence, at, field.unit)), default=None)
    found = grammar.YES_OR_NO.match(sentence, at) if field.type is FieldType.YES_NO else None
    return found.end() if found else None


def _start_of_value(sentence: str, label: Mention[Field]) -> int:
    """As in "30 days notice period" and "an H1B visa". A bare number there is likelier to be a count."""
    field, before = label.of, sentence[: label.start]
    spans = [(run.start, run.end) for run in grammar.choice_lists(before, field)] if field.choices else []
    if field.type is FieldType.NUMBER:
        amounts = grammar.quantity(field.unit).finditer(before)
        spans = [found.span() for found in amounts if found[0] != found["high"]]
    adjoining = (start for start, end in spans if _BEFORE_A_LABEL.fullmatch(before, end))
    return next((start for start in adjoining if not before[:start][-1:].isalnum()), label.start)


def _stands_alone(choice: str) -> bool:
    """Choices like "H1B" and "Green card" can mean nothing else, where "Remote" and "On site" can."""
    words = [word for word in text.words(choice) if not word.isdigit()]
    if sum(len(word) >= _DISTINCT_LENGTH for word in words) > 1:
        return True
    return any(not embeddings.encoder().knows(word) for word in words)
