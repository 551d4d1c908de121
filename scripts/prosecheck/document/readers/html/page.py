"""A page of HTML.

The standard library's parser takes quadratic time over unclosed tags, so the tags are found here.
"""

import re
from collections import defaultdict
from html import unescape
from typing import NamedTuple

from prosecheck.core.limits import MAX_HTML_DEPTH, check_block_depth, too_deep
from prosecheck.document import model
from prosecheck.document.model import Comment, Document, Element, Setting
from prosecheck.document.readers.builder import BlockBuilder
from prosecheck.document.readers.html import tags as tags
from prosecheck.document.readers.html.block import MARK_TAGS
from prosecheck.document.readers.labels import (
    TITLE,
    attribute_labels,
    front_matter_comments,
    front_matter_labels,
    label,
    labels_at,
)
from prosecheck.document.readers.masking import front_matter_end, hide_template_tags, level_white_space
from prosecheck.document.readers.passage import Contents, entry

# As in a browser, whatever is left open runs to the end. So no stretch is searched twice.
_MARKUP = re.compile(
    r"<!(?=--)(?P<comment>.*?)(?:--!?>|\Z)|<!\[CDATA\[.*?(?:\]\]>|\Z)|(?P<program><\?(?:php|=).*?(?:\?>|\Z))"
    r"|<(?P<closing>/?)(?P<tag>[a-zA-Z][^\s/>]*+)"
    r"""(?P<attributes>(?:[^>=]++|=\s*+(?:"[^"]*+"?|'[^']*+'?)?)*+)>?|<[!?/][^>]*+>?"""
    r"|(?P<entity>&(?:#\d{1,8};?|#[xX][\da-fA-F]{1,8};?|\w{1,32};|(?:nbsp|amp|lt|gt|quot|copy)\b))",
    re.DOTALL,
)
_CONTENT = r"""(?i)\scontent\s*+=\s*+(?:"([^"]*+)"|'([^']*+)')"""


class _Open(NamedTuple):
    tag: str
    start: int
    setting: Setting
    is_inline: bool
    is_read: bool
    is_code: bool = False
    address: str | None = None


def read_html_page(source: str) -> Document:
    text = level_white_space(source)
    body = front_matter_end(text)
    reader = _Reader(" " * body + hide_template_tags(text[body:]))
    reader.read()
    reader.found.labels += front_matter_labels(text, body)
    reader.found.comments += front_matter_comments(text, body)
    return reader.found.document(source, "html")


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.found = Contents()
        self._stack = [_Open("", 0, Setting(), is_inline=False, is_read=True)]
        self._depths: dict[str, list[int]] = defaultdict(list)  # Where in the stack each tag is open.
        self._builder: BlockBuilder | None = None
        self._cells: dict[int, tuple[int, int]] = {}  # The row and column that each table has reached.
        self._headed: set[int] = set()  # A table with no header cell may only lay the page out.

    def read(self) -> None:
        done = 0
        while match := _MARKUP.search(self.text, done):
            self._add_text(done, match.start())
            done = self._take(match)
        self._add_text(done, len(self.text))
        self._close_from(1, len(self.text), len(self.text))
        self._end_block()

    def _take(self, match: re.Match[str]) -> int:
        """Returns the place from which to read on."""
        (start, end), tag = match.span(), (match["tag"] or "").lower()
        if match["comment"] is not None:
            self.found.comments.append(Comment(start, end, match["comment"][2:].strip()))
        elif match["closing"]:
            if (depth := self._depth_of(tags.HEADINGS if tag in tags.HEADINGS else (tag,))) > 0:
                self._close_from(depth, start, end)
        elif tag in tags.RAW and not match["attributes"].endswith("/"):
            closing = re.compile(rf"(?i)</{tag}\b[^>]*+>?").search(self.text, end)
            if tag == "title" and closing and self._stack[-1].is_read:
                self.found.labels += label(self.text, end, closing.start(), TITLE)
            end = closing.end() if closing else len(self.text)
            self.found.comments.append(Comment(start, end, ""))  # So no rule looks for addresses in it.
        elif tag:
            self._open(tag, match["attributes"], start, end)
        elif match["entity"] and self._stack[-1].is_read:
            shown = unescape(match[0])
            if shown == match[0]:
                self._block().add_opaque(start, end)
            else:
                self._block().add_standing_for(shown, start, end)
        elif match["program"] and self._stack[-1].is_read:
            self._block().add_opaque(start, end)
        return end

    def _add_text(self, start: int, end: int) -> None:
        if self._stack[-1].is_read and (text := self.text[start:end]) and (self._builder or text.strip()):
            self._block().add_verbatim(text, start)

    def _block(self) -> BlockBuilder:
        if self._builder is None:
            self._builder = BlockBuilder(self._stack[-1].setting)
        return self._builder

    def _end_block(self) -> None:
        if self._builder and (block := self._builder.build()):
            self.found.blocks.append(block)
        self._builder = None

    def _depth_of(self, names: tuple[str, ...]) -> int:
        return max((self._depths[name][-1] for name in names if self._depths[name]), default=0)

    def _open(self, tag: str, written: str, start: int, end: int) -> None:
        if tag in tags.BLOCK and (depth := self._depth_of(("p",))):
            self._close_from(depth, start, start)
        ended, shields = tags.IMPLIED_ENDS.get(tag, ((), ()))
        while ended and (depth := self._depth_of(ended)) > self._depth_of(shields):
            self._close_from(depth, start, start)
        outer = self._stack[-1]
        opened = _Open(tag, start, outer.setting, is_inline=True, is_read=False)
        if outer.is_read:
            opened = self._begin(tag, tags.attributes_of(written), start, end)
        self._depths[tag].append(len(self._stack))
        self._stack.append(opened)
        if tag in tags.VOID or (written.endswith("/") and written[-2:-1] in " \"'\n"):
            self._close_from(len(self._stack) - 1, end, end)
        check_block_depth(len(self._depths["li"]) + len(self._depths["blockquote"]))
        if len(self._stack) - 1 > MAX_HTML_DEPTH:
            raise too_deep(MAX_HTML_DEPTH)

    def _begin(self, tag: str, attributes: dict[str, str], start: int, end: int) -> _Open:
        is_known = tag in tags.INLINE or tag in tags.OPAQUE_INLINE or tag == "br"
        # A custom element belongs to the sentence that it stands in, if there is one.
        is_inline = is_known or (
            tag not in tags.BLOCK and (self._builder is not None or self._stack[-1].tag == "p")
        )
        if not is_inline:
            self._end_block()
        elif tag == "br" and self._builder:
            self._builder.add_line_break(start, end)
        is_site_footer = tag == "footer" and not self._depth_of(("article", "section", "blockquote"))
        if is_site_footer or tags.is_unread(tag, attributes):
            return _Open(tag, start, self._stack[-1].setting, is_inline, is_read=False)
        self.found.labels += attribute_labels(self.text, start, end)
        if tag == "meta" and attributes.get("name") == "description":
            self.found.labels += labels_at(_CONTENT, self.text, start, end)
        is_code = tag in tags.OPAQUE_INLINE or tags.is_code(tag, attributes)
        address = attributes.get("href") if tag == "a" else None
        return _Open(tag, start, self._setting_inside(tag, start), is_inline, not is_code, is_code, address)

    def _setting_inside(self, tag: str, start: int) -> Setting:
        outer = self._stack[-1].setting
        if tag in tags.HEADINGS:
            return Setting(model.HEADING, int(tag[1]), outer.quoted)
        if tag == "blockquote":
            return outer._replace(quoted=True)
        if tag in ("ul", "ol", "menu"):
            level = outer.level + 1 if outer.kind == model.ITEM else 1
            return Setting(model.ITEM, level, outer.quoted, start, tag == "ol")
        if tag in ("dt", "summary", "legend"):
            return Setting(model.CELL, 0, outer.quoted, start, row=1)
        if tag in ("caption", "figcaption") or (tag == "li" and outer.kind != model.ITEM):
            return entry(outer, start)
        if tag in ("tr", "td", "th"):
            table = self._stack[self._depth_of(("table",))].start
            row, column = self._cells.get(table, (-1, -1))
            row, column = self._cells[table] = (row + 1, -1) if tag == "tr" else (max(row, 0), column + 1)
            if tag == "th":
                self._headed.add(table)
            return Setting(model.CELL, 0, outer.quoted, table, False, row, max(column, 0))
        if tag == "p" and outer.kind == model.CELL and outer.group not in self._headed:
            return Setting(quoted=outer.quoted)
        return outer

    def _close_from(self, depth: int, start: int, end: int) -> None:
        """Closes an element at the tag from `start` to `end`, and before that all that is open in it."""
        while len(self._stack) > depth:
            opened = self._stack.pop()
            self._depths[opened.tag].pop()
            self._finish(opened, end if len(self._stack) == depth else start)

    def _finish(self, opened: _Open, end: int) -> None:
        tag, start, elements = opened.tag, opened.start, self.found.elements
        if opened.address is not None:
            elements.append(Element(model.LINK, start, end, unescape(opened.address)))
        if not opened.is_inline:
            self._end_block()
            if opened.is_code:
                elements.append(Element(model.CODE, start, end))
            elif opened.is_read and tag in ("ul", "ol", "dl"):
                elements.append(Element(model.LIST, start, end))
            elif tag == "table" and start in self._headed:
                elements.append(Element(model.TABLE, start, end))
        elif opened.is_code and (self._builder or tag != "img"):
            self._block().add_opaque(start, end)
        elif opened.is_read and self._builder and tag in MARK_TAGS and (tag != "a" or opened.address):
            self._builder.mark(MARK_TAGS[tag], start, end)
