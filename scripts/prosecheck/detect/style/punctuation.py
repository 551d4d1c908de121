"""The house rules on quotes and dashes."""

from collections.abc import Iterator

from prosecheck.core.findings import Edit, Hit
from prosecheck.detect.scan import Scan, hit_in
from prosecheck.detect.typography import curly_quotes, dashes
from prosecheck.document.model import LINK, Block


def house_quotes(scan: Scan) -> Iterator[Hit]:
    if scan.document.format in ("docx", "latex") and "house-quotes" not in scan.config.rule_settings:
        return  # Word curls each quote as it is typed, and in LaTeX a straight one prints wrongly.
    for block in scan.document.own_blocks:
        found = curly_quotes(block)
        if not found:
            continue
        # A link's text may be the label of its address, and a straight quote may complete a link's title.
        linked = {at for mark in block.marks if mark.kind == LINK for at in range(mark.start, mark.end)}
        is_inert = "](" not in block.text and "]:" not in block.text
        for start, end in found:
            straight, place = block.text[start], block.locate(start, end)
            is_safe = is_inert and start not in linked and _is_punctuation(block, start)
            fix = Edit(*place, straight) if is_safe else None
            message = f"House style has straight quotes: write {straight} for {block.typed[start]}."
            yield hit_in(block, start, end, message, replacements=(straight,), fix=fix)


def _is_punctuation(block: Block, at: int) -> bool:
    """Not a mark that is being shown, nor the letter in "Hawai‘i"."""
    before, after = block.text[at - 1 : at] or " ", block.text[at + 1 : at + 2] or " "
    if block.typed[at] == "‘" and before.isalpha() and after.isalpha():
        return False
    return not (before in " (" and after in " ),.")


def house_dashes(scan: Scan) -> Iterator[Hit]:
    for block in scan.document.own_blocks:
        for start, end in dashes(block):
            yield hit_in(block, start, end)
