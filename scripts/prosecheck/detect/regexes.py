"""Compiling a rule's expression on first use, with a time limit on those that a team wrote."""

import re
from collections.abc import Iterator
from functools import cache
from time import thread_time
from typing import Any

SECONDS_PER_RULE = 0.25
_CHARACTERS_PER_SECOND = 200_000


@cache
def built_in(expression: str) -> re.Pattern[str]:
    return re.compile(expression)


@cache
def _interruptible(expression: str, cased: bool) -> Any:
    import regex  # Unlike `re`, it can give up on a pattern that backtracks.

    return regex.compile(expression, 0 if cased else regex.IGNORECASE)


class TimeBudget:
    """What each added rule may spend on one document. A rule that overspends is dropped and named."""

    def __init__(self, characters: int) -> None:
        self._allowance = SECONDS_PER_RULE + characters / _CHARACTERS_PER_SECOND
        self._spent: dict[str, float] = {}
        self.exhausted: list[str] = []

    def matches(self, rule: str, expression: str, text: str, cased: bool = False) -> Iterator[re.Match[str]]:
        if rule in self.exhausted:
            return
        compiled, began = _interruptible(expression, cased), thread_time()
        try:
            left = max(self._allowance - self._spent.get(rule, 0), 1e-6)
            # Keep the interpreter lock and count CPU time, or a rule would pay for the work of other threads.
            found = list(compiled.finditer(text, timeout=left, concurrent=False))
        except (TimeoutError, MemoryError):
            self.exhausted.append(rule)
            return
        self._spent[rule] = self._spent.get(rule, 0) + thread_time() - began
        yield from found
