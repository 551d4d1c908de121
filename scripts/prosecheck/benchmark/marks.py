"""Reading the sheet back, however a spreadsheet has saved it."""

import csv
import io
import os
import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from prosecheck.benchmark.sheet import ID, MARK
from prosecheck.core.errors import InputError
from prosecheck.core.safe_text import one_line
from prosecheck.document.source import decode
from prosecheck.files.text import read_bytes

_MEANINGS = {
    **dict.fromkeys(("y", "yes", "1", "true"), True),
    **dict.fromkeys(("n", "no", "0", "false"), False),
}
_UNMARKED = ("", "?")
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
_ROW_ID = re.compile(r"r[0-9a-f]{12}")


class Row(NamedTuple):
    number: int
    id: str
    mark: str


def sheets_in(folder: str) -> list[str]:
    return _named_sheet(folder, (".csv", ".tsv"))


def workbooks_in(folder: str) -> list[str]:
    """Sheets that were saved in a spreadsheet's own format, whose marks are not read."""
    return _named_sheet(folder, _WORKBOOKS)


def read_marks(paths: Sequence[str], pool: Collection[str]) -> dict[str, bool]:
    marks: dict[str, bool] = {}
    for path in paths:
        for row in read_rows(path):
            mark = row.mark.lower().rstrip(".")
            if row.id not in pool:
                raise InputError(path, f"row {row.number}: the id {row.id} is not from this run")
            if mark in _UNMARKED:
                continue
            if mark not in _MEANINGS:
                said = one_line(row.mark, 40)
                raise InputError(path, f'row {row.number}: the mark "{said}" must be y, n, ? or empty')
            if marks.setdefault(row.id, _MEANINGS[mark]) != _MEANINGS[mark]:
                raise InputError(path, f"row {row.number}: {row.id} is marked both y and n")
    return marks


def read_rows(path: str) -> list[Row]:
    """Columns are found by their names, so rows and columns may be sorted, added or dropped."""
    data = read_bytes(path)
    if data.startswith(_WORKBOOK_STARTS):
        raise InputError(path, "is in a spreadsheet's own format; save or export it as CSV")
    text = decode(path, data).text
    for separator in ",;\t|":
        table = enumerate(csv.reader(io.StringIO(text, newline=""), delimiter=separator), 1)
        names: list[str] = []
        try:
            for _, cells in table:
                names = [_column_name(cell) for cell in cells]
                if ID in names and _column_name(MARK) in names:
                    return list(_body(path, table, names))
        except csv.Error as error:
            if ID in names:
                raise InputError(path, f"is not valid CSV: {error}") from None
    raise InputError(path, f'has no row with the headings "{ID}" and "{MARK}" in columns of their own')


def _body(path: str, table: Iterator[tuple[int, list[str]]], names: list[str]) -> Iterator[Row]:
    if names.count(ID) > 1 or names.count(_column_name(MARK)) > 1:
        raise InputError(path, f'must have just one "{ID}" column and one "{MARK}" column')
    for number, cells in table:
        values = dict(zip(names, (cell.strip() for cell in cells), strict=False))
        row = Row(number, values.get(ID, "").lower(), values.get(_column_name(MARK), ""))
        if any(re.search(rf"[\r\n]{_ROW_ID.pattern}\b", cell) for cell in cells):
            raise InputError(path, f"row {number}: an unclosed quotation mark has swallowed the rows below")
        if _ROW_ID.fullmatch(row.id):
            yield row
        elif row.mark.lower() in _MEANINGS:
            raise InputError(path, f"row {number}: has a mark, but its id is missing or changed")


def _column_name(cell: str) -> str:
    return re.split("[(（]", cell)[0].strip().lower()


def _named_sheet(folder: str, endings: tuple[str, ...]) -> list[str]:
    names = (name for name in sorted(os.listdir(folder)) if name.lower().startswith("sheet"))
    return [os.path.join(folder, name) for name in names if name.lower().endswith(endings)]
