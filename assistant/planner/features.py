"""What each of the planner's heads looks at: named features, and a vector from the sentence encoder."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from assistant.planner.sentence import BREAKS, Token

type Vectors = NDArray[np.float32]

UNKNOWN = "<unknown>"
_JOINERS = frozenset([",", "or", "and", "nor", "/", "+", "in", "from"])
# The encoder knows no placeholders, so it reads an ordinary word of the same sort in the place of each.
_STAND_INS = {
    "candidate": "maria", "colleague": "david", "job": "engineer", "title": "accountant", "department": "marketing",
    "skill": "java", "location": "paris", "source": "craigslist", "employer": "ibm", "stage": "screening",
    "period": "yesterday", "days": "weeks", "years": "years", "number": "5", "interview_type": "technical",
    "rejection_reason": "mismatch", "brand": "nike", "tag": "vip", "employment_type": "freelance",
}  # fmt: skip


def readable(tokens: Sequence[Token]) -> list[str]:
    return [_STAND_INS.get(token.kind, token.kind) if token.kind else token.word for token in tokens]


def of_sentence(words: Sequence[str]) -> list[str]:
    words = [word for word in words if word not in BREAKS]
    padded = ["^", *words, "$"]
    return [
        *words,
        *(f"{word[:5]}…" for word in words if len(word) > 4 and word[0] != "<"),
        *map(" ".join, pairwise(padded)),
        *(f"{a} _ {b}" for a, b in zip(words, words[2:], strict=False)),
        f"length {min(len(words), 8)}",
    ]


def of_mention(words: Sequence[str], at: int) -> list[str]:
    """Each item of a list ("not in Berlin, Paris or Rome") sees what stands around the whole list."""
    kind = words[at]
    first, joined_before = _list_end(words, at, -1)
    last, joined_after = _list_end(words, at, 1)
    left, right = ["^", "^", "^", *words[:first]], [*words[last + 1 :], "$", "$", "$"]
    features = [
        *(f"l{n} {left[-n]}" for n in (1, 2, 3)),
        *(f"r{n} {right[n - 1]}" for n in (1, 2, 3)),
        f"ll {left[-2]} {left[-1]}",
        f"lll {left[-3]} {left[-2]} {left[-1]}",
        f"rr {right[0]} {right[1]}",
        f"lr {left[-1]} {right[0]}",
        *(f"before {word}" for word in _up_to_a_mention(left[:-8:-1])),
        *(f"after {word}" for word in _up_to_a_mention(right[:4])),
        *(f"joined {word}" for word in joined_before + joined_after),
    ]
    return [kind, *features, *(f"{kind} {feature}" for feature in features), *(f"{kind} with {word}" for word in words)]


def of_sense(words: Sequence[str], start: int, end: int, word: str) -> list[str]:
    """For telling what some words name, if anything. `word` is empty for words that the examples lack."""
    l2, l1 = ["^", "^", *words[:start]][-2:]
    r1, r2 = [*words[end:], "$", "$"][:2]
    features = [f"l1 {l1}", f"l2 {l2}", f"r1 {r1}", f"r2 {r2}", f"ll {l2} {l1}", f"rr {r1} {r2}", f"lr {l1} {r1}"]
    features += [f"with {other}" for other in {*words[:start], *words[end:]}]
    return [*features, *([f"w {word}", f"lw {l1} {word}", f"wr {word} {r1}", "everyday"] if word else [])]


def of_words(words: Sequence[str]) -> list[list[str]]:
    """For telling what each word does in the request."""
    padded = ["^", "^", *words, "$", "$"]
    rows = []
    for start, end in clauses(words):
        clause = words[start:end]
        shared = [
            f"opens {clause[0]}",
            f"opens {' '.join(clause[:2])}",
            f"closes {clause[-1]}",
            f"mentions {any(_is_mention(word) for word in clause)} first {start == 0} last {end == len(words)}",
        ]
        for at in range(start, end):
            l2, l1, word, r1, r2 = padded[at : at + 5]
            near = [f"near {other}" for other in words[max(start, at - 4) : min(end, at + 5)]]
            rows.append([
                f"w {word}", f"l1 {l1}", f"r1 {r1}", f"l2 {l2}", f"r2 {r2}", f"lw {l1} {word}", f"wr {word} {r1}",
                f"ll {l2} {l1}", f"rr {r1} {r2}", f"lwr {l1} {word} {r1}", *shared, *near,
            ])  # fmt: skip
    return rows


def word_vectors(words: Sequence[str], vectors: Vectors) -> Vectors:
    """Each word's vector beside that of its clause."""
    around = np.empty_like(vectors)
    for start, end in clauses(words):
        around[start:end] = vectors[start:end].mean(axis=0)
    return np.hstack([vectors, around])


def sentence_vector(vectors: Vectors) -> Vectors:
    mean: Vectors = vectors.mean(axis=0)
    return mean / np.linalg.norm(mean) * np.float32(6)  # about the length of a word's vector


def clauses(words: Sequence[str]) -> list[tuple[int, int]]:
    ends = [at + 1 for at, word in enumerate(words[:-1]) if word in BREAKS]
    return list(pairwise([0, *ends, len(words)]))


def _is_mention(word: str) -> bool:
    return len(word) > 2 and word[0] == "<" and word != UNKNOWN


def _list_end(words: Sequence[str], at: int, step: int) -> tuple[int, list[str]]:
    end, joiners, pending = at, [], []
    for index in range(at + step, len(words) if step > 0 else -1, step):
        if words[index] == words[at]:
            end, joiners, pending = index, joiners + pending, []
        elif words[index] in _JOINERS and len(pending) < 2:
            pending.append(words[index])
        else:
            break
    return end, joiners


def _up_to_a_mention(words: Sequence[str]) -> Sequence[str]:
    return words[: next((n for n, word in enumerate(words) if _is_mention(word)), len(words))]
