"""Fits the planner's heads to the examples."""

import os
import random
import warnings
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from assistant.planner import features
from assistant.planner.examples import Example, Grammar, Part
from assistant.planner.features import UNKNOWN, Vectors
from assistant.planner.heads import NONE, PLAIN_WORD, Head, Heads
from backend.services.intelligence.embeddings import Encoder

# Features and vectors are fitted apart, which is quicker, and each then has to stand on its own.
_FEATURE_WEIGHT, _VECTOR_WEIGHT = 0.7, 0.5
# How often a word is hidden, so that the tagger learns where words that it has never seen tend to stand.
_HIDDEN = {Part.CORE: 0.03, Part.ASIDE: 0.5, Part.CONDITION: 0.5}


@dataclass
class _Samples:
    features: list[list[str]] = field(default_factory=list)
    vectors: list[Vectors] = field(default_factory=list)
    labels: dict[str, list[str]] = field(default_factory=dict)  # by head

    def add(self, named: list[str], vector: Vectors | None, labels: dict[str, str]) -> None:
        self.features.append(named)
        self.vectors += [] if vector is None else [vector]
        for head, label in labels.items():
            self.labels.setdefault(head, []).append(label)

    def fit(self) -> dict[str, Head]:
        vectoriser = CountVectorizer(analyzer=list, binary=True, min_df=2, dtype=np.float32)
        sparse, dense = vectoriser.fit_transform(self.features), np.array(self.vectors)
        rows = {name: n for n, name in enumerate(vectoriser.get_feature_names_out())}
        heads = {}
        for name, labels in self.labels.items():
            classes, by_feature, bias = _fit(sparse, labels, strength=5)
            by_vector = np.zeros((0, len(classes)), np.float32)
            if len(dense):
                _, by_vector, other_bias = _fit(dense, labels, strength=0.5)
                by_feature, by_vector = by_feature * _FEATURE_WEIGHT, by_vector * _VECTOR_WEIGHT
                bias = bias * _FEATURE_WEIGHT + other_bias * _VECTOR_WEIGHT
            heads[name] = Head(classes, rows, by_feature, by_vector, bias)
        return heads


def train(source: str, version: str) -> Heads:
    grammar = Grammar(source)
    examples = list(grammar.examples())
    vectors = Encoder(threads=min(os.cpu_count() or 1, 8)).words([features.readable(each.tokens) for each in examples])
    requests = [example for example in examples if not example.open_ended]
    parts = [(t.word, part) for each in requests for t, part in zip(each.tokens, each.parts, strict=True) if t.is_word]
    everyday = frozenset(word for word, _ in parts)
    asking = frozenset(word for word, part in parts if part is Part.CORE)
    chance = random.Random(0)
    groups = [
        _sentences(examples, vectors, chance),
        *_mentions(examples, vectors),
        _words(examples, vectors, asking, chance),
        _senses(requests, sorted(everyday), grammar.sections["stage_names"], chance),
    ]
    with threadpool_limits(1):
        return Heads(version, everyday, asking, {name: head for group in groups for name, head in group.fit().items()})


def _fit(inputs: object, labels: Sequence[str], strength: float) -> tuple[list[str], Vectors, Vectors]:
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        fitted = LogisticRegression(alpha=1 / strength, max_iter=60, tol=2e-4).fit(inputs, labels)
    weights, bias = fitted.coef_.T, fitted.intercept_
    if len(fitted.classes_) == 2:  # scikit-learn keeps only the second label's weights
        weights, bias = np.hstack([weights * 0, weights]), np.hstack([0, bias])
    return fitted.classes_.tolist(), np.ascontiguousarray(weights, np.float32), bias.astype(np.float32)


def _sentences(examples: Sequence[Example], vectors: Sequence[Vectors], chance: random.Random) -> _Samples:
    samples = _Samples()
    choices = sorted({name for example in examples for name in example.choices})
    for example, words in zip(examples, vectors, strict=True):
        # The tagger removes most asides before these heads look, but not all.
        leaks = chance.random() < 0.25
        kept = [
            n for n, part in enumerate(example.parts) if part is not Part.ASIDE or (leaks and n not in example.roles)
        ]
        labels = {f"choice {name}": example.choices.get(name, NONE) for name in choices}
        named = features.of_sentence([example.tokens[n].word for n in kept])
        samples.add(named, features.sentence_vector(words[kept]), {"intent": example.intent, **labels})
    return samples


def _mentions(examples: Sequence[Example], vectors: Sequence[Vectors]) -> list[_Samples]:
    mentions, amounts = _Samples(), _Samples()
    for example, words in zip(examples, vectors, strict=True):
        for at, role in example.roles.items():
            if example.parts[at] is Part.CORE and not example.open_ended:
                named = features.of_mention([token.word for token in example.tokens], at)
                mentions.add(named, words[at], {"role": role.argument, "negated": str(role.negated)})
                if role.comparison:
                    amounts.add(named, words[at], {"comparison": role.comparison})
    return [mentions, amounts]


def _words(
    examples: Sequence[Example], vectors: Sequence[Vectors], asking: frozenset[str], chance: random.Random
) -> _Samples:
    samples = _Samples()
    seen: Counter[tuple[str, Part]] = Counter()
    for example, in_context in zip(examples, vectors, strict=True):
        if example.open_ended:
            continue
        words = [
            UNKNOWN if t.is_word and chance.random() < _HIDDEN[Part.CORE if t.word in asking else part] else t.word
            for t, part in zip(example.tokens, example.parts, strict=True)
        ]
        rows = zip(features.of_words(words), features.word_vectors(words, in_context), strict=True)
        for token, part, (named, vector) in zip(example.tokens, example.parts, rows, strict=True):
            seen[token.word, part] += 1
            # The commonest words teach little after their first few hundred uses.
            if (token.is_word or token.kind) and chance.random() < (200 / seen[token.word, part]) ** 0.5:
                samples.add(named, vector, {"part": part})
    return samples


def _senses(examples: Sequence[Example], everyday: list[str], stages: list[str], chance: random.Random) -> _Samples:
    """Names are played by everyday words at random, since a company may call anything anything."""
    samples = _Samples()
    for example in examples:
        words = [token.word for token in example.tokens]
        for at, token in enumerate(example.tokens):
            if token.kind:
                guise = chance.choice(stages if token.kind == "stage" else everyday) if chance.random() < 0.7 else ""
                samples.add(
                    features.of_sense(words, at, at + 1, example.roles[at].word or guise), None, {"sense": token.kind}
                )
            elif token.is_word and (token.word.removesuffix("s") in stages or chance.random() < 0.25):
                guise = token.word if chance.random() < 0.85 else ""
                samples.add(features.of_sense(words, at, at + 1, guise), None, {"sense": PLAIN_WORD})
    return samples
