"""Sentence statistics and reading ease, over the running text."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from prosecheck.document.model import Document
from prosecheck.language.syllables import syllables
from prosecheck.language.words import OPAQUE

FILLER_WORDS = frozenset(
    """very really quite just actually basically essentially literally simply totally definitely certainly
    truly obviously clearly honestly absolutely extremely incredibly somewhat fairly""".split()
)


class Readability(NamedTuple):
    sentences: int
    paragraphs: int
    sentence_length_mean: float
    sentence_length_std_dev: float
    sentence_length_max: int
    paragraph_length_mean: float
    paragraph_length_std_dev: float
    passive_voice_pct: float
    passive_main_clause_pct: float
    syllables_per_word: float
    letters_per_word: float
    complex_word_pct: float
    filler_word_pct: float
    flesch_reading_ease: float
    flesch_kincaid_grade: float


def mean(values: Sequence[float]) -> float:
    return sum(values) / len(values) if values else 0.0


def deviation(values: Sequence[float]) -> float:
    centre = mean(values)
    return float(mean([(value - centre) ** 2 for value in values]) ** 0.5)


@lru_cache(maxsize=100_000)
def _is_complex(word: str) -> bool:
    """Gunning's test: three syllables, not counting an ending or a compound's parts."""
    if syllables(word) < 3 or not word.isalpha():
        return False
    return syllables(word) > 3 or not word.endswith(("ed", "es", "ing"))


def measure(document: Document) -> Readability:
    sentences = [sentence for sentence in document.sentences if sentence.words]
    lengths = [len(sentence.words) for sentence in sentences]
    paragraphs = [len(block.sentences) for block in document.paragraphs]
    counts = Counter(chain.from_iterable(sentence.words for sentence in sentences))
    del counts[OPAQUE]  # Code lengthens a sentence, but has no syllables to judge.
    total = counts.total() or 1
    per_word = sum(syllables(word) * count for word, count in counts.items()) / total
    length = mean(lengths)
    return Readability(
        sentences=len(sentences),
        paragraphs=len(paragraphs),
        sentence_length_mean=length,
        sentence_length_std_dev=deviation(lengths),
        sentence_length_max=max(lengths, default=0),
        paragraph_length_mean=mean(paragraphs),
        paragraph_length_std_dev=deviation(paragraphs),
        passive_voice_pct=100 * mean([bool(sentence.passives) for sentence in sentences]),
        passive_main_clause_pct=100 * mean([sentence.is_passive for sentence in sentences]),
        syllables_per_word=per_word,
        letters_per_word=sum(len(word) * count for word, count in counts.items()) / total,
        complex_word_pct=100 * sum(count for word, count in counts.items() if _is_complex(word)) / total,
        filler_word_pct=100 * sum(counts[word] for word in FILLER_WORDS) / total,
        flesch_reading_ease=206.835 - 1.015 * length - 84.6 * per_word if sentences else 0.0,
        flesch_kincaid_grade=0.39 * length + 11.8 * per_word - 15.59 if sentences else 0.0,
    )
