"""Links set in more than one way."""

from collections import Counter
from collections.abc import Iterator

from prosecheck.core.findings import DOUBTFUL, Hit
from prosecheck.detect.scan import Scan
from prosecheck.document.model import ITEM, LINK, Block, Document, Element

_FEWEST = 3


def link_style(scan: Scan) -> Iterator[Hit]:
    document, source = scan.document, scan.document.source
    links = [e for e in document.elements if e.kind == LINK and source[e.start] == "[" != source[e.start + 1]]
    bare = list(_bare_addresses(document))
    if len(links) >= max(_FEWEST, 2 * len(bare)):
        worded = Counter(_company(block) for link in links if (block := document.block_from(link.start)))
        for hit in bare:
            block = document.block(hit.block)
            if neighbours := worded[_company(block)]:
                yield hit._replace(pattern="" if block.kind == ITEM and neighbours > 1 else DOUBTFUL)
    yield from _mixed_markup(document, links)


def _company(block: Block) -> tuple[int, int]:
    """A list or a table as a whole, or else the paragraph. An address that stands apart may be meant."""
    return block.setting.group, block.index if block.setting.group < 0 else 0


def _bare_addresses(document: Document) -> Iterator[Hit]:
    message = "The other links have words of their own, and this is a bare address."
    for block in document.own_blocks:
        at = -1
        while (at := block.text.find("\ufffc", at + 1)) >= 0:
            start, end = block.locate(at, at + 1)
            is_linked = any(mark.kind == LINK and at < mark.end for mark in block.marks_at(at, at))
            is_worded = is_linked or block.text.endswith("(", 0, at)
            if document.source.startswith("<http" if is_worded else ("http://", "https://"), start):
                yield Hit(block.index, start, end, message)


def _mixed_markup(document: Document, links: list[Element]) -> Iterator[Hit]:
    """Readers never see this difference, so it is raised only for the odd link among many."""
    inline = [link for link in links if document.source[link.end - 1] == ")"]
    by_reference = [link for link in links if document.source[link.end - 1] != ")"]
    few, many = sorted((inline, by_reference), key=len)
    if len(few) == 1 and len(many) >= _FEWEST and (block := document.block_from(few[0].start)):
        usual = "inline" if many is inline else "by reference"
        message = f"The other {len(many)} links are written {usual}."
        yield Hit(block.index, few[0].start, few[0].end, message, pattern=DOUBTFUL)
