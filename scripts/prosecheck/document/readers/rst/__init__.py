"""reStructuredText, with Sphinx's directives, read a line at a time with a stack of indented bodies."""

from dataclasses import dataclass

from prosecheck.core.limits import check_block_depth
from prosecheck.document import model
from prosecheck.document.model import Comment, Document, Element, Setting
from prosecheck.document.readers import cells
from prosecheck.document.readers.labels import label
from prosecheck.document.readers.masking import hide_template_tags, level_white_space
from prosecheck.document.readers.passage import LINE_BREAK, Contents, Line, Passage, entry
from prosecheck.document.readers.rst import syntax as syntax
from prosecheck.document.readers.rst.inline import read_inline
from prosecheck.document.readers.rst.lines import Cursor


@dataclass
class _Body:
    """Text that is indented further than the marker at column `outer`."""

    outer: int
    indent: int
    setting: Setting
    items: tuple[int, Setting] | None = None  # The list that is open in it.
    bullet: str = ""


def read_rst(source: str) -> Document:
    reader = _Reader(hide_template_tags(level_white_space(source)))
    reader.read()
    return reader.found.document(source, "rst")


class _Reader(Cursor):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.found = Contents()
        self._bodies = [_Body(-1, 0, Setting())]
        self._heading_levels: dict[tuple[str, bool], int] = {}

    def read(self) -> None:
        self.skip_header()
        while self.skip_blanks():
            self._read_block(self._enter(self.line))
        for body in self._bodies:
            self._close_list(body)

    def _enter(self, line: Line) -> _Body:
        while line.indent <= self._bodies[-1].outer:
            self._close_list(self._bodies.pop())
        body = self._bodies[-1]
        if line.indent > body.indent:
            # Writers indent a list for its looks, and do not mean it as a quotation.
            quoted = body.setting.quoted or not self.match(syntax.BULLET)
            self._bodies.append(_Body(body.indent, line.indent, body.setting._replace(quoted=quoted)))
        else:
            body.indent = line.indent
        check_block_depth(len(self._bodies) - 1)
        return self._bodies[-1]

    def _open_body(self, start: int, setting: Setting) -> None:
        """Go on from `start`, behind the marker that opens this line."""
        outer = self.line.indent
        self._bodies.append(_Body(outer, self.step_inside(start), setting))

    def _close_list(self, body: _Body) -> None:
        if body.items:
            self.found.close(body.items[0], self.end_above())
            body.items = None

    def _read_block(self, body: _Body) -> None:
        start = self.line.start
        if (bullet := self.match(syntax.BULLET)) and (bullet["sign"] or self.is_numbered_item()):
            if body.items is None or body.bullet != (bullet["sign"] or ""):
                self._close_list(body)
                body.items = self.found.open_list(body.setting, start, not bullet["sign"])
                body.bullet = bullet["sign"] or ""
            self._open_body(bullet.end(), body.items[1])
            return
        self._close_list(body)
        if explicit := self.match(syntax.EXPLICIT):
            self._read_explicit(explicit.end(), body.setting)
        elif field := self.match(syntax.FIELD):
            # Fields above the first paragraph describe the file: its author, its date, `:orphan:`.
            is_about_file = len(self.found.blocks) < 3 and not any(b.is_running for b in self.found.blocks)
            if (is_about_file and body.outer < 0) or field[1].split()[0] in syntax.TYPE_FIELDS:
                self.skip_indented()
            else:
                self._open_body(field.end(), entry(body.setting, start))
        elif (option := self.match(syntax.OPTION)) and (
            option.end() < self.line.end or self.has_indent_below()
        ):
            self._open_body(option.end(), entry(body.setting, start))
        elif self.text.startswith(">>>", start) and not self.is_all(syntax.ADORNMENT):
            self.found.elements.append(Element(model.CODE, start, self.skip_to_blank(), "pycon"))
        elif self.is_all(syntax.GRID_BORDER):
            self.found.elements.append(Element(model.TABLE, start, end := self.skip_to_blank()))
            self._add_cells(start, cells.grid_cells(self.text, start, end), body.setting)
        elif self.is_all(syntax.SIMPLE_BORDER):
            self.found.elements.append(Element(model.TABLE, start, end := self.skip_simple_table()))
            self._add_cells(start, cells.simple_cells(self.text, start, end), body.setting)
        elif self.match(syntax.LINE_BLOCK):
            self._read_line_block(body.setting)
        elif title := self.take_title():
            level = self._heading_levels.setdefault(title[1], len(self._heading_levels) + 1)
            self._add(
                title[0].start, title[0].end, Setting(model.HEADING, min(level, 6), body.setting.quoted)
            )
        else:
            self._read_paragraph(body.setting)

    def _add(self, start: int, end: int, setting: Setting) -> None:
        self.found.add(read_inline(Passage(self.text, start, end)), setting)

    def _add_cells(self, start: int, found: cells.Cells, setting: Setting) -> None:
        self.found.labels += cells.cell_labels(self.text, found, setting._replace(group=start), read_inline)

    def _read_paragraph(self, setting: Setting) -> None:
        first = self.line
        is_term = self.has_indent_below() and not self.text.endswith("::", first.start, first.end)
        if is_term:
            classifier = self.text.find(" : ", first.start, first.end)
            self._add(first.start, first.end if classifier < 0 else classifier, entry(setting, first.start))
            self._open_body(first.end, setting)
            return
        end = self.skip_paragraph()
        if not self.text.endswith("::", first.start, end):
            self._add(first.start, end, setting)
            return
        # "Thus::" shows one colon, and "Thus ::" none.
        self._add(first.start, end - 1 - self.text[max(first.start, end - 3)].isspace(), setting)
        if literal := self.skip_literal(first.indent):
            self.found.elements.append(Element(model.CODE, *literal))

    def _read_line_block(self, setting: Setting) -> None:
        top, start = self.number, self.line.start
        passage = Passage(self.text, start, self.skip_to_blank())
        for number in range(top, self.number):
            line = self.lines[number]
            if bar := syntax.LINE_BLOCK.match(self.text, line.start, line.end):
                previous = self.lines[number - 1].end if number > top else start
                passage.cut(previous - start, bar.end() - start, LINE_BREAK)
        self.found.add(read_inline(passage), setting)

    def _read_explicit(self, after: int, setting: Setting) -> None:
        line = self.line
        if note := syntax.FOOTNOTE.match(self.text, after, line.end):
            self._open_body(note.end(), entry(setting, line.start))
        elif directive := syntax.DIRECTIVE.match(self.text, after, line.end):
            self._read_directive(directive[1].lower().rpartition(":")[2], directive.end(), setting)
        elif after == line.end and self.lines[self.number + 1].is_blank:
            self.number += 1  # An empty comment ends what is above it, and takes in nothing below.
        else:
            end = self.skip_indented()
            if self.text[line.start] == "." and not self.text.startswith(("_", "|"), after):
                self.found.comments.append(Comment(line.start, end, self.text[after:end].strip()))

    def _read_directive(self, name: str, after: int, setting: Setting) -> None:
        line, kind = self.line, syntax.ELEMENTS.get(name)
        detail = self.option("alt") if kind == model.FIGURE else self.text[after : line.end]
        if name in syntax.TITLED:
            title = Setting(model.HEADING, quoted=setting.quoted)
            self.found.add_label(read_inline(Passage(self.text, after, line.end)), title)
        for option in self.shown_options():
            if name == "csv-table":
                self._add_cells(line.start, cells.csv_cells(self.text, *option), setting)
            else:
                self.found.labels += label(self.text, *option, Setting(quoted=setting.quoted))
        if name in syntax.VERSION_NOTES and (version := syntax.VERSION.match(self.text, after, line.end)):
            after = version.end()
        if name in syntax.ADMONITIONS or name in syntax.VERSION_NOTES or name in syntax.QUOTATIONS:
            self.blank_options()
            is_quoted = setting.quoted or name in syntax.QUOTATIONS
            self._open_body(after, setting._replace(quoted=is_quoted))
            return
        if name in syntax.CONTAINERS:
            end = self.skip_arguments()
            self._bodies.append(_Body(line.indent, self.indent_from(self.number), setting))
        elif kind == model.TABLE:
            end = self._read_table(name, setting)
        else:
            end = self.skip_indented()
        if kind:
            self.found.elements.append(Element(kind, line.start, end, detail))

    def _read_table(self, name: str, setting: Setting) -> int:
        top, start = self.number, self.line.start
        self.skip_arguments()
        self.skip_blanks()
        first, is_grid, is_simple = (
            self.line,
            self.is_all(syntax.GRID_BORDER),
            self.is_all(syntax.SIMPLE_BORDER),
        )
        self.number = top
        end = self.skip_indented()
        if first.start < end and (is_grid or is_simple):
            find = cells.grid_cells if is_grid else cells.simple_cells
            self._add_cells(first.start, find(self.text, first.start, end), setting)
        elif first.start < end:
            find = cells.csv_cells if name == "csv-table" else cells.list_cells
            self._add_cells(start, find(self.text, self.text.rfind("\n", 0, first.start) + 1, end), setting)
        return end
