"""The samples that a voice is learned from: which can be used, and how far they can be trusted."""

from collections.abc import Iterable
from copy import copy
from typing import NamedTuple

from prosecheck.core.errors import ProseError
from prosecheck.core.safe_text import counted, shown_path
from prosecheck.document.model import CODE, Block, Document
from prosecheck.language.words import OPAQUE, looks_english
from prosecheck.metrics.habits import Habits
from prosecheck.metrics.readability import deviation, measure
from prosecheck.metrics.tone import measure_tone

FEWEST_WORDS = 25
ENOUGH_WORDS, ENOUGH_SAMPLES = 500, 3
_PLENTY_OF_WORDS, _PLENTY_OF_SAMPLES = 5000, 5
_WORDS_TO_COMPARE = 60
_WORDS_IN_A_PIECE = 150
_MOSTLY = 0.7
_CODE_MARKS = frozenset("{}[]()<>=;\\|&$*+/")
_MIXED_SPREADS = {"formality": 0.15, "complexity": 0.18, "warmth": 0.2}


class Sample(NamedTuple):
    path: str
    document: Document
    habits: Habits


class Confidence(NamedTuple):
    value: float
    reasons: list[str]  # Why it is not higher.

    @property
    def level(self) -> str:
        return "low" if self.value < 0.5 else "medium" if self.value < 0.75 else "high"


def habits_of(blocks: Iterable[Block]) -> Habits:
    """Of blocks from any documents, read as one. A document numbers its blocks, so it gets copies."""
    document = Document("", "text", [copy(block) for block in blocks], [], [])
    return Habits(document, measure(document))


def usable(documents: Iterable[tuple[str, Document]]) -> tuple[list[Sample], list[str]]:
    """The samples, and a warning for each document that is left out or only partly read."""
    samples, warnings = [], []
    seen: dict[tuple[str, ...], str] = {}
    for path, document in documents:
        shown, words = shown_path(path), tuple(document.words)
        if fault := _fault(document) or (words in seen and f"has the same words as {seen[words]}"):
            warnings.append(f"{shown} {fault}, so it was left out.")
            continue
        seen[words] = shown
        samples.append(Sample(path, document, habits_of(document.own_blocks)))
        if _is_mostly_listings(document):
            warnings.append(f"{shown} is mostly code; only its {len(words):,} words of prose were read.")
    total = sum(sample.habits.words for sample in samples)
    if total < FEWEST_WORDS:
        problem = f"{counted(total, 'word')} of prose is too little" if total else "there is no prose"
        advice = f"Give {ENOUGH_SAMPLES} or more pieces in English, with {ENOUGH_WORDS} words or more in all."
        raise ProseError("\n".join([f"{problem} to learn a voice from. {advice}", *warnings]))
    return samples, warnings


def _fault(document: Document) -> str:
    tokens = [token for sentence in document.own_sentences for token in sentence.tokens]
    if not document.source.strip():
        return "is empty"
    marks = sum(token in _CODE_MARKS or token == OPAQUE or "_" in token for token in tokens)
    if marks > len(tokens) / 3 or (_is_mostly_listings(document) and len(tokens) < 2 * FEWEST_WORDS):
        return "is mostly code"
    if not any(sentence.words for sentence in document.own_sentences):
        return "has no running prose outside quotations"
    return "" if looks_english(document.words) else "is not in English"


def _is_mostly_listings(document: Document) -> bool:
    code = sum(element.end - element.start for element in document.elements if element.kind == CODE)
    return code > _MOSTLY * len(document.source)


def pieces(samples: list[Sample], whole: Habits) -> list[Habits]:
    """What shows whether a habit is steady: the samples, or thirds of them all where they are few or tiny."""
    long_enough = [sample.habits for sample in samples if sample.habits.words >= _WORDS_IN_A_PIECE]
    if len(long_enough) >= 2:
        return long_enough
    blocks = [block for block in whole.document.blocks if block.is_running]
    parts = min(3, len(blocks))
    return [
        habits_of(blocks[len(blocks) * n // parts : len(blocks) * (n + 1) // parts]) for n in range(parts)
    ]


def confidence(samples: list[Sample], words: int) -> Confidence:
    """A judgement on a scale of 0 to 1, and no probability."""
    reasons = []
    if words < ENOUGH_WORDS:
        value = 0.1 + 0.3 * words / ENOUGH_WORDS
        reasons.append(f"{words} words are too few to show steady habits; give {ENOUGH_WORDS} or more.")
    else:
        value = 0.5 + 0.35 * min(1, (words - ENOUGH_WORDS) / (_PLENTY_OF_WORDS - ENOUGH_WORDS)) ** 0.5
        value += 0.1 * min(1, len(samples) / _PLENTY_OF_SAMPLES)
    if len(samples) < ENOUGH_SAMPLES:
        value *= 0.4 + 0.15 * len(samples)
        reasons.append(
            f"With {counted(len(samples), 'sample')}, the subject can pass for the voice; "
            f"give {ENOUGH_SAMPLES} or more."
        )
    if mixture := _mixture(samples):
        value *= 0.7
        reasons.append(f"The samples seem to be of mixed genres: {mixture}. Make a profile for each kind.")
    return Confidence(round(value, 2), reasons)


def _mixture(samples: list[Sample]) -> str:
    tones = [(measure_tone(s.habits), s.path) for s in samples if s.habits.words >= _WORDS_TO_COMPARE]
    for name, limit in _MIXED_SPREADS.items():
        values = sorted((tone[name], shown_path(path)) for tone, path in tones)
        if deviation([value for value, _ in values]) > limit:
            (lowest, first), (highest, last) = values[0], values[-1]
            return f"{name} is {lowest:.2f} in {first} and {highest:.2f} in {last}"
    return ""
