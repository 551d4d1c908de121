"""Sentences, or paragraphs, whose lengths barely vary."""

from collections.abc import Iterator

from prosecheck.detect.scan import Scan, hit_on
from prosecheck.findings import Hit


def sentences(scan: Scan) -> Iterator[Hit]:
    """List items are left out, since they are meant to be parallel."""
    running = [s for block in scan.document.paragraphs for s in block.sentences if s.is_complete]
    if len(running) < max(2, scan.config.option("uniform-sentences", "sentences")):
        return
    mean, variation = _spread([len(sentence.words) for sentence in running])
    if variation < scan.config.option("uniform-sentences", "variation"):
        message = f"The {len(running)} sentences all run to about {mean:.0f} words. Cut one to its point."
        yield hit_on(running[0], message)


def paragraphs(scan: Scan) -> Iterator[Hit]:
    blocks = [block for block in scan.document.paragraphs if block.sentences[-1].is_complete]
    if len(blocks) < max(2, scan.config.option("uniform-paragraphs", "paragraphs")):
        return
    mean, variation = _spread([block.word_count for block in blocks])
    is_even = variation < scan.config.option("uniform-paragraphs", "variation")
    if is_even and mean >= scan.config.option("uniform-paragraphs", "words"):
        message = f"The {len(blocks)} paragraphs all run to about {mean:.0f} words. Give the main one more."
        yield hit_on(blocks[0].sentences[0], message)


def _spread(lengths: list[int]) -> tuple[float, float]:
    """The mean, and the standard deviation as a share of it."""
    mean = sum(lengths) / len(lengths)
    deviation = (sum((length - mean) ** 2 for length in lengths) / (len(lengths) - 1)) ** 0.5
    return mean, deviation / mean if mean else 1.0
