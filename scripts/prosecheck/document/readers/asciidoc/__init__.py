"""AsciiDoc as Asciidoctor reads it, a line at a time with a stack of delimited blocks."""

import re
from dataclasses import dataclass, field

from prosecheck.core.limits import check_block_depth
from prosecheck.document import model
from prosecheck.document.model import Comment, Document, Element, Setting
from prosecheck.document.readers.asciidoc import syntax as syntax
from prosecheck.document.readers.asciidoc.inline import read_inline
from prosecheck.document.readers.asciidoc.lines import Cursor
from prosecheck.document.readers.asciidoc.table import prose_cells
from prosecheck.document.readers.labels import front_matter_comments, front_matter_labels, label, labels_at
from prosecheck.document.readers.masking import front_matter_end, level_white_space
from prosecheck.document.readers.passage import Contents, Passage, entry


@dataclass
class _Body:
    """The document or a delimited block, with the lists that are open in it, by their markers."""

    setting: Setting
    lists: dict[str, tuple[int, Setting]] = field(default_factory=dict)


def read_asciidoc(source: str) -> Document:
    text, found = level_white_space(source), Contents()
    reader = _Reader(text, 0, len(text), found, Setting())
    reader.skip_front_matter()
    reader.read()
    body = front_matter_end(text)
    found.labels += front_matter_labels(text, body)
    found.comments += front_matter_comments(text, body)
    return found.document(source, "asciidoc")


class _Reader(Cursor):
    def __init__(self, text: str, start: int, end: int, found: Contents, setting: Setting) -> None:
        super().__init__(text, start, end)
        self.found = found
        self._body = _Body(setting)
        self._outer: dict[str, _Body] = {}  # By the delimiter that leads back to each.
        self._attributes = self._style = self._language = ""
        self._is_attached = False  # Whether a `+` ties the next block to the list item above.
        self._last_end = start

    def read(self) -> None:
        while self.skip_blanks():
            if not self._read_preamble():
                self._read_block()
                self._attributes = self._style = self._language = ""
                self._is_attached, self._last_end = False, self.lines[self.number - 1].end
        for body in (self._body, *self._outer.values()):
            self._close_lists(body)

    def _read_preamble(self) -> bool:
        """A line that is no block itself, and may say something about the next one."""
        line, words = self.line, self.words()
        if line.indent or self.whole(syntax.DELIMITER):
            return False
        if words.startswith("//"):
            self.found.comments.append(Comment(line.start, line.end, words[2:].strip()))
            if self.lines[self.number - 1].is_blank:
                self._close_lists(self._body)
        elif words == "+":
            self._is_attached = True
        elif self.whole(syntax.ATTRIBUTES):
            self._attributes += words if len(self._attributes) < 2000 else ""
            if (style := syntax.STYLE.match(words)) and (style[1] or style[2]):
                self._style, self._language = style[1], style[2] or ""
        elif self.whole(syntax.ATTRIBUTE_ENTRY):
            name = self.opening(syntax.DESCRIPTION)
            while self.words().endswith(" \\"):
                self.number += 1
            self.found.labels += label(self.text, name.end(), self.line.end) if name else []
        elif self.opening(syntax.BLOCK_TITLE):
            self._add(line.start + 1, line.end, entry(self._body.setting, line.start))
        elif not words.startswith(("ifdef::", "ifndef::", "ifeval::", "endif::")):
            return False
        self.number += 1
        return True

    def _add(self, start: int, end: int, setting: Setting) -> None:
        self.found.add(read_inline(Passage(self.text, start, end)), setting)

    def _close_lists(self, body: _Body, down_to: str = "") -> None:
        while body.lists and next(reversed(body.lists)) != down_to:
            self.found.close(body.lists.popitem()[1][0], self._last_end)

    def _read_block(self) -> None:
        line, body = self.line, self._body
        is_verbatim = self._style in syntax.CODE_STYLES or self._style in syntax.UNREAD_STYLES
        if not is_verbatim and (item := self.item()):
            self._read_item(*item)
            return
        if not (self._is_attached or line.indent):
            self._close_lists(body)
        setting = next(reversed(body.lists.values()))[1] if body.lists else body.setting
        setting = setting._replace(quoted=setting.quoted or self._style in syntax.QUOTE_STYLES)
        if delimiter := self.whole(syntax.DELIMITER):
            self._read_delimited(delimiter, setting)
        elif macro := self.whole(syntax.MACRO):
            if macro[1] == "image":
                self.found.labels += labels_at(syntax.ALT_TEXT, self.text, macro.start(2) - 1, line.end)
                self.found.elements.append(
                    Element(model.FIGURE, line.start, line.end, macro[2].split(",")[0])
                )
            self.number += 1
        elif is_verbatim or (line.indent and self._style != "normal" and setting.kind != model.CELL):
            self._note_code(line.start, self.skip_verbatim_paragraph(self._outer))
        elif self.whole(syntax.BREAK):
            self.number += 1
        elif title := self.take_title():
            start, end, level = title
            is_first = not self.found.blocks
            self._add(start, end, Setting(model.HEADING, level, setting.quoted))
            if level == 1 and is_first:
                self.blank_byline()
        else:
            sign = self.opening(syntax.ADMONITION)
            self._read_paragraph(sign.end() if sign else line.start, setting)

    def _read_paragraph(self, start: int, setting: Setting) -> None:
        passage = Passage(self.text, start, self.skip_paragraph(in_list=bool(self._body.lists)))
        if passage.text.startswith("> "):
            setting = setting._replace(quoted=True)
            for sign in syntax.QUOTE_SIGN.finditer(passage.text):
                passage.cut(*sign.span())
        self.found.add(read_inline(passage), setting)

    def _read_item(self, marker: str, match: re.Match[str]) -> None:
        start, lists = self.line.start, self._body.lists
        if marker in lists:
            self._close_lists(self._body, down_to=marker)
        else:
            outer = next(reversed(lists.values()))[1] if lists else self._body.setting
            lists[marker] = self.found.open_list(
                outer, start, match.re is syntax.BULLET and not match["sign"]
            )
        setting = lists[marker][1]
        if match.re is syntax.TERM:
            self._add(start, match.start(), setting._replace(group=start))
            if match.end() == self.line.end and self.step_to_definition():
                self._read_paragraph(self.line.start, setting)
                return
        self._read_paragraph(match.end(), setting)

    def _note_code(self, start: int, end: int) -> None:
        if self._style not in syntax.UNREAD_STYLES:
            self.found.elements.append(Element(model.CODE, start, end, self._language))

    def _read_delimited(self, delimiter: re.Match[str], setting: Setting) -> None:
        line, sign = self.line, "```" if delimiter[2] is not None else delimiter[0]
        has_prose = sign == "--" or sign[0] in "=*_"
        if sign in self._outer:
            self.number += 1
            while sign in self._outer:
                self._close_lists(self._body)
                self._body = self._outer.popitem()[1]
        elif has_prose and self._style not in syntax.CODE_STYLES | syntax.UNREAD_STYLES:
            self.number += 1
            self._outer[sign] = self._body
            check_block_depth(len(self._outer))
            self._body = _Body(setting._replace(quoted=setting.quoted or sign[0] == "_"))
        else:
            last, end = self.skip_delimited(sign)
            if sign[0] == "/":
                self.found.comments.append(Comment(line.start, end, self.text[line.end : last].strip()))
            elif sign[0] in "|,:!":
                self.found.elements.append(Element(model.TABLE, line.start, end))
                if sign[0] == "|" and not syntax.NOT_BARS.search(self._attributes):
                    self._read_cells(line.end, last, Setting(model.CELL, 0, setting.quoted, line.start))
            elif sign[0] != "+":
                self._language = (delimiter[2] or self._language).strip()
                self._note_code(line.start, end)

    def _read_cells(self, start: int, end: int, table: Setting) -> None:
        for cell in prose_cells(self.text, start, end, self._attributes):
            setting = table._replace(row=cell.row, column=cell.column)
            if "\n" in self.text[cell.start : cell.end].strip():
                # A cell holds no bar, and so no table with cells: this goes only one level down.
                _Reader(self.text, cell.start, cell.end, self.found, setting).read()
            else:
                self._add(cell.start, cell.end, setting)
