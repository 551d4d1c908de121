"""Which tokens two texts share, in near-linear time.

`difflib` alone is quadratic on repeated sentences, so it gets only the small gaps between tokens
that occur once on each side. The diff serves to list edits: no text is ever rebuilt from it.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple

_SMALL = 900  # Pairs of tokens.
_DEEPEST = 5
_RUN = 3  # Equal tokens that put two repetitive texts back in step.


class Gap(NamedTuple):
    """`old[old_start:old_end]` became `new[new_start:new_end]`."""

    old_start: int
    old_end: int
    new_start: int
    new_end: int


def align(old: Sequence[str], new: Sequence[str]) -> list[int]:
    """For each new token, its index among the old ones, or -1. The indices rise."""
    origin = [-1] * len(new)
    work = [(0, len(old), 0, len(new), 0)]
    while work:
        a, a_end, b, b_end, depth = work.pop()
        while a < a_end and b < b_end and old[a] == new[b]:
            origin[b] = a
            a, b = a + 1, b + 1
        while a < a_end and b < b_end and old[a_end - 1] == new[b_end - 1]:
            a_end, b_end = a_end - 1, b_end - 1
            origin[b_end] = a_end
        if a == a_end or b == b_end:
            continue
        left, right = old[a:a_end], new[b:b_end]
        if len(left) * len(right) <= _SMALL:
            for i, j, size in SequenceMatcher(None, left, right, autojunk=False).get_matching_blocks():
                origin[b + j : b + j + size] = range(a + i, a + i + size)
        elif depth < _DEEPEST and (anchors := _anchors(left, right)):
            done_i = done_j = 0
            for i, j in anchors:
                origin[b + j] = a + i
                work.append((a + done_i, a + i, b + done_j, b + j, depth + 1))
                done_i, done_j = i + 1, j + 1
            work.append((a + done_i, a_end, b + done_j, b_end, depth + 1))
        else:
            for i, j in _in_step(left, right):
                origin[b + j] = a + i
    return origin


def gaps(origin: Sequence[int], old_count: int) -> Iterator[Gap]:
    a = b = 0
    for j, i in enumerate([*origin, old_count]):
        if i >= 0:
            if i > a or j > b:
                yield Gap(a, i, b, j)
            a, b = i + 1, j + 1


def _anchors(old: Sequence[str], new: Sequence[str]) -> list[tuple[int, int]]:
    """The longest rising chain of word pairs that occur once on each side. A lone word may be chance."""
    old_pairs, new_pairs = list(pairwise(old)), list(pairwise(new))
    old_counts, new_counts = Counter(old_pairs), Counter(new_pairs)
    place = {pair: i for i, pair in enumerate(old_pairs) if old_counts[pair] == 1 == new_counts[pair]}
    shared = [(place[pair], j) for j, pair in enumerate(new_pairs) if pair in place]
    ends: list[int] = []
    last: list[int] = []
    before = []
    for index, (i, _) in enumerate(shared):
        length = bisect_left(ends, i)
        before.append(last[length - 1] if length else -1)
        ends[length : length + 1], last[length : length + 1] = [i], [index]
    chain, index = [], last[-1] if last else -1
    while index >= 0:
        chain.append(shared[index])
        index = before[index]
    return chain[::-1]


def _in_step(old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[int, int]]:
    i = j = 0
    while i < len(old) and j < len(new):
        if old[i] == new[j]:
            yield i, j
            i, j = i + 1, j + 1
        else:
            i, j = _nearest_run(old, new, i, j)


def _nearest_run(old: Sequence[str], new: Sequence[str], i: int, j: int) -> tuple[int, int]:
    """It looks no farther than it moves, which keeps the whole walk linear."""
    seen_old: dict[tuple[str, ...], int] = {}
    seen_new: dict[tuple[str, ...], int] = {}
    for step in range(max(len(old) - i, len(new) - j)):
        here, there = tuple(old[i + step : i + step + _RUN]), tuple(new[j + step : j + step + _RUN])
        seen_old.setdefault(here, i + step)
        seen_new.setdefault(there, j + step)
        if there and there in seen_old:
            return seen_old[there], j + step
        if here and here in seen_new:
            return i + step, seen_new[here]
    return len(old), len(new)
