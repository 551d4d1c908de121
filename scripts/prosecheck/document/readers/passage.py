"""What the readers of line-based markup share: lines, and a passage with its markup cut out."""

import re
from typing import NamedTuple

from prosecheck.document import model
from prosecheck.document.model import Block, Comment, Document, Element, Mark, Setting
from prosecheck.document.readers.builder import BlockBuilder
from prosecheck.language.words import OPAQUE

LINE_BREAK = "\n"


class Line(NamedTuple):
    """`start` and `end` leave out the white space at each side; a blank line has them equal."""

    start: int
    end: int
    indent: int

    @property
    def is_blank(self) -> bool:
        return self.start == self.end


def split_lines(text: str, start: int, end: int) -> list[Line]:
    """The lines, and a blank one after them, so that a reader can always look one ahead."""
    lines = []
    for line in text[start:end].split("\n"):
        words = line.strip()
        margin = len(line) - len(line.lstrip()) if words else 0
        lines.append(Line(start + margin, start + margin + len(words), len(line[:margin].expandtabs())))
        start += len(line) + 1
    return [*lines, Line(end, end, 0)]


class Passage:
    """A stretch of the source that is prose except where it is cut."""

    def __init__(self, text: str, start: int, end: int) -> None:
        self.text = text[start:end]
        self.start = start
        self.elements: list[Element] = []
        self.comments: list[Comment] = []
        self._cuts: list[tuple[int, int, str]] = []
        self._marks: list[Mark] = []
        self._next: dict[re.Pattern[str], re.Match[str] | None] = {}

    def find(self, pattern: re.Pattern[str], place: int) -> re.Match[str] | None:
        """The next match. It is remembered, so a thousand unclosed openings cost one search."""
        if pattern not in self._next or ((known := self._next[pattern]) and known.start() < place):
            self._next[pattern] = pattern.search(self.text, place)
        return self._next[pattern]

    def cut(self, start: int, end: int, shown: str = "") -> None:
        if start < end:
            self._cuts.append((start, end, shown))

    def hide(self, start: int, end: int) -> None:
        self.cut(start, end, OPAQUE)

    def cut_note(self, start: int, end: int) -> None:
        """A footnote's mark goes with the space before it, or "text [1]." would read "text ."."""
        while start and self.text[start - 1].isspace() and not self.text[end : end + 1].isalnum():
            start -= 1
        self.cut(start, end)

    def mark(self, kind: str, start: int, end: int) -> None:
        self._marks.append(Mark(kind, self.start + start, self.start + end))

    def keep_inside(self, kind: str, start: int, first: int, last: int, end: int) -> None:
        """Markup from `start` to `end`, whose words run from `first` to `last`."""
        self.cut(start, first)
        self.cut(last, end)
        self.mark(kind, start, end)

    def note(self, kind: str, start: int, end: int, detail: str) -> None:
        self.elements.append(Element(kind, self.start + start, self.start + end, detail))

    def build(self, setting: Setting) -> Block | None:
        builder, done, base = BlockBuilder(setting), 0, self.start
        for start, end, shown in sorted(self._cuts):
            if end <= done:
                continue
            start = max(start, done)
            builder.add_verbatim(self.text[done:start], base + done)
            if shown == LINE_BREAK:
                builder.add_line_break(base + start, base + end)
            elif shown:
                builder.add_standing_for(shown, base + start, base + end)
            done = end
        builder.add_verbatim(self.text[done:], base + done)
        for mark in self._marks:
            builder.mark(*mark)
        return builder.build()


class Contents:
    """What a reader has found so far."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.elements: list[Element] = []
        self.comments: list[Comment] = []
        self.labels: list[Block] = []

    def add(self, passage: Passage, setting: Setting) -> None:
        self.elements += passage.elements
        self.comments += passage.comments
        if block := passage.build(setting):
            self.blocks.append(block)

    def add_label(self, passage: Passage, setting: Setting) -> None:
        self.labels += filter(None, [passage.build(setting)])

    def open(self, kind: str, start: int, detail: str = "") -> int:
        """An element whose end is not known yet. The number that comes back is for `close`."""
        self.elements.append(Element(kind, start, start + 1, detail))
        return len(self.elements) - 1

    def close(self, number: int, end: int) -> None:
        self.elements[number] = self.elements[number]._replace(end=end)

    def open_list(self, outer: Setting, start: int, ordered: bool) -> tuple[int, Setting]:
        return self.open(model.LIST, start), Setting(
            model.ITEM, outer.level + 1, outer.quoted, start, ordered
        )

    def document(self, source: str, format: str) -> Document:
        return Document(source, format, self.blocks, self.elements, self.comments, self.labels)


def entry(outer: Setting, start: int) -> Setting:
    """A term, a caption or a footnote is brief like a list's item, but is not parallel to its neighbours."""
    return Setting(model.ITEM, outer.level + 1, outer.quoted, start)
