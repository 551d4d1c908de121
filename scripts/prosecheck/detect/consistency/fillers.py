"""The share of words that only fill."""

from collections import Counter
from collections.abc import Iterator

from prosecheck.core.findings import Hit
from prosecheck.detect.sampling import share_exceeds
from prosecheck.detect.scan import Scan, hit_on
from prosecheck.metrics.readability import FILLER_WORDS


def filler_density(scan: Scan) -> Iterator[Hit]:
    limit = scan.config.values["consistency.filler_word_density_max"]
    if scan.readability.filler_word_pct <= limit:
        return
    sentences = scan.full_sentences
    words = [word for sentence in sentences for word in sentence.words]
    fillers = Counter(word for word in words if word in FILLER_WORDS)
    enough = fillers.total() >= max(1, scan.config.option("filler-density", "min_fillers"))
    if enough and share_exceeds(fillers.total(), len(words), limit):
        commonest = ", ".join(f'"{word}" ({count})' for word, count in fillers.most_common(3))
        message = (
            f"{fillers.total()} of {len(words)} words are fillers; the limit is {limit:g}%. Cut {commonest}."
        )
        yield hit_on(max(sentences, key=lambda s: sum(word in FILLER_WORDS for word in s.words)), message)
