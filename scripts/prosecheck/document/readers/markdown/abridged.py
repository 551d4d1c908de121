"""A text rewritten for the Markdown parser, which can still say where each place was in the source."""

import re
from bisect import bisect_left, bisect_right

# A rule ends any paragraph or list, and no other line can be mistaken for its continuation.
BREAK = "___"
_FENCE = r"`{3,}+(?![^`\n]*+`)|~{3,}"
_CLOSING_FENCE = r"(?m)[ \t>]*+(`++|~++)[ \t\r]*+$"

Change = tuple[int, int, str]


class Abridged:
    def __init__(self, source: str, changes: list[Change]) -> None:
        """The changes are in order and do not overlap."""
        pieces, done, length = [], 0, 0
        self._starts, self._changes = [-1], [(0, 0, 0)]
        for start, end, text in changes:
            pieces += [source[done:start], text]
            self._starts.append(length + start - done)
            length, done = self._starts[-1] + len(text), end
            self._changes.append((length, start, end))
        self.text = "".join(pieces) + source[done:]

    def locate(self, start: int, end: int) -> tuple[int, int]:
        """What was cut at either edge is left outside."""
        first = self._place(start, bisect_right(self._starts, start) - 1)
        return first, max(first, self._place(end, bisect_left(self._starts, end) - 1))

    def _place(self, offset: int, number: int) -> int:
        new_end, start, end = self._changes[number]
        if offset >= new_end:
            return end + offset - new_end
        return start if offset == self._starts[number] else end


def fence_at(text: str, place: int) -> str:
    """The fence that opens code there, or nothing."""
    return match[0] if (match := re.compile(_FENCE).match(text, place)) else ""


def closes_fence(text: str, place: int, fence: str) -> bool:
    return bool((match := re.compile(_CLOSING_FENCE).match(text, place)) and match[1].startswith(fence))
