"""What identifies a finding once its lines have moved. Baselines store this, so it must not change."""

from bisect import bisect_right
from functools import lru_cache
from zlib import crc32

from prosecheck.catalog.rule import Rule
from prosecheck.core.findings import Finding
from prosecheck.core.results import Anchor
from prosecheck.document.model import Document

_QUOTE_LENGTH = 60


@lru_cache(maxsize=8)  # One endless sentence may hold every finding.
def _checksum(sentence: str) -> str:
    return f"{crc32(sentence.encode('utf-8', 'replace')):08x}"


def anchor(finding: Finding, document: Document, rule: Rule) -> Anchor:
    """A block's text has no markup and no line ends, so wrapping and indenting leave it the same."""
    block = document.block(finding.block)
    start, end = block.index_of(finding.start), block.index_of(finding.end)
    words = block.text[start:end] or finding.quote
    number = bisect_right(block.sentences, start, key=lambda sentence: sentence.start)
    sentence = block.sentences[max(0, number - 1)].text if block.sentences else block.text
    fix, position = finding.fix, document.lines.position
    return Anchor(
        # The quote of a measure is only an example, and another may take its place.
        quote="" if rule.measure else " ".join(words.replace("\ufffc", "…").split())[:_QUOTE_LENGTH],
        context=_checksum(sentence),
        fix_region=(*position(fix.start), *position(fix.end)) if fix else None,
    )
