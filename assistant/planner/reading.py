"""Step two: what the heads make of a linked sentence."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from assistant.planner import features
from assistant.planner.examples import Part
from assistant.planner.features import UNKNOWN
from assistant.planner.heads import EXCLUDES, PLAIN_WORD, Heads
from assistant.planner.linking import Sentence
from assistant.planner.sentence import BREAKS, Token
from backend.services.insight import names
from backend.services.intelligence.embeddings import encoder

type Chances = dict[str, float]

# Ignoring something that mattered gives a wrong answer, so it takes far more evidence than asking about it.
ASIDE_WORD, ASIDE_TIME, ASIDE_NAME, CONDITION = 0.75, 0.7, 0.985, 0.3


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
        rows = enumerate(features.word_vectors(words, self._vectors))
        self.parts = [heads["part"](heads.features.of_word(words, at), vector) for at, vector in rows]
        kept = [n for n, token in enumerate(tokens) if not self._is_aside(n) and token.word not in BREAKS]
        self._kept = kept or list(range(len(tokens)))
        self._named = heads.features.of_sentence([tokens[n].word for n in self._kept])
        self._vector = features.sentence_vector(self._vectors[self._kept])

    @cached_property
    def intents(self) -> Chances:
        return self._heads["intent"](self._named, self._vector)

    @cached_property
    def choices(self) -> dict[str, Chances]:
        return {name: head(self._named, self._vector) for name, head in self._heads.choices.items()}

    @cached_property
    def excludes(self) -> Chances:
        return self._heads[EXCLUDES](self._named)

    def is_implied(self, tool: str, choice: str, label: str) -> bool:
        return f"{tool} {choice} {label}" in self._heads.implied

    @cached_property
    def mentions(self) -> list[MentionReading]:
        readings = []
        for at in self._kept:
            if (token := self.sentence.tokens[at]).kind:
                words, heads = self.sentence.words, self._heads
                around = heads.features.of_mention(words, at)
                comparisons = heads["comparison"](heads.features.of_amount(words, at))
                matters = 1 if token.kind in names.KINDS else 1 - self.parts[at][Part.ASIDE]
                readings.append(MentionReading(token, matters, heads["role"](around), heads["negated"](around), comparisons))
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
        kind = self.sentence.tokens[at].kind
        return self.parts[at][Part.ASIDE] > (ASIDE_NAME if kind in names.KINDS else ASIDE_TIME if kind else ASIDE_WORD)

    def _is_unaccounted(self, at: int) -> bool:
        token = self.sentence.tokens[at]
        if token.word in BREAKS:
            return False
        is_strange = token.is_word and token.word not in self._heads.everyday and not self._is_aside(at)
        return self.parts[at][Part.CONDITION] > CONDITION or (is_strange and self._may_be_a_name(at))

    def _may_be_a_name(self, at: int) -> bool:
        """One that nothing in the company has, such as a city with no candidates in it."""
        token = self.sentence.tokens[at]
        plain = self._heads["sense"](self._heads.features.of_sense(self.sentence.words, at, at + 1, ""))[PLAIN_WORD]
        return self.sentence.has_capital(token) or plain < (0.1 if encoder().knows(token.word) else 0.6)
