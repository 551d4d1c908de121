"""Where the paragraph goes that a bracket asks for."""

from prosecheck.files.text import line_end_of
from prosecheck.judge.decisions.items import Item, Wording
from prosecheck.judge.header import body_start
from prosecheck.judge.marks.layout import Layout
from prosecheck.judge.marks.manuscript import Manuscript


def place_paragraph(item: Item, paragraph: str, manuscript: Manuscript) -> Wording:
    """In place of a bracket that stands alone, above a block that it opens, and otherwise below its block."""
    copy, clean = manuscript.copy.text, manuscript.clean
    gap, layout, at = 2 * line_end_of(copy), Layout(clean.text), clean.from_copy(item.start)
    above, below = copy[body_start(copy) : item.start], copy[item.end :]
    blocks = [node for node in (*layout.holders, *layout.leaves) if node.kind.within == {""}]
    block = max((node for node in blocks if node.start <= at), key=lambda node: node.start, default=None)
    if not block or (_opens_with_a_gap(above[::-1]) and _opens_with_a_gap(below)):
        return Wording(item.start, item.end, item.quote, paragraph, fills=True)
    if block.start == at:
        start = manuscript.lines.starts[item.line - 1]
        return Wording(start, start, "", paragraph + gap)
    end = clean.to_copy(block.end - 1, block.end).end
    # A bracket at the block's end may be filled with words, which belong to that block.
    for first, last in sorted([*manuscript.marks.cuts, *(b[:2] for b in manuscript.marks.brackets)]):
        if last > end and not copy[end:first].strip(" \t"):
            end = last
    is_crowded = not _opens_with_a_gap(clean.text[block.end :])
    return Wording(end, end, "", gap + paragraph + line_end_of(copy) * is_crowded)


def _opens_with_a_gap(text: str) -> bool:
    space = text[: len(text) - len(text.lstrip())]
    return space == text or max(space.count("\n"), space.count("\r")) > 1
