"""A Word file's paragraphs as blocks. A line is a paragraph, and a column counts its characters."""

from collections.abc import Sequence
from itertools import repeat

from prosecheck.document import model
from prosecheck.document.model import Comment, Document, Setting
from prosecheck.document.readers.docx.layout import BREAK, ENTRY, MONOSPACED, NOTE, QUOTE, Paragraph, Stretch
from prosecheck.document.readers.passage import LINE_BREAK, Contents, Passage, entry


def read_docx(text: str, layout: Sequence[Paragraph] = ()) -> Document:
    """With no layout, each line is an ordinary paragraph."""
    monospaced = sum(s.end - s.start for one in layout for s in one.stretches if s.kind == MONOSPACED)
    # A manuscript may be typed in Courier from end to end.
    code = (model.CODE, MONOSPACED) if monospaced < len(text) / 2 else (model.CODE,)
    reader, start = _Reader(text, code), 0
    for line, paragraph in zip(text.split("\n"), layout or repeat(Paragraph(model.PARAGRAPH)), strict=False):
        if line.strip():
            reader.read(paragraph, start, start + len(line))
        notes = (stretch for stretch in paragraph.stretches if stretch.kind == NOTE)
        reader.contents.comments += [Comment(start + n.start, start + n.end, n.detail) for n in notes]
        start += len(line) + 1
    return reader.contents.document(text, "docx")


class _Reader:
    def __init__(self, text: str, code: tuple[str, ...]) -> None:
        self.contents = Contents()
        self._text, self._code = text, code
        self._open: dict[tuple[str, object], int] = {}
        self._series: list[tuple[str, bool]] = []  # Of the lists that are open, from the outermost in.

    def read(self, paragraph: Paragraph, start: int, end: int) -> None:
        is_all_code = any(
            s.kind in self._code and s.end - s.start == end - start for s in paragraph.stretches
        )
        if is_all_code and paragraph.kind == model.PARAGRAPH and not paragraph.cell:
            paragraph = paragraph._replace(kind=model.CODE)
        setting = self._place(paragraph, start, end)
        if paragraph.kind != model.CODE:
            passage = Passage(self._text, start, end)
            for stretch in paragraph.stretches:
                self._apply(stretch, passage)
            self.contents.add(passage, setting)

    def _place(self, paragraph: Paragraph, start: int, end: int) -> Setting:
        """Word has no lists or listings, only runs of paragraphs that are set alike."""
        kind, level, cell = paragraph.kind, paragraph.level, paragraph.cell
        inside: list[tuple[str, object]] = [(model.TABLE, cell.table)] if cell else []
        if kind == model.ITEM:
            outer = (self._series + [("", False)] * level)[: level - 1]
            self._series = [*outer, (paragraph.series, paragraph.ordered)]
            inside += [(model.LIST, (cell, *self._series[: depth + 1])) for depth in range(level)]
        elif kind == model.CODE:
            inside.append((model.CODE, cell))
        self._open = {
            key: self._open[key] if key in self._open else self.contents.open(key[0], start) for key in inside
        }
        for number in self._open.values():
            self.contents.close(number, end)
        group = self.contents.elements[self._open[inside[-1]]].start if inside else -1
        if kind == model.ITEM:
            return Setting(kind, level, group=group, ordered=paragraph.ordered)
        if kind == model.HEADING:
            return Setting(kind, level)
        if cell:
            return Setting(model.CELL, 0, kind == QUOTE, group, row=cell.row, column=cell.column)
        return entry(Setting(), start) if kind == ENTRY else Setting(quoted=kind == QUOTE)

    def _apply(self, stretch: Stretch, passage: Passage) -> None:
        kind, start, end, detail = stretch
        if kind == BREAK:
            passage.cut(start, end, LINE_BREAK)
        words = passage.text[start:end]
        start, end = end - len(words.lstrip()), start + len(words.rstrip())
        if start >= end:
            return
        if kind in self._code:
            passage.hide(start, end)
        elif kind == model.FIGURE:
            passage.cut(start, end)
        elif kind != MONOSPACED:
            passage.mark(kind, start, end)
        if kind in (model.FIGURE, model.LINK):
            passage.note(kind, start, end, detail)
