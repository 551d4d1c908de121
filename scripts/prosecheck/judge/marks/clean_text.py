"""The writer's text: the edit copy with its marks taken out."""

import re
from bisect import bisect_left
from collections.abc import Mapping

from prosecheck.judge.marks.added import Marks
from prosecheck.judge.marks.fitting import fit_cuts
from prosecheck.judge.marks.kinds import keep_kinds
from prosecheck.judge.marks.layout import Layout
from prosecheck.judge.marks.stretches import Clean, Stretch, take_out
from prosecheck.judge.marks.syntax import Pair

# To strike nothing but a block's marker is to ask for another kind of block.
_MARKER = re.compile(r"\s*+(?:#+|>|[+*]|\d{1,9}[.)]|\[[ xX]\]|=+|-+|```\w*)\s*|[ \t]+")
_MARGIN = re.compile(r"(?:\A|[\r\n])[ \t>#*+\d.)-]*\Z")


def without_marks(
    copy: str, marks: Marks, filled: Mapping[int, str] | None = None, format: str = "markdown"
) -> Clean:
    """`filled` gives the text that stands in for a bracket, by the bracket's start."""
    return _cut(copy, *_stretches(copy, marks, filled or {}), format, sign=2)[0]


def reworded(text: str, changes: list[Stretch], format: str) -> str:
    cuts = sorted(Pair(change.start, change.end) for change in changes if not change.text)
    return _cut(text, cuts, [change for change in changes if change.text], format, sign=0)[0].text


def with_safe_cuts(copy: str, marks: Marks, format: str) -> tuple[Marks, Clean]:
    """A cut that changes another block's kind, past any repair, becomes a question for the writer."""
    reach = 0
    while True:
        clean, changed = _cut(copy, *_stretches(copy, marks, {}), format, sign=2)
        if not changed:
            return marks, clean
        starts, blamed = [cut.start for cut in marks.cuts], set[int]()
        for start, end in changed:  # The cuts in the block or at its end, or else the one before it.
            first, stop = bisect_left(starts, start), bisect_left(starts, end + 2)
            first = max(0, first - (first == stop) - reach)
            blamed.update(range(first, max(first + 1, min(stop + reach, len(starts)))))
        marks = marks.doubting([cut for n, cut in enumerate(marks.cuts) if n in blamed])
        reach = 2 * reach + 1  # If that was not enough, the cause lies farther off.


def _stretches(copy: str, marks: Marks, filled: Mapping[int, str]) -> tuple[list[Pair], list[Stretch]]:
    cuts, others = list(marks.cuts), []
    for bracket in marks.brackets:
        if bracket.start not in filled:
            others += [Stretch(*part, "", True, mends=not bracket.kept) for part in bracket.removed]
        elif filled[bracket.start] or copy[bracket.start] == "[":
            others.append(Stretch(bracket.start, bracket.end, filled[bracket.start], is_comment=True))
        else:
            cuts.append(Pair(bracket.start, bracket.end))
    return sorted(cuts), others


def _cut(
    text: str, cuts: list[Pair], others: list[Stretch], format: str, sign: int
) -> tuple[Clean, list[Pair]]:
    """`sign` is the length of the delimiter at each end of a cut."""
    markers = {cut for cut in cuts if format != "markdown" or _is_marker(text, cut, sign)}
    others = others + [Stretch(*cut) for cut in markers]
    cuts = [cut for cut in cuts if cut not in markers]
    if not cuts:
        return take_out(text, others), []
    signs = [Stretch(at, at + sign, mends=False) for cut in cuts for at in (cut.start, cut.end - sign)]
    uncut = take_out(text, others + (signs if sign else []))
    layout = Layout(uncut.text)
    return keep_kinds(take_out(text, others + fit_cuts(text, cuts, uncut, layout)), uncut, layout)


def _is_marker(text: str, cut: Pair, sign: int) -> bool:
    before = "x" * (cut.start > 20) + text[max(0, cut.start - 20) : cut.start]
    return bool(_MARKER.fullmatch(text, cut.start + sign, cut.end - sign) and _MARGIN.search(before))
