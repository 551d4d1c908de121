"""Writing the blind sheet: one row for each passage and tell that any arm flagged."""

import csv
import io
import os
import re
from collections.abc import Collection, Iterator, Sequence
from itertools import count

from prosecheck.benchmark.drafts import Draft
from prosecheck.core.safe_text import one_line
from prosecheck.files.atomic import write_atomic

ID, MARK = "id", "mark (y/n)"
COLUMNS = (ID, MARK, "question", "passage", "yes if", "no if", "tell", "where")
MAX_CELL = 30_000  # Excel holds 32,767 characters in a cell.
MAX_WHOLE_DOCUMENT = 3_000
# A spreadsheet set to another separator starts a cell after any semicolon, so those places count too.
_FORMULA_START = re.compile(r"""(^|[;,])(?=[\s"]*[=+\-@＝＋－＠])""")


def write_sheet(folder: str, drafts: Sequence[Draft], wanted: Collection[str]) -> str:
    """Always a new file, so that no mark is overwritten. Returns its path."""
    text = io.StringIO()
    rows = [row for _, row in sorted(_rows(drafts, wanted))]
    csv.writer(text).writerows([COLUMNS, *([_inert(cell) for cell in row] for row in rows)])
    paths = (os.path.join(folder, "sheet.csv" if n == 1 else f"sheet-{n}.csv") for n in count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    write_atomic(path, text.getvalue().encode("utf-8-sig"), replace=False)  # Excel needs the BOM.
    return path


def _rows(drafts: Sequence[Draft], wanted: Collection[str]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each row with a key that shuffles the passages, so that the top of the sheet is a fair sample."""
    for draft in drafts:
        for passage in draft.passages:
            is_whole = passage.rules[0].whole_document
            line = draft.document.lines.line_of(draft.document.blocks[passage.blocks[0]].span.start)
            where = f"{draft.path}, {'the whole document' if is_whole else f'line {line}'}"
            text = one_line(passage.text, MAX_WHOLE_DOCUMENT if is_whole else MAX_CELL)
            for rule in passage.rules:
                if (row := draft.row_id(passage, rule.id)) in wanted:
                    cells = (row, "", rule.question, text, *rule.criteria, rule.id, where)
                    yield draft.row_id(passage, passage.rules[0].id), cells


def _inert(cell: str) -> str:
    return _FORMULA_START.sub(r"\1'", one_line(cell))[: MAX_CELL + 2000]
