"""The blocks of a Markdown text as the parser sees them: the kind of each, and which characters it shows."""

import re
from array import array
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import pyromark

from prosecheck.document.readers.markdown import without_admonitions
from prosecheck.document.readers.markdown.events import byte_to_character
from prosecheck.document.readers.masking import level_white_space
from prosecheck.judge.header import body_start

PARAGRAPH, HEADING, CODE, HTML, CELL = "Paragraph", "Heading", "CodeBlock", "HtmlBlock", "TableCell"
ITEM, LIST, TABLE, RULE, DEFINITION = "Item", "List", "Table", "Rule", "Definition"
_LEAVES = (PARAGRAPH, HEADING, CODE, HTML, CELL, RULE)
_HOLDERS = (ITEM, LIST, TABLE, "BlockQuote", "TableHead", "TableRow", "FootnoteDefinition")
_OPTIONS = (
    pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_TASKLISTS
    | pyromark.Options.ENABLE_HEADING_ATTRIBUTES
    | pyromark.Options.ENABLE_GFM
)
_DEFINITION = re.compile(r"(?m)^[ \t>]{0,12}(\[(?!\^)[^\[\]\n]{1,300}\]:.*)")


class Kind(NamedTuple):
    """`rank` is a heading's level or a cell's column. How deep an item lies is no part of its kind."""

    name: str
    rank: int
    within: frozenset[str]


@dataclass
class Node:
    """From `start` to `end` with its markers. A leaf's content runs from `first` to `last`."""

    kind: Kind
    start: int
    end: int
    leaves: range = range(0)
    children: list["Node"] = field(default_factory=list)
    first: int = -1
    last: int = -1


class Layout:
    """`owners` gives each character of content the number of its leaf, from 1, and each marker 0."""

    def __init__(self, source: str) -> None:
        body = body_start(source)
        self.text = "\n" * body + level_white_space(source)[body:]
        self.leaves: list[Node] = []
        self.holders: list[Node] = []
        self.owners = array("I", [0]) * len(source)
        self._open = [Node(Kind("", 0, frozenset()), 0, len(source))]
        self._leaf: Node | None = None
        for event in _events(self.text):
            self._take(*event)
        self._order = self._by_place()
        for match in _DEFINITION.finditer(self.text):  # The parser has no event for these.
            if not self.leaf_at(match.start(1)):
                self._begin(DEFINITION, None, *match.span(1))
                self._show(*match.span(1))
        self._order = self._by_place()

    def _by_place(self) -> list[tuple[int, int]]:
        return sorted((leaf.first, n) for n, leaf in enumerate(self.leaves) if leaf.first >= 0)

    def leaf_at(self, place: int) -> Node | None:
        index = bisect_right(self._order, (place, len(self.leaves)))
        leaf = self.leaves[self._order[index - 1][1]] if index else None
        return leaf if leaf and place < leaf.last else None

    def line_start(self, place: int) -> int:
        return self.text.rfind("\n", 0, place) + 1

    def _take(self, event: str, name: str, detail: Any, start: int, end: int) -> None:
        if name in _LEAVES or name in _HOLDERS:
            self._leaf = None
            if event != "End":
                self._begin(name, detail, start, end)
            elif name in _HOLDERS:
                holder = self._open.pop()
                holder.leaves = range(holder.leaves.start, len(self.leaves))
            if name == RULE:
                self._show(start, end)
                self._leaf = None
        elif name not in ("SoftBreak", "HardBreak", "TaskListMarker"):
            if not self._leaf:  # A tight list has no event for its paragraphs.
                self._begin(PARAGRAPH, None, start - (self.text[start - 1 : start] == "\\"), end)
            if event:  # What lies between the two ends may hold the markers of a next line.
                start, end = (start, start + 1) if event == "Start" else (end - 1, end)
            self._show(start - (self.text[start - 1 : start] == "\\"), end)

    def _begin(self, name: str, detail: Any, start: int, end: int) -> None:
        outer, count = self._open[-1], len(self.leaves)
        rank = int(detail["level"][1]) if name == HEADING else len(outer.children) * (name == CELL)
        within = outer.kind.within | {outer.kind.name}
        while end > start and self.text[end - 1].isspace():
            end -= 1
        node = Node(Kind(name, rank, within), start, end, range(count, count + 1))
        outer.children.append(node)
        if name in _HOLDERS:
            self.holders.append(node)
            self._open.append(node)
        else:
            self.leaves.append(node)
            self._leaf = node

    def _show(self, start: int, end: int) -> None:
        if leaf := self._leaf:
            leaf.first, leaf.last = start if leaf.first < 0 else leaf.first, max(end, leaf.last)
            self.owners[start:end] = array("I", [len(self.leaves)]) * (end - start)


def _events(text: str) -> Iterator[tuple[str, str, Any, int, int]]:
    """Each as "Start", "End" or nothing, then its name, its detail and its place."""
    abridged = without_admonitions(text)
    parsed = abridged.text if abridged else text
    to_offset = byte_to_character(parsed)
    for event, place in pyromark.events_with_range(parsed, options=_OPTIONS):
        start, end = to_offset(place["start"]), to_offset(place["end"])
        if abridged:
            start, end = abridged.locate(start, end)
        name, detail = _named(event)
        yield (
            (name, *_named(detail), start, end) if name in ("Start", "End") else ("", name, None, start, end)
        )


def _named(value: Any) -> tuple[str, Any]:
    return (value, None) if isinstance(value, str) else next(iter(value.items()))
