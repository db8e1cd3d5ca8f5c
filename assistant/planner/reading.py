"""Step two: what the heads make of a linked sentence."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from assistant.planner import features
from assistant.planner.examples import Part
from assistant.planner.features import UNKNOWN
from assistant.planner.heads import Heads
from assistant.planner.linking import Sentence
from assistant.planner.sentence import Token
from backend.services.intelligence.embeddings import encoder

type Chances = dict[str, float]

# Ignoring something that mattered gives a wrong answer, so it takes far more evidence than asking about it.
ASIDE_WORD, ASIDE_MENTION, CONDITION = 0.6, 0.7, 0.35


@dataclass(frozen=True)
class MentionReading:
    token: Token
    matters: float
    roles: Chances
    negated: Chances
    comparisons: Chances


class Reading:
    def __init__(self, sentence: Sentence, heads: Heads) -> None:
        self.sentence, self._heads = sentence, heads
        tokens = sentence.tokens
        (self._vectors,) = encoder().words([features.readable(tokens)])
        words = [UNKNOWN if token.is_word and token.word not in heads.everyday else token.word for token in tokens]
        rows = zip(features.of_words(words), features.word_vectors(words, self._vectors), strict=True)
        self.parts = [heads["part"](named, vector) for named, vector in rows]
        kept = [n for n, token in enumerate(tokens) if not self._is_aside(n) and (token.kind or token.is_word)]
        self._kept = kept or list(range(len(tokens)))
        self._named = features.of_sentence([tokens[n].word for n in self._kept])
        self._vector = features.sentence_vector(self._vectors[self._kept])

    @cached_property
    def intents(self) -> Chances:
        return self._heads["intent"](self._named, self._vector)

    @cached_property
    def choices(self) -> dict[str, Chances]:
        return {name: head(self._named, self._vector) for name, head in self._heads.choices.items()}

    @cached_property
    def mentions(self) -> list[MentionReading]:
        readings = []
        for at in self._kept:
            if (token := self.sentence.tokens[at]).kind:
                seen = features.of_mention(self.sentence.words, at), self._vectors[at]
                chances = (self._heads[name](*seen) for name in ("role", "negated", "comparison"))
                readings.append(MentionReading(token, 1 - self.parts[at][Part.ASIDE], *chances))
        return readings

    @cached_property
    def unaccounted(self) -> list[tuple[int, int]]:
        """The runs of words that seem to matter and that no argument takes."""
        runs = groupby(range(len(self.parts)), key=self._is_unaccounted)
        return [(run[0], run[-1] + 1) for run in (list(run) for flagged, run in runs if flagged)]

    @property
    def is_only_mentions(self) -> bool:
        return all(self.sentence.tokens[n].kind for n in self._kept)

    def _is_aside(self, at: int) -> bool:
        return self.parts[at][Part.ASIDE] > (ASIDE_MENTION if self.sentence.tokens[at].kind else ASIDE_WORD)

    def _is_unaccounted(self, at: int) -> bool:
        token = self.sentence.tokens[at]
        if not (token.is_word or token.kind):
            return False
        strange = token.is_word and token.word not in self._heads.everyday and not self._is_aside(at)
        looks_like_a_name = strange and (self.sentence.has_capital(token) or not encoder().knows(token.word))
        return looks_like_a_name or self.parts[at][Part.CONDITION] > CONDITION
