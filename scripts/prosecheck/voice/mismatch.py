"""One way in which a draft departs from a profile."""

from typing import NamedTuple

from prosecheck.document.model import Sentence

ADVISORY, MINOR, MAJOR = range(3)

FORMALITY, CONFIDENCE, PRONOUNS, ENERGY = (
    "voice-formality",
    "voice-confidence",
    "voice-pronouns",
    "voice-energy",
)
COMPLEXITY, VARIATION, PARAGRAPHS = "voice-complexity", "voice-variation", "voice-paragraphs"
QUESTIONS, STARTERS, PUNCTUATION = "voice-questions", "voice-starters", "voice-punctuation"


class Mismatch(NamedTuple):
    """Mismatches of one rule move together, and become one finding.

    `topic` is the key to its advice in `advice.py`, and `above` says that the draft has too much of it.
    """

    rule: str
    grade: int
    statement: str
    topic: str
    above: bool
    example: Sentence | None = None


def grade_of(distance: float, threshold: float) -> int | None:
    """Minor at the threshold and major at twice that; rounded, so that 0.7 - 0.5 is 0.2."""
    distance = round(distance, 6)
    return MAJOR if distance >= 2 * threshold else MINOR if distance >= threshold else None
