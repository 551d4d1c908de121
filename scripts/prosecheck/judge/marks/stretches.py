"""Taking stretches out of the edit copy, and tracing what is left to its place there.

Mending only ever drops white space and punctuation that a mark has stranded.
"""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from prosecheck.core.findings import Edit
from prosecheck.judge.header import body_start
from prosecheck.judge.marks.holes import SPACE, mend
from prosecheck.judge.marks.syntax import Pair

_REACH = 120


class Stretch(NamedTuple):
    """Something to take out, and any text to put in its place."""

    start: int
    end: int
    text: str = ""
    is_comment: bool = False
    mends: bool = True

    @property
    def leaves_a_hole(self) -> bool:
        return self.mends and not self.text


class Piece(NamedTuple):
    """Characters from `start` of the edit copy, or new text that stands at that place."""

    start: int
    text: str
    is_new: bool = False


class Clean:
    def __init__(self, pieces: list[Piece]) -> None:
        self._pieces = pieces
        self.text = "".join(piece.text for piece in pieces)
        self._in_copy = [piece.start for piece in pieces]
        self._in_text = [0]
        for piece in pieces:
            self._in_text.append(self._in_text[-1] + len(piece.text))

    def to_copy(self, start: int, end: int) -> Pair:
        def place(offset: int) -> int:
            index = bisect_right(self._in_text, offset, hi=len(self._pieces)) - 1
            if not self._pieces:
                return 0
            return self._in_copy[index] + (0 if self._pieces[index].is_new else offset - self._in_text[index])

        return Pair(place(start), place(end - 1) + 1 if end > start else place(start))

    def from_copy(self, offset: int) -> int:
        """A place that was taken out gives the place where it would have been."""
        index = bisect_right(self._in_copy, offset) - 1
        if index < 0:
            return 0
        if self._in_copy[index] == offset:  # A backslash that was put in goes with the sign after it.
            return self._in_text[bisect_left(self._in_copy, offset)]
        piece = self._pieces[index]
        inside = len(piece.text) if piece.is_new else offset - piece.start
        return self._in_text[index] + min(inside, len(piece.text))

    def sources(self, start: int, end: int) -> Iterator[Pair]:
        """The parts of the edit copy that make up a part of this text."""
        for piece in self._between(start, end):
            if not piece.is_new:
                yield Pair(piece.start, piece.start + len(piece.text))

    def spread(self, values: "array[int]") -> "array[int]":
        """From a value for each character here to one for each of the edit copy, with 0 for what went."""
        spread = array("I")
        for piece, at in zip(self._pieces, self._in_text, strict=False):
            if not piece.is_new:
                spread += array("I", [0]) * (piece.start - len(spread)) + values[at : at + len(piece.text)]
        return spread

    def gather(self, values: "array[int]") -> "array[int]":
        """The reverse of `spread`."""
        gathered = array("I")
        for piece in self._pieces:
            own = array("I") if piece.is_new else values[piece.start : piece.start + len(piece.text)]
            gathered += own + array("I", [0]) * (len(piece.text) - len(own))
        return gathered

    def edited(self, edits: list[Edit]) -> "Clean":
        pieces, done = list[Piece](), 0
        for start, end, text in edits:
            pieces += self._between(done, start)
            pieces += [Piece(self.to_copy(start, start).start, text, is_new=True)] * bool(text)
            done = max(done, end)
        return Clean([*pieces, *self._between(done, len(self.text))])

    def _between(self, start: int, end: int) -> Iterator[Piece]:
        for index in range(bisect_right(self._in_text, start) - 1, len(self._pieces)):
            piece, at = self._pieces[index], self._in_text[index]
            if max(at, start) >= end:
                break
            skipped = max(0, start - at)
            yield Piece(
                piece.start + skipped * (not piece.is_new), piece.text[skipped : end - at], piece.is_new
            )


def take_out(text: str, stretches: list[Stretch]) -> Clean:
    merged = _merged(text, stretches)
    output, done = _Output(body_start(text)), 0
    for index, stretch in enumerate(merged):
        output.add(Piece(done, text[done : stretch.start]))
        output.add(Piece(stretch.start, stretch.text, is_new=True))
        done = stretch.end
        if stretch.leaves_a_hole:
            stop = min(merged[index + 1].start if index + 1 < len(merged) else len(text), done + _REACH)
            # A letter stands for whatever lies beyond, so that the window's edge is not a line's end.
            after = text[done:stop] + "x" * (stop < len(text))
            first = text[stretch.start : stretch.start + 9].lstrip('~*_"“ ')[:1]
            back, ahead = mend(output.tail(), after, first.isupper() and not stretch.is_comment)
            output.drop(back)
            done = min(done + ahead, stop)
    output.add(Piece(done, text[done:]))
    return Clean(output.pieces)


def _merged(text: str, stretches: list[Stretch]) -> list[Stretch]:
    """Marks with only a space between them leave one hole, unless that space parts two words."""
    merged: list[Stretch] = []
    for stretch in sorted(stretches):
        last = merged[-1] if merged else None
        if last and stretch.start < last.end:
            # A bracket inside a cut goes with it, whatever was to fill it.
            new = last.text or ("" if stretch.is_comment else stretch.text)
            mends = stretch.mends if stretch.end > last.end + 2 else last.mends
            merged[-1] = last._replace(end=max(stretch.end, last.end), text=new, mends=mends)
        elif (
            last
            and last.leaves_a_hole
            and stretch.leaves_a_hole
            and not text[last.end : stretch.start].strip(SPACE)
            and (stretch.start == last.end or not text[stretch.end : stretch.end + 1].isalnum())
        ):
            merged[-1] = last._replace(end=stretch.end)
        else:
            merged.append(stretch)
    return merged


class _Output:
    def __init__(self, floor: int) -> None:
        self.pieces: list[Piece] = []
        self._body = -floor  # How much of the output lies after the front matter.

    def add(self, piece: Piece) -> None:
        if piece.text:
            self.pieces.append(piece)
            self._body += len(piece.text)

    def tail(self) -> str:
        wanted, tail = min(_REACH, self._body), ""
        for piece in reversed(self.pieces):
            if len(tail) >= wanted:
                break
            tail = piece.text[len(tail) - wanted :] + tail
        return "x" * (self._body > _REACH) + tail

    def drop(self, count: int) -> None:
        self._body -= count
        while count:
            last = self.pieces.pop()
            if len(last.text) > count:
                self.pieces.append(last._replace(text=last.text[:-count]))
            count -= min(count, len(last.text))
