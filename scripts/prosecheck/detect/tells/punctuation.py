"""Dashes and curly quotes as tells. `typography` finds them; this decides which ones count."""

from collections.abc import Iterator

from prosecheck.core.findings import Hit
from prosecheck.detect.scan import Scan, hit_in
from prosecheck.detect.typography import curly_quotes, dashes


def dash(scan: Scan) -> Iterator[Hit]:
    for block in scan.document.own_blocks:
        for span in dashes(block):
            yield hit_in(block, *span)


def stray_curly_quotes(scan: Scan) -> Iterator[Hit]:
    blocks = scan.document.own_blocks
    curly = [(block, span) for block in blocks for span in curly_quotes(block)]
    if not curly:
        return
    straight = sum(block.typed.count('"') + block.typed.count("'") for block in blocks)
    if len(curly) / (len(curly) + straight) < scan.config.option("curly-quotes", "typeset_share"):
        for block, span in curly:
            message = f"This mark is curly, and {straight} in the document are straight. Use one kind."
            yield hit_in(block, *span, message, replacements=(block.text[span.start],))
