"""Which sentences became which, through splits, joins and moves.

Each word of a changed sentence is given to one sentence of the other version at most. So a dropped
sentence can't hide behind its neighbours, though they are about the same things.
"""

import heapq
from functools import cached_property

from prosecheck.rewrite.verify.version import Version, likeness

# A sentence's place in the other version is sought this many sentences from where its neighbours went.
_REACH = 6


class Alignment:
    """One version's half. `spare` holds each sentence's stems that no counterpart accounts for."""

    other: "Alignment"

    def __init__(self, version: Version) -> None:
        self.version = version
        self.spare: list[set[str]] = [set() for _ in version.sentences]
        self.links: list[list[int]] = [[] for _ in version.sentences]
        for number in version.changed:
            self.spare[number] = set(version.stems[number])

    def link(self, number: int, found: int) -> None:
        shared = self.spare[number] & self.other.spare[found]
        for side, one, another in ((self, number, found), (self.other, found, number)):
            side.spare[one] -= shared
            side.links[one].append(another)

    @cached_property
    def places(self) -> dict[int, list[int]]:
        """For each changed sentence, the changed ones that stand where its neighbours went."""
        count, end = len(self.links), len(self.other.links)
        after, before = [-1] * count, [end] * count
        for number in range(1, count):
            after[number] = max(self.links[number - 1], default=after[number - 1])
        for number in reversed(range(count - 1)):
            before[number] = min(self.links[number + 1], default=before[number + 1])
        places = {}
        for number in self.version.changed:
            low, high = after[number], before[number]
            reach = _REACH if 0 <= high - low <= 2 * _REACH else 1  # Else a neighbour has moved.
            near = {*range(low, low + reach + 1), *range(high - reach, high + 1)}
            inside = (n for n in sorted(near) if 0 <= n < end and (reach == 1 or low <= n <= high))
            places[number] = [n for n in inside if not self.other.version.is_unchanged(n)]
        return places


def align(old: Version, new: Version) -> tuple[Alignment, Alignment]:
    ours, theirs = Alignment(old), Alignment(new)
    ours.other, theirs.other = theirs, ours
    for number in range(len(old.sentences)):
        if old.is_unchanged(number) and (found := old.twin(number)) is not None:
            ours.link(number, found)
    anywhere = {(n, f) for n in old.changed for f in new.resembling(old.stems[n], old.expected(n))}
    anywhere |= {(f, n) for n in new.changed for f in old.resembling(new.stems[n], new.expected(n))}
    _link_best_first(ours, anywhere, in_place=False)
    nearby = {(n, f) for n, place in ours.places.items() for f in place}
    nearby |= {(f, n) for n, place in theirs.places.items() for f in place}
    _link_best_first(ours, nearby, in_place=True)
    return ours, theirs


def _link_best_first(ours: Alignment, pairs: set[tuple[int, int]], in_place: bool) -> None:
    def strength(number: int, found: int) -> float:
        """0 where the words in common may be chance, which takes more of them far from home."""
        stems, rivals = ours.version.stems[number], ours.other.version.stems[found]
        shared = len(ours.spare[number] & ours.other.spare[found])
        shorter = min(len(stems), len(rivals))
        is_moved = shared >= max(3, 0.45 * shorter) or (shared >= 2 and likeness(stems, rivals) >= 0.55)
        return shared * (1 + 2 * likeness(stems, rivals)) if in_place or is_moved else 0

    queue = sorted((-strength(*pair), *pair) for pair in pairs)
    while queue and queue[0][0]:
        promised, number, found = heapq.heappop(queue)
        if (now := -strength(number, found)) == promised:
            ours.link(number, found)
        else:
            heapq.heappush(queue, (now, number, found))
