"""A document as blocks, sentences and words, each with its place in the source.

A block's `text` is its prose alone: no markup, one space between words, straight quotes.
Offsets on a block or a sentence count in that text; `Block.locate` turns them into source offsets.
"""

import re
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import filterfalse
from typing import NamedTuple

from prosecheck.document.sentences import split_sentences
from prosecheck.files.text import Lines
from prosecheck.language import passive, tagger
from prosecheck.language.words import TOKEN, is_plain, lowercase, punctuation_in

PARAGRAPH, HEADING, ITEM, CELL = "paragraph", "heading", "item", "cell"
CODE, TABLE, FIGURE, LIST = "code", "table", "figure", "list"
EMPHASIS, STRONG, LINK, STRUCK = "emphasis", "strong", "link", "struck"
# Labels are numbered far from the blocks, so that none is taken for a block's neighbour.
_FIRST_LABEL = 1 << 30


class Span(NamedTuple):
    """From `start` up to, and not including, `end`."""

    start: int
    end: int


class Mark(NamedTuple):
    """Inline formatting, in a block's own offsets."""

    kind: str
    start: int
    end: int


class Element(NamedTuple):
    """Code, a table, a figure, a list or a link, in source offsets.

    `detail` is the code's language, the figure's alternative text or the link's address.
    """

    kind: str
    start: int
    end: int
    detail: str = ""


class Comment(NamedTuple):
    start: int
    end: int
    text: str


class Setting(NamedTuple):
    """Where a block stands. `group` is the source offset of its list or table, or -1."""

    kind: str = PARAGRAPH
    level: int = 0
    quoted: bool = False
    group: int = -1
    ordered: bool = False
    row: int = 0
    column: int = 0


class Sentence:
    def __init__(self, block: "Block", start: int, end: int, punctuation: frozenset[str]) -> None:
        self.block = block
        self.start = start
        self.end = end
        self.text = block.text[start:end]
        self.lower = block.lower[start:end]
        self.tokens: list[str] = TOKEN.findall(self.lower)
        self.words = list(filterfalse(punctuation.__contains__, self.tokens))

    @cached_property
    def spans(self) -> list[tuple[int, int]]:
        """Each token's place in the block."""
        return list(map(re.Match.span, TOKEN.finditer(self.block.lower, self.start, self.end)))

    @cached_property
    def cased(self) -> list[str]:
        if is_plain(self.text):
            return TOKEN.findall(self.text)
        return [self.block.text[start:end] for start, end in self.spans]

    @cached_property
    def tags(self) -> list[str]:
        return tagger.tag(self.cased)

    @cached_property
    def passives(self) -> list[passive.Passive]:
        return passive.find_passives(self.tokens)

    @property
    def is_passive(self) -> bool:
        """In its main clause."""
        return any(passive.is_in_main_clause(self.tokens, one) for one in self.passives)

    @cached_property
    def ending(self) -> str:
        """The last character, closing quotes and brackets aside."""
        return self.text.rstrip("\"')] ")[-1:]

    @property
    def is_complete(self) -> bool:
        """Whether it is punctuated as a sentence, as a label or a bare list item is not."""
        return self.ending in (".", "?", "!", "…")

    def locate(self) -> Span:
        return self.block.locate(self.start, self.end)


class Block:
    """A paragraph, a heading, a list item's paragraph or a table cell."""

    def __init__(
        self, setting: Setting, text: str, typed: str, offsets: Sequence[int], wide: dict[int, int]
    ) -> None:
        self.setting = setting
        self.kind = setting.kind
        self.text = text
        self.lower = lowercase(text)
        self.typed = typed  # As `text`, with the quotes as they were typed.
        self._offsets = offsets
        self._wide = wide  # The ends of characters that stand for several, such as `&amp;` or code.
        self.span = self.locate(0, len(text))
        self.index = 0
        self.marks: list[Mark] = []
        self.line_breaks: list[int] = []  # Those that a reader sees.

    @cached_property
    def sentences(self) -> list[Sentence]:
        is_whole = self.kind == HEADING
        bounds = [(0, len(self.text))] if is_whole else split_sentences(self.text, self.line_breaks)
        marks = punctuation_in(self.lower)
        return [Sentence(self, start, end, marks) for start, end in bounds]

    def locate(self, start: int, end: int) -> Span:
        last = self._offsets[end - 1]
        return Span(self._offsets[start], self._wide.get(last, last + 1))

    def moved(self, starts: Sequence[int], ends: Sequence[int]) -> "Block":
        """The block in a larger source, given where each character of its own starts and ends there."""
        wide = {starts[at]: ends[self._wide.get(at, at + 1) - 1] for at in self._offsets}
        self._offsets = array("i", (starts[at] for at in self._offsets))
        self._wide = {start: end for start, end in wide.items() if end != start + 1}
        self.span = self.locate(0, len(self.text))
        if self.setting.group >= 0:
            self.setting = self.setting._replace(group=starts[self.setting.group])
        return self

    def index_of(self, source_offset: int) -> int:
        """The first character of the block at or after a place in the source."""
        return bisect_left(self._offsets, source_offset)

    def marks_at(self, start: int, end: int) -> Iterator[Mark]:
        """The marks that overlap or touch a stretch, the last first, without a walk through all of them."""
        index = bisect_right(self.marks, end, key=lambda mark: mark.start) - 1
        while index >= 0:
            if self.marks[index].end >= start:
                yield self.marks[index]
                index -= 1
            else:
                index = self._outlasting[index]

    @cached_property
    def _outlasting(self) -> list[int]:
        """For each mark, the nearest earlier one that ends later, or -1."""
        found: list[int] = []
        for index, mark in enumerate(self.marks):
            earlier = index - 1
            while earlier >= 0 and self.marks[earlier].end <= mark.end:
                earlier = found[earlier]
            found.append(earlier)
        return found

    @cached_property
    def word_count(self) -> int:
        return sum(len(sentence.words) for sentence in self.sentences)

    @property
    def is_running(self) -> bool:
        """Whether it is running text, which headings and table cells are not."""
        return self.kind in (PARAGRAPH, ITEM)

    @property
    def is_label(self) -> bool:
        return self.index >= _FIRST_LABEL


class Document:
    """`labels` are the visible text outside the blocks: titles, alt text, and the cells of drawn tables.

    They count toward no figure and are searched for no tell. Only `visible_blocks` and `block` give them.
    """

    def __init__(
        self,
        source: str,
        format: str,
        blocks: list[Block],
        elements: list[Element],
        comments: list[Comment],
        labels: Iterable[Block] = (),
    ) -> None:
        self.source = source
        self.format = format
        self.blocks = blocks
        self.elements = sorted(elements, key=lambda element: element.start)
        self.comments = sorted(comments)
        self.labels = sorted(labels, key=lambda label: label.span)
        for index, block in (*enumerate(blocks), *enumerate(self.labels, _FIRST_LABEL)):
            block.index = index

    def block(self, index: int) -> Block:
        """The block or the label that a hit or a finding names."""
        return self.blocks[index] if index < _FIRST_LABEL else self.labels[index - _FIRST_LABEL]

    @cached_property
    def lines(self) -> Lines:
        return Lines(self.source)

    @cached_property
    def sentences(self) -> list[Sentence]:
        """The sentences of the running text."""
        return [sentence for block in self.blocks if block.is_running for sentence in block.sentences]

    @cached_property
    def own_blocks(self) -> list[Block]:
        """The writer's own words: every block outside a block quote."""
        return [block for block in self.blocks if not block.setting.quoted]

    @cached_property
    def visible_blocks(self) -> list[Block]:
        """All of the writer's own words that a reader sees: `own_blocks`, and then the labels."""
        return self.own_blocks + [label for label in self.labels if not label.setting.quoted]

    @cached_property
    def own_sentences(self) -> list[Sentence]:
        return [sentence for sentence in self.sentences if not sentence.block.setting.quoted]

    @cached_property
    def paragraphs(self) -> list[Block]:
        return [block for block in self.own_blocks if block.kind == PARAGRAPH]

    @cached_property
    def words(self) -> list[str]:
        """Every word of prose, in lower case."""
        return [word for block in self.blocks for sentence in block.sentences for word in sentence.words]

    @cached_property
    def _block_ends(self) -> list[int]:
        return [block.span.end for block in self.blocks]

    def block_from(self, source_offset: int) -> Block | None:
        """The block that holds a place in the source, or else the next one."""
        index = bisect_left(self._block_ends, source_offset + 1)
        return self.blocks[index] if index < len(self.blocks) else None

    def holder_of(self, source_offset: int) -> Block:
        """The label or the block that holds a place, or else the nearest block."""
        labels = (label for label in self.labels if label.span.start <= source_offset < label.span.end)
        return next(labels, None) or self.block_from(source_offset) or self.blocks[-1]

    def without_analysis(self) -> "Document":
        """Its blocks alone, which are small enough to keep or to send to another process."""
        for block in (*self.blocks, *self.labels):
            vars(block).pop("sentences", None)
        return Document(self.source, self.format, self.blocks, self.elements, self.comments, self.labels)
