"""Which route the size of the writer's edits suggests."""

import re
from bisect import bisect_right
from collections import Counter

from prosecheck.core.safe_text import counted
from prosecheck.document.readers.masking import level_white_space
from prosecheck.judge.decisions.items import POLISH, REBUILD, Item
from prosecheck.judge.marks.edits import ADDED, CHANGED
from prosecheck.judge.marks.manuscript import Manuscript
from prosecheck.judge.marks.syntax import BLANK_LINE

# Cuts and moves leave the Carpenter's sentences standing, so only new words count.
_PARAGRAPHS, _SHORTEST_PARAGRAPH = 3, 15
_SHARE, _FEWEST_WORDS = 0.3, 60
_PARTS = r"(?:section|chapter|part|intro|introduction|conclusion|argument|piece|article|post|outline)s?"
_STRUCTURE = re.compile(
    rf"\b(?:restructur|reorgani[sz])|\b(?:move|reorder|swap|merge|combine|split)(?: \w+){{0,3}} {_PARTS}\b"
    r"|\b(?:add|needs?|missing|write) (?:an?|another)(?: (?!para)\w+){0,2} (?:section|chapter)\b"
    rf"|\b(?:section|chapter) (?:belongs|should (?:come|go|move))\b"
    rf"|\bmove this (?:before|after|to) the {_PARTS}\b",
    re.IGNORECASE,
)


def asks_for_structure(comment: str) -> bool:
    """The plain cases. A model that reads the comment can overrule this either way."""
    return bool(_STRUCTURE.search(" ".join(comment[:2000].split())))


def recommend(manuscript: Manuscript, items: list[Item]) -> tuple[str, str]:
    """The route, and the reason for it."""
    if structural := sum(item.structural for item in items):
        return REBUILD, f"The Architect has {counted(structural, 'matter')} of structure to settle."
    copy = level_white_space(manuscript.copy.text)
    breaks = [0, *(match.end() for match in BLANK_LINE.finditer(copy)), len(copy)]
    new = Counter[int]()
    for change in manuscript.changes:
        if change.kind in (ADDED, CHANGED):
            first = bisect_right(breaks, change.start, hi=len(breaks) - 1) - 1
            for index, part in enumerate(BLANK_LINE.split(level_white_space(change.after)), first):
                new[min(index, len(breaks) - 2)] += len(part.split())
    rewritten = sum(
        words >= max(_SHORTEST_PARAGRAPH, len(copy[breaks[index] : breaks[index + 1]].split()) / 2)
        for index, words in new.items()
    )
    if rewritten >= _PARAGRAPHS:
        return REBUILD, f"You rewrote or added {rewritten} paragraphs."
    share = new.total() / max(len(manuscript.clean.text.split()), 1)
    if share >= _SHARE and new.total() >= _FEWEST_WORDS:
        return REBUILD, f"About {min(share, 1):.0%} of the words are new."
    if not new:
        return POLISH, "You rewrote nothing in place."
    return POLISH, f"Your edits are local: {counted(new.total(), 'new word')}."
