"""Markdown with a dialect's markup painted over, so that nothing moves and the parser sees CommonMark."""

import re
from bisect import bisect_left
from collections.abc import Callable

from prosecheck.document.model import Block, Comment, Element, Mark
from prosecheck.language.words import OPAQUE

INVISIBLE, BLANK = "\u200b", " "

_CODE = (
    r"^[ \t>]*+(?:[-*+] |\d{1,9}[.)] )?(?P<fence>`{3,}+(?![^`\n]*+`)|~{3,}+).*+"
    r"(?:\n(?![ \t>]*+(?P=fence)[`~]*+[ \t\r]*+$).*+)*+(?:\n.*+)?"
    r"|(?<![`\\])(?P<ticks>`++)(?:[^`\n]++|\n(?![ \t\r]*+(?:\n|```))|(?!(?P=ticks)(?!`))`++){1,40}+(?P=ticks)"
)


class Overlay:
    def __init__(self, text: str) -> None:
        self.text = text
        self.labels: list[Block] = []
        self.elements: list[Element] = []
        self.comments: list[Comment] = []
        self.marks: list[Mark] = []  # In source offsets.
        self.callouts: set[int] = set()  # The places of the `>` signs that open no quotation.
        self.quotations: list[tuple[int, int]] = []  # Those that have no such sign.
        self._changes: list[tuple[int, str]] = []

    def paint(self, start: int, end: int, character: str = OPAQUE) -> None:
        """Indents and quotation signs stay, or a list or a quotation around it would end."""
        self.put(start, re.sub(r"(\r?\n[ \t>]*)|.", lambda old: old[1] or character, self.text[start:end]))

    def put(self, start: int, text: str) -> None:
        self._changes.append((start, text))

    def keep_inside(self, kind: str, whole: tuple[int, int], words: tuple[int, int]) -> None:
        self.paint(whole[0], words[0], INVISIBLE)
        self.paint(words[1], whole[1], INVISIBLE)
        self.marks += [Mark(kind, *whole)] if kind else []

    def dry(self) -> None:
        """Changes are asked for in order, and `text` shows none of them until now."""
        pieces, done = [], 0
        for start, text in self._changes:
            pieces += [self.text[done:start], text]
            done = start + len(text)
        self.text, self._changes = "".join(pieces) + self.text[done:], []

    def each(self, pattern: str, take: Callable[["Overlay", re.Match[str]], None]) -> None:
        """Every match outside code."""
        if not re.search(pattern, self.text, re.MULTILINE):
            return
        for match in re.finditer(f"{_CODE}|{pattern}", self.text, re.MULTILINE):
            if not (match["fence"] or match["ticks"]):
                take(self, match)
        self.dry()

    def mark_up(self, blocks: list[Block]) -> None:
        """Tell the blocks what the parser could not."""
        for start, end in self.quotations:
            first = bisect_left(blocks, start, key=lambda block: block.span.start)
            for block in blocks[first : bisect_left(blocks, end, key=lambda block: block.span.start)]:
                block.setting = block.setting._replace(quoted=True)
        marks = sorted(self.marks, key=lambda mark: -mark.start)
        for block in blocks if marks else ():
            while marks and marks[-1].start < block.span.end:
                kind, start, end = marks.pop()
                if end > block.span.start:
                    block.marks.append(Mark(kind, block.index_of(start), block.index_of(end)))
            block.marks.sort(key=lambda mark: mark.start)
