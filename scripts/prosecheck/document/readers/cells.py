"""The cells of tables that are drawn or listed in plain text, as in reStructuredText, MyST and Pandoc."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from prosecheck.document import model
from prosecheck.document.model import Block, Setting
from prosecheck.document.readers.passage import Line, Passage, split_lines

# For each row and column, the lines that the cell has.
Cells = dict[tuple[int, int], list[Line]]

_WIDEST = 100
_BULLET = re.compile(r"(?:[-*+|]|#\.|\d{1,3}[.)])(?:[ \t]+|$)")
_DIRECTIVE = re.compile(r"\.\. |>>> ")
_CSV_FIELD = re.compile(r'[ \t]*+(?:"((?:[^"]|"")*+)"|([^,\n]*+))[ \t\r]*+(,|\n|\Z)?')


def _part(text: str, start: int, end: int, margin: int) -> Line:
    words = text[start:end].lstrip()
    return Line(end - len(words), end - len(words) + len(words.rstrip()), end - len(words) - margin)


def grid_cells(text: str, start: int, end: int) -> Cells:
    """Cells between `|` and `+---+`. One that spans others lacks the bars or the border between them."""
    cells: Cells = {}
    corners: list[int] = []
    rows: dict[int, int] = {}  # The row that each column has reached.
    for line in split_lines(text, start, end):
        drawn = text[line.start : line.end]
        bars = [bar.start() for bar in re.finditer(r"\||(?<=[-=:])\+|\+(?=[-=:]{2})", drawn)]
        if drawn.startswith("+") and len(corners) < _WIDEST:
            corners = sorted({*corners, *bars[:_WIDEST]})
        # Wide characters and accents shift the bars, so their number counts for more than their places.
        columns = corners if len(bars) == len(corners) else bars
        edges = [(bar, column) for bar, column in zip(bars, columns, strict=True) if column in corners]
        if edges and edges[-1][0] < bars[-1]:
            edges.append((bars[-1], 0))
        for (left, column), (right, _) in pairwise(edges):
            if drawn[left] == "+" and not drawn[left + 1 : right].strip("-=:"):
                rows[column] = rows.get(column, -1) + 1
            else:
                part = _part(text, line.start + left + 1, line.start + right, line.start + left)
                cells.setdefault((rows.get(column, 0), corners.index(column)), []).append(part)
    return cells


def simple_cells(text: str, start: int, end: int) -> Cells:
    """Cells under runs of `=`. A line with nothing in the first column continues the row above."""
    cells: Cells = {}
    top, *lines = split_lines(text, start, end)
    margin = start - text.rfind("\n", 0, start) - 1
    columns = [margin + run.start() for run in re.finditer("=+", text[top.start : top.end])][:_WIDEST]
    row = -1
    for line in lines:
        if not text[line.start : line.end].strip("=- "):
            for column in range(len(columns)):
                cells.get((row, column), []).append(Line(line.end, line.end, 0))
            continue
        row += line.indent < columns[1]
        left = line.start - line.indent
        # Words that run over a column's edge span both columns.
        edges = [
            (max(left + at, line.start), number)
            for number, at in enumerate(columns)
            if line.start >= left + at or (left + at < line.end and text[left + at - 1].isspace())
        ]
        for (first, column), (last, _) in pairwise([*edges, (line.end, 0)]):
            if first < last:
                cells.setdefault((row, column), []).append(_part(text, first, last, left))
    return cells


def list_cells(text: str, start: int, end: int) -> Cells:
    """A list of rows, each of which is a list of cells."""
    cells: Cells = {}
    row = column = -1
    indents: list[int] = []  # Of the rows' bullets and of the cells'.
    for line in split_lines(text, start, end):
        for depth in (0, 1):
            bullet = _BULLET.match(text, line.start, line.end)
            if bullet and len(indents) == depth:
                indents.append(line.indent)
            if bullet and line.indent <= indents[depth]:
                row, column = (row, column + 1) if depth else (row + 1, -1)
                line = Line(bullet.end(), line.end, line.indent + len(bullet[0]))
        if column >= 0:
            cells.setdefault((row, column), []).append(line)
    return cells


def csv_cells(text: str, start: int, end: int) -> Cells:
    cells: Cells = {}
    row = column = 0
    for field in _CSV_FIELD.finditer(text, start, end):
        cells[row, column] = split_lines(text, *field.span(1 if field[1] is not None else 2))
        row, column = (row + 1, 0) if field[3] == "\n" else (row, column + 1)
    return cells


def cell_labels(
    text: str, cells: Cells, table: Setting, read: Callable[[Passage], Passage]
) -> Iterator[Block]:
    """Each paragraph of each cell. `read` cuts out the format's inline markup."""
    for (row, column), lines in cells.items():
        for paragraph in _paragraphs(text, lines):
            passage = Passage(text, paragraph[0].start, paragraph[-1].end)
            # The cells on either side stand between its lines.
            gaps = [0, *(below.start - above.end for above, below in pairwise(paragraph))]
            pieces = (" " * gap + text[a:b] for gap, (a, b, _) in zip(gaps, paragraph, strict=True))
            passage.text = "".join(pieces)
            setting = Setting(model.CELL, 0, table.quoted, table.group, row=row, column=column)
            yield from filter(None, [read(passage).build(setting)])


def _paragraphs(text: str, lines: list[Line]) -> Iterator[list[Line]]:
    """Without bullets, directives and code."""
    paragraph: list[Line] = []
    code_beyond, is_fenced = None, False
    for line in lines:
        is_fence = text.startswith(("```", "~~~"), line.start, line.end)
        is_fenced ^= is_fence
        if not line.is_blank and (code_beyond is None or line.indent <= code_beyond):
            code_beyond = line.indent if _DIRECTIVE.match(text, line.start, line.end) else None
        bullet = _BULLET.match(text, line.start, line.end)
        is_prose = not (line.is_blank or is_fence or is_fenced) and code_beyond is None
        if paragraph and (bullet or not is_prose):
            yield paragraph
            paragraph = []
        if is_prose:
            paragraph.append(line._replace(start=bullet.end()) if bullet else line)
            code_beyond = line.indent if text.endswith("::", line.start, line.end) else None
    yield from filter(None, [paragraph])
