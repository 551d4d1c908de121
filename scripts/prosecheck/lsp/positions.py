"""Between offsets in a document and an editor's positions.

pygls has a converter, but it also ends a line at a form feed or U+2028, which the protocol does not.
"""

from bisect import bisect_right

from lsprotocol.types import Position, Range

from prosecheck.files.text import Lines

_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Positions:
    """`text` is the editor's. Offsets count in the document, which lacks a byte order mark."""

    def __init__(self, text: str, encoding: str) -> None:
        self._text = text
        self._codec, self._unit = _CODECS[encoding]
        self._mark = len(text) - len(text.lstrip("\ufeff"))
        self._starts = Lines(text).starts

    def range(self, start: int, end: int) -> Range:
        return Range(self._position(start), self._position(end))

    def offset(self, position: Position) -> int:
        """A place beyond the end of a line is its end."""
        if position.line >= len(self._starts):
            return len(self._text) - self._mark
        start, *following = self._starts[position.line : position.line + 2]
        line = self._text[start : following[0] if following else None].rstrip("\r\n")
        units = range(1, len(line) + 1)
        column = bisect_right(units, position.character, key=lambda count: self._units(line[:count]))
        return max(0, start + column - self._mark)

    def _position(self, offset: int) -> Position:
        offset += self._mark
        line = bisect_right(self._starts, offset) - 1
        return Position(line, self._units(self._text[self._starts[line] : offset]))

    def _units(self, text: str) -> int:
        return len(text.encode(self._codec, "surrogatepass")) // self._unit
