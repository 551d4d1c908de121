"""The cuts and bracketed comments that a writer added to the edit copy."""

import re
from bisect import bisect_right
from collections import Counter
from itertools import groupby
from typing import NamedTuple

from prosecheck.judge.marks.diff import align
from prosecheck.judge.marks.doubts import Doubts
from prosecheck.judge.marks.inherited import Comparison
from prosecheck.judge.marks.syntax import BLANK_LINE, Pair, read_syntax


class Bracket(NamedTuple):
    """`kept` is the part inside that is the draft's own text, which the writer only pointed at.

    A mark in doubt, between brackets or tildes, is kept whole.
    """

    start: int
    end: int
    kept: Pair | None = None

    @classmethod
    def in_doubt(cls, pair: Pair) -> "Bracket":
        return cls(*pair, pair)

    @property
    def is_in_doubt(self) -> bool:
        return self.kept == (self.start, self.end)

    @property
    def removed(self) -> list[Pair]:
        if self.is_in_doubt:
            return []
        if self.kept:
            return [Pair(self.start, self.kept.start), Pair(self.kept.end, self.end)]
        return [Pair(self.start, self.end)]


class Marks(NamedTuple):
    """Places in the edit copy, in order. An unclosed mark stays in the text as it was typed."""

    cuts: list[Pair]
    brackets: list[Bracket]
    unclosed: list[int]

    def doubting(self, pairs: list[Pair]) -> "Marks":
        doubtful = set(pairs)
        brackets = sorted(
            [*self.brackets, *map(Bracket.in_doubt, doubtful)], key=lambda bracket: bracket.start
        )
        return Marks([cut for cut in self.cuts if cut not in doubtful], brackets, self.unclosed)


def find_marks(draft: str, copy: str, format: str = "markdown") -> Marks:
    if draft.rstrip() == copy.rstrip():  # An editor may add or drop the last line end.
        return Marks([], [], [])
    old, new = read_syntax(draft, format), read_syntax(copy, format)
    comparison = Comparison(draft, copy, old, new)
    pairs, strays = comparison.new_brackets()
    old_strikes = _pair_tildes(old.text, old.tildes)[0]
    doubts = Doubts(comparison, old_strikes)
    wholes = {doubts.whole(pair): pair for pair in _outermost(pairs)}
    pairs = _outermost(list(wholes))
    unsure = {pair for pair in pairs if doubts.may_be_text(wholes[pair], pair)}
    brackets = _with_wrapped_text([pair for pair in pairs if pair not in unsure], comparison)
    comments = [part for bracket in brackets for part in bracket.removed]
    tildes = comparison.new_tildes(outside(new.tildes, comments), old_strikes)
    strikes, unpaired = _pair_tildes(new.text, tildes)
    cuts, doubtful = doubts.sort_strikes(strikes, comments)
    standing = set(outside([pair.start for pair in (*unsure, *doubtful)], cuts))
    marks = Marks(cuts, brackets, sorted(outside(strays, cuts) + unpaired))
    return marks.doubting([pair for pair in (*unsure, *doubtful) if pair.start in standing])


def outside(places: list[int], stretches: list[Pair]) -> list[int]:
    starts = [stretch.start for stretch in stretches]
    return [p for p in places if not (n := bisect_right(starts, p)) or stretches[n - 1].end <= p]


def _outermost(pairs: list[Pair]) -> list[Pair]:
    outer: list[Pair] = []
    for pair in pairs:
        if not outer or pair.start >= outer[-1].end:
            outer.append(pair)
    return outer


def _pair_tildes(text: str, tildes: list[int]) -> tuple[list[Pair], list[int]]:
    """A cut leaves its paragraph only from a plain opening to a plain closing.

    Otherwise one forgotten `~~` would turn every later cut inside out.
    """

    def opens(place: int) -> bool:
        before, after = text[place - 1 : place] or " ", text[place + 2 : place + 3] or " "
        is_alone = before == "\n" and after in "\r\n"
        return is_alone or not (after.isspace() or before.isalnum() or before in ".,;:?!)")

    def closes(place: int) -> bool:
        before, after = text[place - 1 : place] or " ", text[place + 2 : place + 3] or " "
        is_alone = before == "\n" and after in "\r\n"
        return is_alone or not (before.isspace() or after.isalnum())

    breaks = [match.start() for match in BLANK_LINE.finditer(text)] if tildes else []
    cuts: list[Pair] = []
    unpaired: list[int] = []
    carried = None
    for _, group in groupby(tildes, key=lambda place: bisect_right(breaks, place)):
        places = list(group)
        if carried is not None:
            if closes(places[0]) and (len(places) % 2 or not opens(places[0])):
                cuts.append(Pair(carried, places.pop(0) + 2))
            else:
                unpaired.append(carried)
            carried = None
        # Writers also strike the space beside a word, or part of a word, so an even count is trusted.
        is_even, index = len(places) % 2 == 0, 0
        while index < len(places):
            first, second = places[index], places[index + 1] if index + 1 < len(places) else None
            if second is not None and (is_even or (opens(first) and closes(second))):
                cuts.append(Pair(first, second + 2))
                index += 1
            elif second is None and opens(first):
                carried = first
            else:
                unpaired.append(first)
            index += 1
    return cuts, unpaired + ([] if carried is None else [carried])


def _with_wrapped_text(pairs: list[Pair], comparison: Comparison) -> list[Bracket]:
    """Brackets put around the draft's words must not take those words away with them."""
    if not pairs:
        return []
    new, origin = comparison.new_words, comparison.origin
    suspects = {pair: own for pair in pairs if (own := _drafts_words(new.within(pair), origin))}
    if not suspects:
        return [Bracket(*pair) for pair in pairs]
    # A comment may also just repeat its neighbours. Wrapped words are missing outside the brackets.
    old = comparison.old_words.words
    inside = {index for pair in pairs for index in new.within(pair)}
    present = set(align(old, [word for index, word in enumerate(new.words) if index not in inside]))
    brackets = []
    for pair in pairs:
        kept = None
        if words := suspects.get(pair):
            sources = [origin[index] for index in words if origin[index] >= 0]
            near = range(max(0, sources[0] - len(words)), min(len(old), sources[-1] + len(words) + 1))
            missing = Counter(old[index] for index in near if index not in present)
            if (missing & Counter(old[index] for index in sources)).total() >= 0.8 * len(sources):
                kept = Pair(pair.start + 1, pair.end - 1)
                if words.stop < new.within(pair).stop:
                    ending = re.compile(r"[.,;?!)\"'”’*_`]*").match(comparison.copy, new.end_of(words[-1]))
                    kept = Pair(kept.start, ending.end() if ending else kept.end)
        brackets.append(Bracket(*pair, kept))
    return brackets


def _drafts_words(words: range, origin: list[int]) -> range:
    """The opening words of a bracket that come from the draft, or all if nearly all do."""
    run = 0
    while run < len(words) and origin[words[run]] >= 0:
        run += 1
    known = sum(origin[index] >= 0 for index in words)
    if known > run and known >= max(4, 0.75 * len(words)):
        return words
    return words[:run] if run == len(words) or run >= 4 else words[:0]
