"""Where a request breaks: around the user's own words, such as a note, and between its steps."""

from dataclasses import replace

import regex

from assistant.planner.features import BETWEEN_STEPS, may_begin_a_step
from assistant.planner.heads import ENDING, NONE, OPENING, STEP, Heads, likeliest
from assistant.planner.sentence import BREAKS, TEXT, Sentence, placeholder

_LIKELY = 0.4
_BENEFIT_OF_THE_DOUBT = 0.2
_LONGEST_BOUNDED = 12  # words; anything longer runs to the end
_QUOTED = regex.compile(r"""(?<=(?:^|[\s:])["“'‘])\S.*?(?=["”'’](?:$|[\s.,;!?]))""")


def with_texts(sentence: Sentence, typed: str, heads: Heads) -> Sentence | None:
    """The sentence with a placeholder for each run of the user's own words, if it seems to have any.

    `typed` is the whole message with its line breaks, of which the sentence may be only the start.
    """
    words, tokens, kept = heads.known(sentence.words), sentence.tokens, []
    quotes = {match.start(): match.end() for match in _QUOTED.finditer(sentence.said)}
    offsets = [match.start() for match in regex.finditer(r"\S|\s+", typed)] + [len(typed)]
    openings = [heads[OPENING](heads.features.of_boundary(words, at)) if at else {NONE: 1} for at in range(len(words))]
    chances = [1 - each[NONE] for each in openings]
    at = 0
    while at < len(tokens):
        start, quote_ends = tokens[at].start, quotes.get(tokens[at].start)
        is_the_peak = chances[at] > _LIKELY and chances[at] >= max(chances[at : at + 2]) and words[at] not in BREAKS
        if not (is_the_peak or (quote_ends and at and not (tokens[at].kind and tokens[at].end == quote_ends))):
            kept.append(tokens[at])
            at += 1
            continue
        if quote_ends:
            end, last = sum(token.start < quote_ends for token in tokens), quote_ends
        else:
            argument = likeliest({name: chance for name, chance in openings[at].items() if name != NONE})[0]
            end = _ending(words, at, argument, heads)
            last = tokens[end - 1].end if end < len(tokens) else len(offsets) - 1
        own = placeholder(TEXT, start, tokens[end - 1].end, typed[offsets[start] : offsets[last]])
        kept.append(replace(own, sure=1 if quote_ends else min(1, sum(chances[at : at + 3]) + _BENEFIT_OF_THE_DOUBT)))
        at = end
    return replace(sentence, tokens=kept) if any(token.kind == TEXT for token in kept) else None


def steps(sentence: Sentence, heads: Heads) -> list[tuple[int, int]]:
    """Where each step that the sentence seems to hold starts and ends, in characters."""
    words, tokens, first, found = heads.known(sentence.words), sentence.tokens, 0, []
    for at in range(1, len(words)):
        if may_begin_a_step(words, at):
            is_next = heads[STEP](heads.features.of_boundary(words[first:], at - first))["True"] > _LIKELY
            own = [n for n in range(first, at) if words[n] not in BETWEEN_STEPS]
            if is_next and own:
                found.append((tokens[first].start, tokens[own[-1]].end))
                first = at
    return [*found, (tokens[first].start, len(sentence.said))]


def _ending(words: list[str], start: int, argument: str, heads: Heads) -> int:
    for end in range(start + 1, min(len(words), start + _LONGEST_BOUNDED)):
        if heads[ENDING](heads.features.of_ending(words, start, end, argument))["True"] > 0.5:
            return end
    return len(words)
