"""The cells of an AsciiDoc table that has a bar before each."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_BAR = re.compile(
    r"(?:(?<!\S)(?:(?P<across>\d{1,3})?(?:\.(?P<down>\d{1,3}))?(?P<how>[*+]))?[<^>]?(?:\.[<^>])?"
    r"(?P<style>[adehlms])?)?(?<!\\)\|"
)
_COLUMNS = re.compile(r"\bcols=(?:\"([^\"]*)|'([^']*)|([^,\]]*))")
_COLUMN = re.compile(r"\s*(?:(\d{1,3})\*)?[^a-z]*([a-z]?)")
_WIDEST = 100
_CODE_STYLES = ("l", "m")


class Cell(NamedTuple):
    start: int
    end: int
    row: int
    column: int


def prose_cells(text: str, start: int, end: int, attributes: str) -> Iterator[Cell]:
    bars = list(_BAR.finditer(text, start, end))
    if not bars:
        return
    first_line_end = text.find("\n", bars[0].start())
    styles = _column_styles(attributes) or [""] * sum(_width(b) for b in bars if b.start() < first_line_end)
    place, taken_until = 0, dict[int, int]()  # For a column, the row where a tall cell lets go of it.
    for bar, stop in zip(bars, [*(bar.start() for bar in bars[1:]), end], strict=True):
        row, column = divmod(place, len(styles) or 1)
        while taken_until.get(column, 0) > row:
            place += 1
            row, column = divmod(place, len(styles) or 1)
        if bar["down"]:
            taken_until[column] = row + int(bar["down"])
        place += _width(bar)
        if (bar["style"] or "".join(styles[column : column + 1])) not in _CODE_STYLES:
            yield Cell(bar.end(), stop, row, column)


def _width(bar: re.Match[str]) -> int:
    return max(1, min(int(bar["across"] or 1), _WIDEST))


def _column_styles(attributes: str) -> list[str]:
    found = _COLUMNS.search(attributes)
    columns = (found[1] or found[2] or found[3] or "").strip() if found else ""
    if not columns or re.fullmatch(r"[0-9]{1,3}", columns):
        return [""] * int(columns or 0)
    specs = filter(None, map(_COLUMN.match, re.split("[,;]", columns)[:_WIDEST]))
    return [spec[2] for spec in specs for _ in range(min(int(spec[1] or 1), _WIDEST))]
