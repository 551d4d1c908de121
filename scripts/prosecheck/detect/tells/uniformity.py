"""Sentences, or paragraphs, whose lengths barely vary."""

from collections.abc import Iterator

from prosecheck.core.findings import Hit
from prosecheck.detect.scan import Scan, hit_on

# Fewer sentences than this are often alike by chance, so they have to be more alike to count.
_ENOUGH_SENTENCES = 12


def sentences(scan: Scan) -> Iterator[Hit]:
    """List items are left out, since they are meant to be parallel."""
    running = [s for block in scan.document.paragraphs for s in block.sentences if s.is_complete]
    if len(running) < max(2, scan.config.option("uniform-sentences", "sentences")):
        return
    lengths = [len(sentence.words) for sentence in running]
    certainty = min(1, len(lengths) / _ENOUGH_SENTENCES) ** 0.5
    if _variation(lengths) < scan.config.option("uniform-sentences", "variation") * certainty:
        message = f"Most of the {len(lengths)} sentences have {_usual(lengths)} words. Cut one to its point."
        yield hit_on(running[0], message)


def paragraphs(scan: Scan) -> Iterator[Hit]:
    blocks = [block for block in scan.document.paragraphs if block.sentences[-1].is_complete]
    if len(blocks) < max(2, scan.config.option("uniform-paragraphs", "paragraphs")):
        return
    lengths = [block.word_count for block in blocks]
    is_even = _variation(lengths) < scan.config.option("uniform-paragraphs", "variation")
    if is_even and sum(lengths) / len(lengths) >= scan.config.option("uniform-paragraphs", "words"):
        message = (
            f"Most of the {len(lengths)} paragraphs have {_usual(lengths)} words. Give the main one more."
        )
        yield hit_on(blocks[0].sentences[0], message)


def _usual(lengths: list[int]) -> str:
    """The range that holds the middle two thirds."""
    ordered, outliers = sorted(lengths), len(lengths) // 6
    low, high = ordered[outliers], ordered[-1 - outliers]
    return str(low) if low == high else f"{low} to {high}"


def _variation(lengths: list[int]) -> float:
    """The standard deviation as a share of the mean."""
    mean = sum(lengths) / len(lengths)
    deviation: float = (sum((length - mean) ** 2 for length in lengths) / (len(lengths) - 1)) ** 0.5
    return deviation / mean if mean else 1.0
