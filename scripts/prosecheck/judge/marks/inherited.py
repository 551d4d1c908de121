"""Which brackets and tildes of the edit copy were already in the draft, and so are no marks."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise

from prosecheck.judge.header import body_start
from prosecheck.judge.marks.diff import align
from prosecheck.judge.marks.syntax import Pair, Syntax

_IGNORED = re.compile(r"[\s>]+")


class Words:
    def __init__(self, text: str) -> None:
        matches = list(re.compile(r"[^\W_]+").finditer(text, body_start(text)))
        self.words = [match[0] for match in matches]
        self.starts = [match.start() for match in matches]

    def within(self, pair: Pair) -> range:
        return range(bisect_left(self.starts, pair.start), bisect_left(self.starts, pair.end))

    def end_of(self, index: int) -> int:
        return self.starts[index] + len(self.words[index])


class Comparison:
    """A delimiter is the draft's if it encloses the same text, or stands by the same word."""

    def __init__(self, draft: str, copy: str, old: Syntax, new: Syntax) -> None:
        self.draft, self.copy, self.old, self.new = draft, copy, old, new
        self._claimed: set[int] = set()  # Delimiters of the draft that have been found in the copy.
        self.found_strikes: set[int] = (
            set()
        )  # Where each of those that the copy still has opens in the draft.
        self.edited_strikes: list[Pair] = []  # In the copy.

    def is_found(self, old: Pair) -> bool:
        return old.start in self._claimed or old.end - 1 in self._claimed

    @cached_property
    def old_words(self) -> Words:
        return Words(self.draft)

    @cached_property
    def new_words(self) -> Words:
        return Words(self.copy)

    @cached_property
    def origin(self) -> list[int]:
        return align(self.old_words.words, self.new_words.words)

    def twin(self, place: int, sign: str, *, looks_ahead: bool) -> int:
        """The same delimiter in the draft, beside the word that this one is beside; else -1."""
        index = bisect_left(self.new_words.starts, place) - (not looks_ahead)
        if not 0 <= index < len(self.origin) or (old := self.origin[index]) < 0:
            return -1
        draft, copy, near = self.draft, self.copy, slice(max(0, place - 40), place + 40)
        if copy[near].count(sign) > self.new.text[near].count(sign):  # A fence beside a cut is not its twin.
            draft, copy = self.old.text, self.new.text
        # Counting from the word tells `[[` apart, and the limit keeps a long run of signs cheap.
        if looks_ahead:
            here, there = self.new_words.starts[index], self.old_words.starts[old]
            low = max(self.old_words.end_of(old - 1) if old else 0, there - 40)
            found = [low + match.start() for match in re.finditer(re.escape(sign), draft[low:there])][::-1]
            nth = copy.count(sign, place + len(sign), min(here, place + 80))
        else:
            here, there = self.new_words.end_of(index), self.old_words.end_of(old)
            high = min([*self.old_words.starts[old + 1 : old + 2], there + 40])
            found = [there + match.start() for match in re.finditer(re.escape(sign), draft[there:high])]
            nth = copy.count(sign, max(here, place - 80), place)
        return found[nth] if nth < len(found) and found[nth] not in self._claimed else -1

    def claim(self, place: int, sign: str, *sides: bool) -> bool:
        for looks_ahead in sides if sign in self._signs else ():
            if (twin := self.twin(place, sign, looks_ahead=looks_ahead)) >= 0:
                self._claimed.add(twin)
                return True
        return False

    @cached_property
    def _signs(self) -> set[str]:
        return {sign for sign in ("[", "]", "~~") if sign in self.draft}

    def same_text(self, old: Iterable[Pair], new: Iterable[Pair], sign: str) -> set[Pair]:
        """The new pairs that repeat old ones. Where there are more than before, their places decide."""
        before, after = defaultdict(list), defaultdict(list)
        for pair in old:
            before[_key(self.draft, pair)].append(pair)
        for pair in new if before else ():
            after[_key(self.copy, pair)].append(pair)
        kept: set[Pair] = set()
        for key, pairs in after.items():
            if len(pairs) > len(before[key]) > 0:
                starts = {pair.start for pair in before[key]}
                pairs.sort(key=lambda pair: not self._stands_at(pair, sign, starts))
            kept.update(pairs[: len(before[key])])
        for key, pairs in before.items():
            if len(after[key]) >= len(pairs):
                self._claimed.update(place for start, end in pairs for place in (start, end - len(sign)))
        return kept

    def _stands_at(self, pair: Pair, sign: str, starts: set[int]) -> bool:
        sides = (True,) if self.new_words.within(pair) else (True, False)
        return any(self.twin(pair.start, sign, looks_ahead=side) in starts for side in sides)

    def _claim_markdown(self, plain: Iterable[Pair]) -> None:
        """An edited link or a ticked box must not pass for a comment that shares a word with it.

        So only a pair that agrees at both ends can be the draft's Markdown, less its address.
        """
        if self.old.markdown:
            unlinked = {
                Pair(self.twin(start, "[", looks_ahead=True), self.twin(end - 1, "]", looks_ahead=False) + 1)
                for start, end in plain
            }
            self._claimed.update(p for start, end in self.old.markdown - unlinked for p in (start, end - 1))

    def new_brackets(self) -> tuple[list[Pair], list[int]]:
        """The writer's pairs, nested ones included, and the writer's brackets that have no partner."""
        old, new = self.old, self.new
        self.same_text(old.markdown, sorted(new.markdown), "[")
        plain = [pair for pair in new.pairs if pair not in new.markdown]
        kept = self.same_text((pair for pair in old.pairs if pair not in old.markdown), plain, "[")
        old_strays, pairs, strays = set(old.strays), [], []
        self._claim_markdown(pair for pair in plain if pair not in kept)
        for pair in plain:
            if pair in kept:
                continue
            has_words = bool(self._signs) and bool(self.new_words.within(pair))
            opens = has_words and self.claim(pair.start, "[", True)
            twin = self.twin(pair.end - 1, "]", looks_ahead=False) if has_words else -1
            if not opens and twin in old_strays:  # A bracket left open has run on to one of the draft's.
                strays.append(pair.start)
            elif not opens and not (has_words and self.claim(pair.end - 1, "]", False)):
                pairs.append(pair)
        spare = Counter(old.text[place] for place in old.strays)
        unknown = []
        for place in new.strays:
            if self.claim(place, new.text[place], True, False):
                spare[new.text[place]] -= 1
            else:
                unknown.append(place)
        counts = Counter(new.text[place] for place in unknown)
        return pairs, strays + [p for p in unknown if counts[new.text[p]] > spare[new.text[p]]]

    def new_tildes(self, tildes: list[int], old_pairs: list[Pair]) -> list[int]:
        neighbours = [Pair(first, second + 2) for first, second in pairwise(tildes)]
        kept = {p for start, end in self.same_text(old_pairs, neighbours, "~~") for p in (start, end - 2)}
        opening, closing = {pair.start for pair in old_pairs}, {end - 2: start for start, end in old_pairs}
        self.found_strikes = opening & self._claimed
        for start, end in neighbours if old_pairs else ():  # Struck in the draft, and edited since.
            if start not in kept and end - 2 not in kept:
                first = self.twin(start, "~~", looks_ahead=True)
                last = self.twin(end - 2, "~~", looks_ahead=False)
                if first in opening or last in closing:
                    kept |= {start, end - 2}
                    self.found_strikes.add(first if first in opening else closing[last])
                    self.edited_strikes.append(Pair(start, end))
        self._claimed.update(opening, closing)
        return [place for place in tildes if place not in kept and not self.claim(place, "~~", True, False)]


def _key(text: str, pair: Pair) -> str:
    """The two ends of the text, whatever its wrapping. The whole would be quadratic on deep nests."""
    if pair.end - pair.start < 400:
        squeezed = _IGNORED.sub("", text[pair.start : pair.end])
    else:
        squeezed = _IGNORED.sub("", text[pair.start : pair.start + 200] + text[pair.end - 200 : pair.end])
    return squeezed if len(squeezed) < 120 else squeezed[:60] + squeezed[-60:]
