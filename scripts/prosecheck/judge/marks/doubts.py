"""Whether new delimiters are surely a mark. What may be the writer's text stays, and is asked about."""

import re
from bisect import bisect_left
from collections import Counter
from functools import cached_property

from prosecheck.judge.marks.inherited import Comparison
from prosecheck.judge.marks.syntax import TO_DO, Pair

_LABEL_LINE = re.compile(r":[ \t]*\S[^\r\n]*(?:(?<![.?!])\r?\n[a-z][^\r\n]*)*")
_ADDRESS = re.compile(r"\([^()\n]{0,300}(?:\w\.[a-z]{2,4}\b|\w/\w)[^()\n]{0,300}\)")
_LABEL = re.compile(r"\[[\w.:/-]{1,60}\]")
_KEY = r"\[(?i:ctrl|alt|shift|cmd|enter|return|esc|tab|space|f\d\d?)\]"
_SIGN = re.compile(
    rf"{_KEY}|\[[^\W\d_][\w-]{{0,30}} [\w-]{{1,30}}=[^\]]*\]|\[/\w+\]|\[[\w -]{{1,40}}::[^\]]*\]"
)


class Doubts:
    def __init__(self, comparison: Comparison, old_strikes: list[Pair]) -> None:
        self._comparison, self._old_strikes = comparison, old_strikes
        self._text = comparison.new.text

    def whole(self, pair: Pair) -> Pair:
        """With the words after the colon in `[TODO]: expand`, or with the label in `[a map][m]`."""
        if (label := _LABEL.match(self._text, pair.end)) and self.may_be_text(pair, pair):
            return Pair(pair.start, label.end())
        before = self._text[max(0, pair.start - 12) : pair.start].rpartition("\n")[2]
        if before.strip(" \t>-*+") or not (rest := _LABEL_LINE.match(self._text, pair.end)):
            return pair
        line = Pair(pair.end, pair.end + len(rest[0].rstrip()))
        words, origin = self._comparison.new_words.within(line), self._comparison.origin
        is_the_drafts = words and 2 * sum(origin[index] >= 0 for index in words) > len(words)
        return pair if is_the_drafts or "~~" in rest[0] else Pair(pair.start, line.end)

    def may_be_text(self, pair: Pair, whole: Pair) -> bool:
        """A link that is not quite one, a speaker's label, a key, or the draft's own bracket in new words."""
        text, (start, end) = self._text, pair
        if TO_DO.match(text, start + 1):
            return False
        if whole != pair:
            return True
        if text[end - 2] in "?!":
            return False
        return bool(
            _ADDRESS.match(text, end)
            or _LABEL.match(text, end)
            or (text[start - 1 : start] == "!" and not text[start - 2 : start - 1].strip())
            or _SIGN.fullmatch(text, start, end)
            or (text[start - 1 : start] == "+" and text[start - 2 : start - 1] == "]")
            or self._replaces(pair, self._lost_brackets)
        )

    def sort_strikes(self, strikes: list[Pair], comments: list[Pair]) -> tuple[list[Pair], list[Pair]]:
        """The cuts, and the strikes in doubt. The rest are the draft's own, with new words in them.

        A cut strikes what the draft showed. Words typed between tildes may be meant to show as struck.
        """
        new, edited = self._comparison.new_words, self._comparison.edited_strikes
        if not strikes and not edited:
            return [], []
        unsaid = {index for comment in comments for index in new.within(comment)}
        struck = {index for strike in strikes for index in new.within(strike)} | unsaid
        # A passage that was moved and then struck has no place in the draft, but its words are missed.
        missed = Counter(self._comparison.old_words.words) - Counter(
            word for index, word in enumerate(new.words) if index not in struck
        )
        cuts: list[Pair] = []
        doubtful = [strike for strike in edited if any(map(self._was_shown, new.within(strike)))]
        for strike in strikes:
            words = [index for index in new.within(strike) if index not in unsaid]
            shown = sum(map(self._was_shown, words))
            if self._replaces(strike, self._lost_strikes):
                doubtful += [strike] * bool(shown)
                continue
            known = max(shown, sum(missed[new.words[index]] > 0 for index in words))
            is_cut = 2 * known >= len(words) or shown >= 4 or self._splits_a_word(strike)
            (cuts if is_cut else doubtful).append(strike)
        return cuts, doubtful

    def _splits_a_word(self, strike: Pair) -> bool:
        text, (start, end) = self._text, strike
        return any(
            len(pair) == 2 and pair.isalnum()
            for pair in (text[start - 1 : start] + text[start + 2], text[end - 3] + text[end : end + 1])
        )

    def _was_shown(self, index: int) -> bool:
        return (old := self._comparison.origin[index]) >= 0 and old not in self._struck_words

    @cached_property
    def _struck_words(self) -> set[int]:
        return {index for pair in self._old_strikes for index in self._comparison.old_words.within(pair)}

    @cached_property
    def _lost_strikes(self) -> list[int]:
        return [pair.start for pair in self._old_strikes if pair.start not in self._comparison.found_strikes]

    @cached_property
    def _lost_brackets(self) -> list[int]:
        old = self._comparison.old
        return [p.start for p in old.pairs if p not in old.markdown and not self._comparison.is_found(p)]

    def _replaces(self, pair: Pair, lost: list[int]) -> bool:
        """Whether it stands between the same words as a pair of the draft that the copy no longer has."""
        if not lost:
            return False
        old, origin = self._comparison.old_words, self._comparison.origin
        words = self._comparison.new_words.within(pair)
        low = max(origin[max(0, words.start - 8) : words.start], default=-1)
        high = next((index for index in origin[words.stop : words.stop + 8] if index >= 0), -1)
        if (low < 0 and words.start > 8) or (high < 0 and words.stop + 8 < len(origin)):
            return False
        at = bisect_left(lost, old.end_of(low) if low >= 0 else 0)
        return at < len(lost) and (high < 0 or lost[at] < old.starts[high])
