"""Step one: find the names, periods and amounts in a request, and put a placeholder where each stands."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import regex
from rapidfuzz import process
from rapidfuzz.distance import OSA

from assistant.planner import amounts
from assistant.planner.context import Context
from assistant.planner.heads import PLAIN_WORD, Heads, likeliest
from assistant.planner.sentence import TODAY, Token, placeholder, tokenise
from backend.services import text
from backend.services.insight import names, periods
from backend.services.intelligence.embeddings import encoder
from backend.services.platform.iam import Actor

_EMAIL = regex.compile(r"[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")
_PLACES = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
_ORDINAL = regex.compile(
    rf"(?i)\b(?:the )?(?:(?P<word>{'|'.join(_PLACES)}|last)|(?P<digit>[1-9])(?:st|nd|rd|th))"
    r"(?: (?:one|candidate|person|job|role)\b|(?=\W*$)(?<=(?:^|\bthe )\w+))|(?:\bnumber |#|^)(?P<digit>[1-9])(?=\W*$)"
)
_INSIDE_NAMES = frozenset(".,/-:+")
_COMMONEST = 250
_CAPITAL_ODDS = 30  # how much likelier a name is than a plain word to have a capital in mid-sentence
_NAME_ODDS = 15  # and how much likelier a word is to be meant as a name at a company that has it for one


@dataclass
class _Span:
    start: int  # in characters
    end: int
    senses: dict[str, Any]  # each kind that it might be, with its value
    whole: bool = True


@dataclass
class Sentence:
    said: str
    tokens: list[Token]
    doubts: list[float] = field(default_factory=list)  # the chance of each decision made on the way

    @property
    def words(self) -> list[str]:
        return [token.word for token in self.tokens]

    def quote(self, start: int, end: int) -> str:
        return self.said[self.tokens[start].start : self.tokens[end - 1].end]

    def has_capital(self, token: Token) -> bool:
        """In mid-sentence, in a request that is not all capitals."""
        opens = not self.said[: token.start].strip() or self.said[: token.start].rstrip()[-1] in ".?!:"
        return self.said[token.start].isupper() and not opens and not self.said.isupper() and token.word != "i"


def link(actor: Actor, said: str, context: Context, heads: Heads) -> Sentence:
    tokens = tokenise(said)
    spans = _without_overlaps([*_certain(said, context), *_names(actor, said, tokens, heads), *_times(said)])
    sentence = Sentence(said, [_respelt(token, heads) for token in _merged(tokens, spans)])
    plain = {token.start: _respelt(token, heads) for token in tokens}
    undecided = [(n, span) for n, token in enumerate(sentence.tokens) for span in spans if token.start == span.start]
    for n, span in undecided:
        if PLAIN_WORD in span.senses:
            sentence.tokens[n] = plain[span.start]
    for final in (False, True):  # twice, so that each decision sees its neighbours decided
        for n, span in undecided:
            if len(span.senses) > 1:
                kind, chance = _sense(sentence, n, span, plain[span.start], heads)
                named = placeholder(kind, span.start, span.end, span.senses[kind])
                sentence.tokens[n] = plain[span.start] if kind == PLAIN_WORD else named
                sentence.doubts += [chance] * final
    ordinal = _ORDINAL.search(said)
    if ordinal and ordinal[0].lower().endswith(" one") and position(said, len(context.records)) is None:
        sentence.doubts.append(0)  # "the third one", where there is none
    return sentence


def as_unknown_name(sentence: Sentence, start: int, end: int, heads: Heads) -> Sentence | None:
    """The sentence with some strange words taken for a name, if they stand where a name would."""
    if start and sentence.tokens[start - 1].is_word and sentence.has_capital(sentence.tokens[start - 1]):
        start -= 1  # the "Data" of "Data Scientist"
    chances = heads["sense"](heads.features.of_sense(sentence.words, start, end, ""))
    is_plain = chances.pop(PLAIN_WORD) > (0.95 if sentence.has_capital(sentence.tokens[start]) else 0.5)
    kind = likeliest(chances)[0]
    if is_plain or kind not in names.KINDS:
        return None
    name = placeholder(kind, sentence.tokens[start].start, sentence.tokens[end - 1].end, sentence.quote(start, end))
    return replace(sentence, tokens=[*sentence.tokens[:start], name, *sentence.tokens[end:]])


def position(said: str, count: int) -> int | None:
    """Which of `count` things "the second one" means."""
    match = _ORDINAL.search(said)
    if match is None:
        return None
    word = (match["word"] or "").lower()
    place = count - 1 if word == "last" else _PLACES.index(word) if word else int(match["digit"]) - 1
    return place if 0 <= place < count else None


def _certain(said: str, context: Context) -> Iterator[_Span]:
    for mention in context.mentions:
        if (start := said.find(f"@{mention.label}")) >= 0:
            kind = "colleague" if mention.type == "user" else mention.type
            yield _Span(start, start + len(mention.label) + 1, {kind: str(mention.id)})
    for email in _EMAIL.finditer(said):
        yield _Span(*email.span(), {"candidate": email[0], "colleague": email[0]})
    if (place := position(said, len(context.records))) is not None and (ordinal := _ORDINAL.search(said)):
        ref = context.records[place]
        senses = {"candidate": ref.candidate_id} if ref.candidate_id else {"job" if ref.job_id else "colleague": ref.id}
        yield _Span(*ordinal.span(), {kind: str(pk) for kind, pk in senses.items()})


def _times(said: str) -> Iterator[_Span]:
    for start, end in periods.find(said):
        is_today = text.fold(said[start:end]).removesuffix("s") in ("today", "tday", "2day")
        senses: dict[str, Any] = {TODAY if is_today else "period": said[start:end]}
        if said[start:end].lower().startswith("past "):  # "stuck past 10 days" is no period
            senses |= {a.kind: replace(a, comparison="over") for _, _, a in amounts.find(said[start:end])}
        yield _Span(start, end, senses)
    for start, end, amount in amounts.find(said):
        yield _Span(start, end, {amount.kind: amount})


def _names(actor: Actor, said: str, tokens: list[Token], heads: Heads) -> Iterator[_Span]:
    knows = encoder().knows
    kept = [token for token in tokens if token.word not in _INSIDE_NAMES]
    typed = Sentence(said, tokens)
    words = [
        names.Word(
            key=token.word if token.is_word else "",
            everyday=token.word in heads.everyday or token.word.isdigit() or _is_a_slip(token, said, heads),
            in_dictionary=token.word in heads.everyday or knows(token.word),
        )
        for token in kept
    ]
    spans: dict[tuple[int, int], _Span] = {}
    for spot in sorted(names.spot(actor, words), key=lambda spot: (not spot.whole, spot.kind)):
        start, end = kept[spot.start].start, kept[spot.end - 1].end
        span = spans.setdefault((start, end), _Span(start, end, {}, spot.whole))
        if spot.whole or not span.whole:
            span.senses[spot.kind] = said[start:end]
        word = words[spot.start]
        if spot.end - spot.start == 1 and (word.everyday or (word.in_dictionary and not span.whole)):
            span.senses[PLAIN_WORD] = None
    for span in spans.values():
        if "job" in span.senses and not regex.search(r"(?i)\b(title|current|works?|working)", said):
            span.senses.pop("title", None)
        if not span.whole and "candidate" in span.senses:  # "Maya Young" is not just any Maya
            after = next((token for token in tokens if token.start == span.end + 1), None)
            if after and after.is_word and typed.has_capital(after):
                span.end = after.end
                span.senses = {kind: said[span.start : span.end] for kind in span.senses if kind != PLAIN_WORD}
    for span in spans.values():
        inside = (other for other in spans.values() if span.start <= other.start and other.end <= span.end)
        if span.whole or not any(other.whole and "job" in other.senses and "job" in span.senses for other in inside):
            yield span


def _without_overlaps(spans: list[_Span]) -> list[_Span]:
    """The longest wins; of two as long, the one found first."""
    kept: list[_Span] = []
    for span in sorted(spans, key=lambda span: (span.start - span.end, not span.whole)):
        if all(span.end <= other.start or other.end <= span.start for other in kept):
            kept.append(span)
    return kept


def _merged(tokens: list[Token], spans: list[_Span]) -> list[Token]:
    free = [token for token in tokens if all(token.end <= span.start or span.end <= token.start for span in spans)]
    named = [placeholder(kind, s.start, s.end, s.senses[kind]) for s in spans for kind in list(s.senses)[:1]]
    return sorted(free + named, key=lambda token: token.start)


def _respelt(token: Token, heads: Heads) -> Token:
    """Mends a slip in one of the words that requests are made of."""
    word = token.word
    if len(word) < 3 or not word.isalpha() or word in heads.everyday or encoder().knows(word):
        return token
    alike = [known for known in heads.asking if known[0] == word[0]]
    if len(word) == 3:  # too short to risk more than "teh" or "jst"
        meant = (known for known in alike if sorted(known) == sorted(word) or _consonants(known) == word)
        return replace(token, word=next(meant, word))
    best = process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=1 if len(word) < 8 else 2)
    shortened = (known for known in alike if _consonants(word) == word and regex.match(".*".join(word), known))
    return replace(token, word=best[0] if best else next(shortened, word))


def _is_a_slip(token: Token, said: str, heads: Heads) -> bool:
    """For one of the commonest words, which is far likelier than for a name."""
    meant = _respelt(token, heads).word
    return said[token.start].islower() and meant != token.word and meant in heads.asking[:_COMMONEST]


def _consonants(word: str) -> str:
    return word[0] + regex.sub("[aeiou]", "", word[1:])


def _sense(sentence: Sentence, at: int, span: _Span, first: Token, heads: Heads) -> tuple[str, float]:
    word = first.word if first.end == span.end and first.word in heads.everyday else ""
    chances = heads["sense"](heads.features.of_sense(sentence.words, at, at + 1, word), among=span.senses)
    if PLAIN_WORD in chances and sentence.has_capital(first):
        chances[PLAIN_WORD] /= _CAPITAL_ODDS
    if PLAIN_WORD in chances and span.whole and "stage" not in chances:
        chances[PLAIN_WORD] /= _NAME_ODDS
    kind, chance = likeliest(chances or {next(iter(span.senses)): 1})
    return kind, chance / (sum(chances.values()) or 1)
