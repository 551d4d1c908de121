"""One sentence a line, as AsciiDoc is written."""

from collections.abc import Iterator
from itertools import pairwise

from prosecheck.core.findings import Hit
from prosecheck.detect.scan import Scan, hit_on_tokens
from prosecheck.document.model import STRONG, Block, Document


def sentence_per_line(scan: Scan) -> Iterator[Hit]:
    """Only the opening words are quoted, so that a finding inside the sentence keeps its own place."""
    document = scan.document
    if document.format != "asciidoc":
        return
    for block in document.own_blocks:
        if not block.is_running or _must_be_one_line(document, block):
            continue
        labels = {mark.end for mark in block.marks[:1] if mark.kind == STRONG and mark.start == 0}
        flagged = 0
        for first, second in pairwise(block.sentences):
            line = document.lines.line_of(second.locate().start)
            is_shared = line == document.lines.line_of(first.locate().end - 1)
            if is_shared and line != flagged and first.end not in labels and first.words and second.words:
                flagged = line
                yield hit_on_tokens(second, 0, min(2, second.tokens.index(second.words[-1])))


def _must_be_one_line(document: Document, block: Block) -> bool:
    """A block's title, or a term."""
    source, start = document.source, block.setting.group
    is_title = start >= 0 and source[start] == "." and source[start + 1 : start + 2] not in ". \t"
    return is_title or source.startswith(("::", ";;"), block.span.end)
