"""From the Markdown parser's events to blocks."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Container, Iterable
from typing import Any

import pyromark

from prosecheck.core.limits import check_block_depth
from prosecheck.document import model
from prosecheck.document.model import Block, Comment, Element, Setting
from prosecheck.document.readers.builder import BlockBuilder
from prosecheck.document.readers.html.block import CODE_TAGS, MARK_TAGS, read_html, tag_labels
from prosecheck.document.readers.html.tags import BLOCK
from prosecheck.document.readers.labels import attribute_labels, label
from prosecheck.document.readers.markdown.abridged import Abridged

_OPTIONS = (
    pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
    | pyromark.Options.ENABLE_HEADING_ATTRIBUTES
    | pyromark.Options.ENABLE_MATH
    | pyromark.Options.ENABLE_GFM
)
_MARKS = {
    "Emphasis": model.EMPHASIS,
    "Strong": model.STRONG,
    "Strikethrough": model.STRUCK,
    "Link": model.LINK,
}

_ALWAYS_CHEAP = 2_000  # A shorter text holds too few tables or markers to be worth a look first.
_CONTAINERS = ("BlockQuote", "Item")
# Not where the words are also the name of a reference. Obsidian puts a size after a bar.
_ALT_TEXT = r"!\[((?:[^\[\]|\\]|\\[^|]|\[[^\[\]]*+\])*+)(?:\\?\|[^\[\]]*+)?\](?:\(|\[(?!\]))"


def byte_to_character(text: str) -> Callable[[int], int]:
    if text.isascii():
        return int
    byte_starts, surplus = [], [0]
    for match in re.finditer(r"[^\x00-\x7f]", text):
        byte_starts.append(match.start() + surplus[-1])
        surplus.append(surplus[-1] + len(match[0].encode()) - 1)
    return lambda offset: offset - surplus[bisect_left(byte_starts, offset)]


def _name_and_detail(value: Any) -> tuple[str, Any]:
    return (value, None) if isinstance(value, str) else next(iter(value.items()))


class EventReader:
    def __init__(self, text: str, callouts: Container[int] = ()) -> None:
        self.text = text
        self._callouts = callouts
        self.blocks: list[Block] = []
        self.elements: list[Element] = []
        self.comments: list[Comment] = []
        self.labels: list[Block] = []
        self._inline_code: list[tuple[int, int]] = []
        self._settings = [Setting()]
        self._depth = 0
        self._builder: BlockBuilder | None = None
        self._skip_depth = 0  # Inside code, HTML, an image or an autolink.
        self._in_code_tag = ""
        self._open_tags: dict[str, int] = {}
        self._row = self._column = 0

    def read(self, abridged: Abridged | None = None) -> None:
        text = abridged.text if abridged else self.text
        if len(text) > _ALWAYS_CHEAP:
            from prosecheck.document.readers.markdown.limits import check_markdown

            check_markdown(text, _OPTIONS, _CONTAINERS)
        to_offset = byte_to_character(text)
        for event, place in pyromark.events_with_range(text, options=_OPTIONS):
            start, end = to_offset(place["start"]), to_offset(place["end"])
            if abridged:
                start, end = abridged.locate(start, end)
            if isinstance(event, str):
                self._take(event, None, start, end)
            else:
                ((name, detail),) = event.items()
                self._take(name, detail, start, end)
        self.close_block()

    def outside_code(self, labels: Iterable[Block]) -> list[Block]:
        """Of labels that were found without the parser, those that stand in no code and no comment."""
        if not (found := list(labels)):
            return []
        code = [(element.start, element.end) for element in self.elements if element.kind == model.CODE]
        unread = sorted([(-1, -1), *code, *self._inline_code, *(comment[:2] for comment in self.comments)])
        return [one for one in found if unread[bisect_right(unread, one.span) - 1][1] <= one.span.start]

    def _take(self, name: str, detail: Any, start: int, end: int) -> None:
        if self._skip_depth:
            self._skip_depth += (name == "Start") - (name == "End")
        elif name == "Text":
            self._add_text(detail, start, end)
        elif name == "SoftBreak":
            self._open(start).add_standing_for(" ", start, end)
        elif name == "Start":
            self._start(*_name_and_detail(detail), start, end)
        elif name == "End":
            if (ended := _name_and_detail(detail)[0]) not in _MARKS:
                self._depth -= ended in _CONTAINERS
                self.close_block()
                self._settings.pop()
        elif name == "InlineMath" and self.text[end : end + 1].isdigit():  # Prices: "$5-$10".
            self._open(start).add_verbatim(self.text[start:end], start)
        elif name in ("Code", "InlineMath", "DisplayMath"):
            self._inline_code.append((start, end))
            self._open(start).add_opaque(start, end)
        elif name == "HardBreak":
            self._open(start).add_line_break(start, end)
        elif name == "InlineHtml":
            self._add_inline_html(start, end)
        elif name == "Rule":
            self.close_block()

    def close_block(self) -> None:
        if self._builder and (block := self._builder.build()):
            self.blocks.append(block)
        self._builder = None
        self._in_code_tag = ""
        self._open_tags.clear()

    def _open(self, place: int) -> BlockBuilder:
        if self._builder is None:
            self._builder = BlockBuilder(self._settings[-1])
        return self._builder

    def _add_text(self, text: str, start: int, end: int) -> None:
        if self._in_code_tag:
            self._open(start).add_opaque(start, end)
        elif len(text) == end - start:
            self._open(start).add_verbatim(text, start)
        elif end > start:
            self._open(start).add_standing_for(text, start, end)

    def _start(self, name: str, detail: Any, start: int, end: int) -> None:
        if name in _MARKS:
            self._start_inline(name, detail, start, end)
        elif name == "Image":
            alternative = self.text[start + 2 : end].partition("]")[0]
            self.elements.append(Element(model.FIGURE, start, end, alternative))
            if words := re.compile(_ALT_TEXT).match(self.text, start, end):
                self.labels += label(self.text, *words.span(1), Setting(quoted=self._settings[-1].quoted))
            self._skip_depth = 1
        elif name == "CodeBlock":
            self.close_block()
            self.elements.append(Element(model.CODE, start, end, _name_and_detail(detail)[1] or ""))
            self._skip_depth = 1
        elif name == "HtmlBlock":
            self.close_block()
            self._note_comments(start, end)
            self.blocks += read_html(self.text, start, end, self._settings[-1])
            self.labels += tag_labels(self.text, start, end)
            self._skip_depth = 1
        else:
            self.close_block()
            self._depth += name in _CONTAINERS
            check_block_depth(self._depth)
            self._settings.append(self._setting_inside(name, detail, start, end))

    def _start_inline(self, name: str, detail: Any, start: int, end: int) -> None:
        if name == "Link":
            self.elements.append(Element(model.LINK, start, end, detail["dest_url"]))
            if detail["link_type"] in ("Autolink", "Email"):
                self._open(start).add_opaque(start, end)
                self._skip_depth = 1
        self._open(start).mark(_MARKS[name], start, end)

    def _setting_inside(self, name: str, detail: Any, start: int, end: int) -> Setting:
        outer = self._settings[-1]
        if name == "Heading":
            return Setting(model.HEADING, int(detail["level"][1]), outer.quoted)
        if name == "BlockQuote":
            # An alert such as [!NOTE] holds the writer's own words.
            is_alert = detail is not None or self.text.find(">", start) in self._callouts
            return outer._replace(quoted=outer.quoted or not is_alert)
        if name == "List":
            self.elements.append(Element(model.LIST, start, end))
            return Setting(model.ITEM, outer.level + 1, outer.quoted, start, detail is not None)
        if name == "Table":
            self.elements.append(Element(model.TABLE, start, end))
            self._row = -1
            return Setting(model.CELL, 0, outer.quoted, start)
        if name in ("TableHead", "TableRow"):
            self._row, self._column = self._row + 1, -1
        elif name == "TableCell":
            self._column += 1
            return outer._replace(row=self._row, column=self._column)
        return outer

    def _add_inline_html(self, start: int, end: int) -> None:
        self._note_comments(start, end)
        tag = re.match(r"<(/?)(\w+)", self.text[start : start + 12].lower())
        if not tag:
            return
        self.labels += attribute_labels(self.text, start, end)
        if tag[2] == "br":
            self._open(start).add_line_break(start, end)
        elif tag[2] in BLOCK and tag[2] != "pre" and self._settings[-1].kind == model.CELL:
            self.close_block()  # Tags are the only way to put paragraphs or a list in a cell.
        elif tag[2] in CODE_TAGS:
            self._open(start)
            self._in_code_tag = "" if tag[1] else tag[2]
        elif tag[2] in MARK_TAGS and not tag[1]:
            self._open_tags[tag[2]] = start
        elif tag[2] in self._open_tags:
            self._open(start).mark(MARK_TAGS[tag[2]], self._open_tags.pop(tag[2]), end)

    def _note_comments(self, start: int, end: int) -> None:
        while (opening := self.text.find("<!--", start, end)) >= 0:
            closing = self.text.find("-->", opening + 2, end)
            if closing < 0:
                return
            start = closing + 3
            self.comments.append(Comment(opening, start, self.text[opening + 4 : closing].strip()))
