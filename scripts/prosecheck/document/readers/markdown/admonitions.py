"""The admonitions and tabs of MkDocs, whose indented bodies CommonMark would take for code."""

import re

from prosecheck.document.readers.markdown.abridged import BREAK, Change, closes_fence, fence_at

_HEADER = re.compile(r'(?:!!!|\?\?\?\+?) ?[A-Za-z][\w -]*+(?:".*)?\s*$|===[!+]{0,2} +".*"\s*$')
_LINE = re.compile(r"(?m)^([ \t]*+)((?:[-*+]|\d{1,9}[.)]) ++)?(?=\S).*")
_STEP = 4


def unindent_admonitions(text: str) -> list[Change]:
    """Each header becomes a break, and its body moves out to the header's margin."""
    changes: list[Change] = []
    bodies: list[int] = []  # The column at which each open body is written.
    fence = ""
    for line in _LINE.finditer(text):
        (start, first), words = line.span(1), max(line.end(1), line.end(2))
        column, depth = len(line[1].expandtabs(_STEP)), len(bodies)
        while bodies and column < bodies[-1] and not fence:
            bodies.pop()
        margin = " " * (column - _STEP * len(bodies))
        if len(bodies) < depth:  # Or a list in the body would run on into one after it.
            changes.append((start, first, f"{margin}{BREAK}\n{margin}"))
        elif bodies:
            changes.append((start, first, margin))
        if fence:
            fence = "" if closes_fence(text, first, fence) else fence
        elif _HEADER.match(text, words, line.end()):
            changes.append((words, line.end(), BREAK))
            bodies.append(column + words - first + _STEP)
        else:
            fence = fence_at(text, words)
    return changes
