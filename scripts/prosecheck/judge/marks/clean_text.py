"""The writer's text: the edit copy with its marks taken out.

Mending only ever drops white space and punctuation that a mark has stranded. Every character that
is left is the writer's own, so each can be traced to its place in the edit copy.
"""

from bisect import bisect_right
from collections.abc import Mapping
from typing import NamedTuple

from prosecheck.judge.header import body_start
from prosecheck.judge.marks.added import Marks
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
    """Characters from `start` of the edit copy, or new text in the place of a bracket that began there."""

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
            return self._in_copy[index] + offset - self._in_text[index] if self._pieces else 0

        return Pair(place(start), place(end - 1) + 1 if end > start else place(start))

    def from_copy(self, offset: int) -> int:
        """A place that was taken out gives the place where it would have been."""
        index = bisect_right(self._in_copy, offset) - 1
        if index < 0:
            return 0
        piece = self._pieces[index]
        inside = len(piece.text) if piece.is_new and offset > piece.start else offset - piece.start
        return self._in_text[index] + min(inside, len(piece.text))


def without_marks(copy: str, marks: Marks, filled: Mapping[int, str] | None = None) -> Clean:
    """`filled` gives the text that stands in for a bracket, by the bracket's start."""
    stretches = [Stretch(*cut) for cut in marks.cuts]
    for bracket in marks.brackets:
        if filled and bracket.start in filled:
            stretches.append(Stretch(bracket.start, bracket.end, filled[bracket.start], is_comment=True))
        else:
            stretches += [Stretch(*part, "", True, mends=not bracket.kept) for part in bracket.removed]
    return take_out(copy, stretches)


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
            merged[-1] = last._replace(end=max(stretch.end, last.end))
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
