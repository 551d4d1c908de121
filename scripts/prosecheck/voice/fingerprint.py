"""How often a writer uses common words and marks, against other writers (Cosine Delta).

A fingerprint has a standard score for each feature of `fingerprint.tsv`, in that file's order.
Stored ones mean nothing under another table, so `VERSION` must rise whenever the table is rebuilt.
"""

import math
import os
import string
import textwrap
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import Any

from prosecheck.language.table import DATA_FOLDER
from prosecheck.language.words import FUNCTION_WORDS
from prosecheck.metrics.habits import Habits
from prosecheck.voice.profile import Profile

VERSION = 1
TABLE = os.path.join(DATA_FOLDER, "fingerprint.tsv")
_LETTERS = string.ascii_lowercase[:25]  # "m" is ordinary; each letter is a quarter of a deviation on.
_MIDDLE, _STEP = 12, 0.25
_LIMIT = _MIDDLE * _STEP
_GRAMMAR_WEIGHT = 1.5  # Other words also follow the subject.
_SHORTEST, _LONGEST = 200, 6000  # About the lengths that the scales were fitted on.

Fingerprint = list[float]


def rates(habits: Habits) -> dict[str, float]:
    """Square roots of rates in 1,000 words, under which rare and common features vary alike.

    A feature is a word, a mark, a sentence's first token (after ^), or a pair of small words or marks.
    """
    counts = Counter(habits.counts)
    counts.update({f"^{word}": count for word, count in habits.starters.items()})
    small = {token for token in habits.counts if token in FUNCTION_WORDS or not token[0].isalnum()}
    counts.update(
        " ".join(pair) for tokens in habits.tokens for pair in pairwise(tokens) if small.issuperset(pair)
    )
    return {feature: math.sqrt(1000 * count / max(habits.words, 1)) for feature, count in counts.items()}


@cache
def _scales() -> list[tuple[str, float, float, float]]:
    """Each feature's usual rate at 1,000 words, how that moves with `length`, and its spread."""
    with open(TABLE, encoding="utf-8") as lines:
        rows = [line.rstrip("\r\n").split("\t") for line in lines]
    return [(feature, float(centre), float(slope), float(spread)) for feature, centre, slope, spread in rows]


@cache
def _weights() -> list[float]:
    is_grammar = (name in FUNCTION_WORDS or " " in name or not name[0].isalpha() for name, *_ in _scales())
    return [_GRAMMAR_WEIGHT if flag else 1.0 for flag in is_grammar]


def length(habits: Habits) -> float:
    """A short text lacks most rare words, and without this would resemble any other short text."""
    return math.log(min(max(habits.words, _SHORTEST), _LONGEST) / 1000)


def of_writer(pieces: Sequence[Habits]) -> Fingerprint:
    """A longer piece counts for more, but not in proportion, since its subject shows in it too."""
    prints = []
    for piece in pieces:
        found, size = rates(piece), length(piece)
        scores = (
            (found.get(feature, 0) - centre - slope * size) / spread
            for feature, centre, slope, spread in _scales()
        )
        prints.append([max(-_LIMIT, min(_LIMIT, score)) for score in scores])
    return mixed(prints, [math.sqrt(max(piece.words, 1)) for piece in pieces])


def mixed(prints: Sequence[Fingerprint], weights: Sequence[float]) -> Fingerprint:
    total = sum(weights)
    return [
        sum(score * weight for score, weight in zip(scores, weights, strict=True)) / total
        for scores in zip(*prints, strict=True)
    ]


def distance(one: Fingerprint, other: Fingerprint) -> float:
    """0 for the same habits, about 0.5 for unrelated ones, and 1 for opposite ones."""
    one, other = ([score * weight for score, weight in zip(p, _weights(), strict=True)] for p in (one, other))
    product = sum(a * b for a, b in zip(one, other, strict=True))
    return max(0.0, 0.5 - product / (2 * math.hypot(*one) * math.hypot(*other) or 1))


def stored(scores: Fingerprint) -> dict[str, Any]:
    letters = "".join(_LETTERS[_MIDDLE + round(score / _STEP)] for score in scores)
    return {"version": VERSION, "scores": " ".join(textwrap.wrap(letters, 50))}


def of_profile(profile: Profile) -> Fingerprint:
    """Empty where the profile has none, or one that is damaged or of another version."""
    saved = profile.data.get("fingerprint")
    if not isinstance(saved, dict) or saved.get("version") != VERSION:
        return []
    letters = "".join(str(saved.get("scores")).split())
    if len(letters) != len(_scales()) or not set(letters) <= set(_LETTERS):
        return []
    return [(_LETTERS.index(letter) - _MIDDLE) * _STEP for letter in letters]
