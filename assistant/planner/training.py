"""Fits the planner's heads to the examples."""

import random
import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from assistant.planner import features
from assistant.planner.examples import Example, Grammar, Part
from assistant.planner.features import UNKNOWN, Features, Vectors
from assistant.planner.heads import EXCLUDES, NONE, PLAIN_WORD, Head, Heads
from assistant.planner.sentence import BREAKS
from backend.services.intelligence.embeddings import encoder
from backend.tools import TOOLS

_ENCODED_EVERY = 5  # named features are cheap, so they learn from five times the examples that vectors do
# How often a word is hidden, so that the tagger learns where words that it has never seen tend to stand.
_HIDDEN = {Part.CORE: 0.03, Part.ASIDE: 0.5, Part.CONDITION: 0.5}
# Named features and vectors are fitted apart, and their scores added with these weights. Vectors know synonyms,
# but miss small words such as "not" and "each", so only these heads use them.
_BLEND = {"intent": (0.7, 0.5), "part": (0.6, 0.5), "choice fact": (0.7, 0.4), "choice reason": (0.7, 0.5)}

_THOROUGH = {"alpha": 0.1, "max_iter": 35}  # for decisions that hang on one rare word
_QUICK = {"alpha": 0.1, "max_iter": 22, "solver": "saga"}
_MANY_SAMPLES = ("part", "role", "sense")
_SMOOTH = {"alpha": 2, "max_iter": 50}  # for vectors

type Sample = tuple[list[str], dict[str, str]]  # named features, and the label for each head
type Fitted = tuple[list[str], Vectors, Vectors]  # labels, weights and bias


def train(source: str, version: str) -> Heads:
    grammar = Grammar(source)
    examples = list(grammar.examples())
    lessons = _Lessons(grammar, examples)
    with threadpool_limits(1), ThreadPoolExecutor(2) as pool, warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)
        encoded = pool.submit(lessons.fit_vectors)
        groups = (lessons.sentences, lessons.words, lessons.mentions, lessons.amounts, lessons.senses)
        heads = {name: head for fitted in pool.map(_fit_features, groups) for name, head in fitted.items()}
        for name, (_, by_vector, bias) in encoded.result().items():
            head, (own, other) = heads[name], _BLEND[name]
            blended = head.by_feature * own, by_vector * other, head.bias * own + bias * other
            heads[name] = Head(head.labels, head.rows, *blended)
    implied = {
        f"{each.intent} {name} {label}"
        for each in examples
        for name, label in each.choices.items()
        if each.intent in TOOLS and name not in TOOLS[each.intent].parameters
    }
    return Heads(
        version,
        lessons.everyday,
        lessons.asking,
        _familiar(lessons.requests),
        grammar.likenesses,
        frozenset(implied),
        _cues(examples),
        heads,
    )


class _Lessons:
    """Turns examples into samples for each group of heads."""

    def __init__(self, grammar: Grammar, examples: Sequence[Example]) -> None:
        self.examples = examples
        self.requests = [example for example in examples if not example.open_ended]
        self.stages = grammar.sections["stage_names"]
        self.uses = Counter(word for example in self.requests for word in example.words)
        used = Counter(pair for each in self.requests for pair in zip(each.words, each.parts, strict=True))
        self.everyday = frozenset(word for word, _ in used if word[0].isalnum()) | grammar.likenesses.keys()
        self.asking = [
            word
            for (word, part), count in used.most_common()
            if part is Part.CORE and word.isalpha() and count > used[word, Part.CONDITION]
        ]
        self.features = Features(grammar.likenesses, self.asking)
        self.choices = sorted({name for example in examples for name in example.choices})

    def sentences(self, chance: random.Random) -> Iterator[Sample]:
        for example in self.examples:
            yield self.features.of_sentence([example.words[n] for n in _kept(example, chance)]), self._labels(example)

    def mentions(self, _: random.Random) -> Iterator[Sample]:
        for example in self.requests:
            for at, role in example.roles.items():
                if example.parts[at] is Part.CORE:
                    yield (
                        self.features.of_mention(example.words, at),
                        {"role": role.argument, "negated": str(role.negated)},
                    )

    def amounts(self, _: random.Random) -> Iterator[Sample]:
        for example in self.requests:
            for at, role in example.roles.items():
                if role.comparison:
                    yield self.features.of_amount(example.words, at), {"comparison": role.comparison}

    def words(self, chance: random.Random) -> Iterator[Sample]:
        asking = set(self.asking)
        for example in self.requests:
            if wanted := self._worth_learning(example, chance, 60):
                shown = [
                    UNKNOWN
                    if word[0].isalnum() and chance.random() < _HIDDEN[Part.CORE if word in asking else part]
                    else word
                    for word, part in zip(example.words, example.parts, strict=True)
                ]
                yield from ((self.features.of_word(shown, at), {"part": example.parts[at].value}) for at in wanted)

    def senses(self, chance: random.Random) -> Iterator[Sample]:
        """Names are played by everyday words at random, since a company may call anything anything."""
        everyday = sorted(self.everyday)
        for example in self.requests[::2]:
            for at, token in enumerate(example.tokens):
                if token.kind:
                    guise = example.roles[at].word or chance.choice(self.stages if token.kind == "stage" else everyday)
                elif token.is_word and (token.word.removesuffix("s") in self.stages or chance.random() < 0.2):
                    guise = token.word
                else:
                    continue
                named = self.features.of_sense(example.words, at, at + 1, guise if chance.random() < 0.7 else "")
                yield named, {"sense": token.kind or PLAIN_WORD}

    def fit_vectors(self) -> dict[str, Fitted]:
        chance = random.Random(0)
        examples = self.examples[::_ENCODED_EVERY]
        encoded = list(zip(examples, encoder().words([features.readable(e.tokens) for e in examples]), strict=True))
        sentences = np.array([features.sentence_vector(vectors[_kept(each, chance)]) for each, vectors in encoded])
        labels = [self._labels(example) for example in examples]
        fitted = {name: _fit(sentences, [each[name] for each in labels], _SMOOTH) for name in _BLEND if name != "part"}
        words, parts = [], []
        for example, vectors in encoded:
            wanted = [] if example.open_ended else self._worth_learning(example, chance, 400)
            words.append(features.word_vectors(example.words, vectors)[wanted])
            parts += [example.parts[at] for at in wanted]
        return fitted | {"part": _fit(np.vstack(words), parts, _SMOOTH)}

    def _worth_learning(self, example: Example, chance: random.Random, uses: int) -> list[int]:
        """The commonest words teach little after their first so many uses."""
        words = enumerate(example.words)
        return [at for at, word in words if word not in BREAKS and chance.random() < (uses / self.uses[word]) ** 0.5]

    def _labels(self, example: Example) -> dict[str, str]:
        choices = {f"choice {name}": example.choices.get(name, NONE) for name in self.choices}
        return {"intent": example.intent, EXCLUDES: str(example.excludes), **choices}


def _familiar(examples: Sequence[Example]) -> frozenset[str]:
    uses = Counter[tuple[str, Part]]()
    for example in examples:
        uses.update((pair, example.parts[at]) for at, both in features.pairs(example.words).items() for pair in both)
    return frozenset(
        pair
        for (pair, part), count in uses.items()
        if part is Part.CORE and count > uses[pair, Part.CONDITION] * 1.5 + 2
    )


def _cues(examples: Sequence[Example]) -> dict[str, dict[str, float]]:
    uses, together = Counter[tuple[str, str]](), Counter[tuple[str, str, str]]()
    for example in examples:
        words = {word for word, part in zip(example.words, example.parts, strict=True) if part is Part.CORE}
        uses.update((example.intent, word) for word in words)
        together.update((example.intent, word, name) for word in words for name in example.choices)
    cues: dict[str, dict[str, float]] = {}
    for (intent, word, name), count in together.items():
        if (share := count / (uses[intent, word] + 2)) > 0.8:
            cues.setdefault(f"{intent} {name}", {})[word] = round(share, 3)
    return cues


def _kept(example: Example, chance: random.Random) -> list[int]:
    """The tagger removes most asides before the sentence's heads look, but not all."""
    leaks = chance.random() < 0.25
    return [n for n, part in enumerate(example.parts) if part is not Part.ASIDE or (leaks and n not in example.roles)]


def _fit_features(lesson: Callable[[random.Random], Iterator[Sample]]) -> dict[str, Head]:
    labels: list[dict[str, str]] = []

    def named_features() -> Iterator[list[str]]:
        for named, labelled in lesson(random.Random(0)):
            labels.append(labelled)
            yield named

    vectoriser = CountVectorizer(analyzer=list, binary=True, min_df=3, dtype=np.float32)
    inputs = vectoriser.fit_transform(named_features())
    rows = {name: n for n, name in enumerate(vectoriser.get_feature_names_out())}
    heads = {}
    for name in labels[0]:
        classes, weights, bias = _fit(
            inputs, [each[name] for each in labels], _QUICK if name in _MANY_SAMPLES else _THOROUGH
        )
        heads[name] = Head(classes, rows, weights, np.zeros((0, len(classes)), np.float32), bias)
    return heads


def _fit(inputs: Any, labels: Sequence[str], method: dict[str, Any]) -> Fitted:
    fitted = LogisticRegression(tol=1e-6, random_state=0, **method).fit(inputs, labels)
    weights, bias = fitted.coef_.T, fitted.intercept_
    if len(fitted.classes_) == 2:  # scikit-learn keeps only the second label's weights
        weights, bias = np.hstack([weights * 0, weights]), np.hstack([0, bias])
    return list(map(str, fitted.classes_)), np.ascontiguousarray(weights, np.float32), bias.astype(np.float32)
