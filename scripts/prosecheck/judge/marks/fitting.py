"""Fitting cuts to Markdown's blocks: one that remains keeps its markers, and an emptied one loses them."""

import re
from array import array
from bisect import bisect_right

from prosecheck.judge.marks.layout import CELL, HEADING, ITEM, LIST, PARAGRAPH, TABLE, Layout, Node
from prosecheck.judge.marks.stretches import Clean, Stretch
from prosecheck.judge.marks.syntax import Pair

_SHOWN = re.compile(r"[^\s*_]")
_MARKERS = re.compile(r"(?<!\d)\d{1,9}[.)](?!\S)|\[[xX]\]|\{[#.][^{}]*\}")
_LINE = re.compile(".*")
_BAR = re.compile(r"(?<!\\)\|")


def fit_cuts(text: str, cuts: list[Pair], uncut: Clean, layout: Layout) -> list[Stretch]:
    """`uncut` is `text` with the words of its cuts still in, and `layout` has the blocks of that."""
    plan = _Plan(layout, [Pair(uncut.from_copy(start), uncut.from_copy(end)) for start, end in cuts])
    spared = bytearray(len(text))
    for part in plan.spared:
        for start, end in uncut.sources(*part):
            spared[start:end] = b"\1" * (end - start)
    stretches = [
        Stretch(*match.span(), mends=text[match.start() : match.end()] != "~~")
        for cut in cuts
        for match in re.compile(rb"\0+").finditer(spared, *cut)
    ]
    taken = [Stretch(*uncut.to_copy(s.start, s.end), s.text, mends=s.mends) for s in plan.taken]
    return stretches + taken


class _Plan:
    """`spared` are markers that a cut covers and must leave; `taken` are those that go with it."""

    def __init__(self, layout: Layout, cuts: list[Pair]) -> None:
        self.layout, self.text = layout, layout.text
        self.spared: list[Pair] = []
        self.taken: list[Stretch] = []
        self._cuts, self._ends = cuts, [cut.end for cut in cuts]
        owners = array("I", layout.owners)
        for start, end in cuts:
            owners[start:end] = array("I", [0]) * (end - start)
        self._remaining = {
            owner - 1 for owner, sign in zip(owners, self.text, strict=True) if owner and _SHOWN.match(sign)
        }
        for cut in cuts:
            self._across_blocks(cut)
        for node in (*layout.holders, *layout.leaves):
            if not self._is_cut(node.start, node.end):
                continue
            if node.kind.name == TABLE:
                self._table(node)
            elif node.kind.name in (HEADING, ITEM) and not self._remains(node):
                self.taken.append(Stretch(node.start, node.end))
            elif node.kind.name == ITEM and not self._remains(node.children[0]):
                self._headless_item(node)
        self.taken = [stretch for stretch in self.taken if not self._has_words(stretch)]

    def _has_words(self, stretch: Stretch) -> bool:
        """Outside its cuts. A block that shows nothing may still hold a definition, or a cell too many."""
        parts, done, index = [], stretch.start, bisect_right(self._ends, stretch.start)
        while index < len(self._cuts) and self._cuts[index].start < stretch.end:
            parts.append(self.text[done : self._cuts[index].start])
            done, index = self._cuts[index].end, index + 1
        return any(map(str.isalnum, _MARKERS.sub("", " ".join([*parts, self.text[done : stretch.end]]))))

    def _is_cut(self, start: int, end: int) -> bool:
        index = bisect_right(self._ends, start)
        return index < len(self._cuts) and self._cuts[index].start < end

    def _remains(self, node: Node) -> bool:
        return not self._remaining.isdisjoint(node.leaves)

    def _across_blocks(self, cut: Pair) -> None:
        head, tail = (self.layout.leaf_at(place) for place in (cut.start - 1, cut.end))
        head, tail = (n if n and n.kind.name != CELL and self._remains(n) else None for n in (head, tail))
        if head is tail or (head and tail and self._may_join(head, tail)):
            return
        if head and head.kind.name == HEADING and cut.end > head.end:
            self.spared.append(Pair(head.last, head.end))
        if tail:
            self.spared.append(Pair(self._gap_before(tail.first), tail.first))

    def _may_join(self, head: Node, tail: Node) -> bool:
        """Only paragraphs of one kind do. Items also need one indent, for what follows in the second."""
        indents = {leaf.first - self.layout.line_start(leaf.first) for leaf in (head, tail)}
        is_level = ITEM not in head.kind.within or len(indents) == 1
        return head.kind == tail.kind and head.kind.name == PARAGRAPH and is_level

    def _gap_before(self, place: int) -> int:
        """Where the blank lines begin that stand above the line of a place."""
        start = self.layout.line_start(place)
        while start and not self.text[(above := self.layout.line_start(start - 1)) : start].strip(" \t\r\n>"):
            start = above
        return max(0, start - 1 - (self.text[start - 2 : start] == "\r\n"))

    def _headless_item(self, item: Node) -> None:
        """What is left of it moves up: a block to the bullet, or a list to the item's own level."""
        head, heir = item.children[0], next(filter(self._remains, item.children))
        if head.first < 0:
            return
        if heir.kind.name != LIST:
            self.spared.append(Pair(self._gap_before(head.first), head.first))
            self.taken.append(Stretch(head.first, heir.start))
            return
        own, inner = (self._indent(node.start) for node in (item, heir))
        if inner.startswith(own) and inner != own:
            self.taken.append(Stretch(self.layout.line_start(head.first) + len(own), head.last))
            surplus = re.compile(rf"\n{re.escape(own)}[ \t]{{1,{len(inner) - len(own)}}}")
            for line in surplus.finditer(self.text, head.last, item.end):
                self.taken.append(Stretch(line.start() + 1 + len(own), line.end(), mends=False))

    def _indent(self, place: int) -> str:
        line = self.text[self.layout.line_start(place + 1) : place + 40]
        return line[: len(line) - len(line.lstrip(" \t>"))]

    def _table(self, table: Node) -> None:
        if not self._remains(table):
            self.taken.append(Stretch(table.start, table.end))
            return
        head, *rows = table.children
        self.spared.append(Pair(self._gap_before(head.start), head.start))
        self.spared.append(Pair(head.end, rows[0].start if rows else table.end))
        kept = [head, *filter(self._remains, rows)]
        for row in rows:
            if self._is_cut(row.start, row.end) and not self._remains(row):
                self.taken.append(Stretch(row.start, row.end))
        for row in kept:
            self._spare_bars(row)
        self._empty_columns(kept)

    def _spare_bars(self, row: Node) -> None:
        done = self._gap_before(row.start)
        for cell in (cell for cell in row.children if cell.first >= 0):
            self.spared.append(Pair(done, cell.first))
            done = cell.last
            if not self._remains(cell) and (cell.first == row.start or cell.last == row.end):
                self.taken.append(Stretch(cell.first, cell.last, "|"))  # An empty cell at an end needs a bar.
        self.spared.append(Pair(done, row.end))

    def _empty_columns(self, rows: list[Node]) -> None:
        """A column goes when its heading and all its cells are cut, if each line has all its bars."""
        columns = list(zip(*(row.children for row in rows), strict=False))
        empty = [
            index
            for index, cells in enumerate(columns)
            if self._is_cut(cells[0].start, cells[0].end) and not any(map(self._remains, cells))
        ]
        ruler = self.text.find("\n", rows[0].end) + 1
        lines = [_LINE.match(self.text, start) for start in (ruler, *(row.start for row in rows))]
        bars = [[bar.start() for bar in _BAR.finditer(self.text, *line.span())] for line in lines if line]
        if not empty or any(len(places) != len(columns) + 1 for places in bars):
            return
        self.taken += [Stretch(at[n] + 1, at[n + 1] + 1, mends=False) for at in bars for n in empty]
        for index, cells in enumerate(columns):
            for cell in cells:
                cell.kind = cell.kind._replace(rank=index - bisect_right(empty, index))
