"""Typed values out of a profile's YAML. A wrong one is an error with its line."""

import math
import re
from collections.abc import Callable
from typing import Any

from prosecheck.voice.profile import Bounds

_YES = frozenset("yes true always often frequent frequently usually high heavy".split())
_NO = frozenset("no false never none avoid".split())
_EITHER = frozenset(
    """sometimes occasional occasionally rare rarely seldom sparingly minimal limited low moderate medium
    mixed optional allowed selective when-appropriate""".split()
)
_NUMBERS = r"(\d+(?:\.\d+)?)(?:\s*(?:-|–|to)\s*(\d+(?:\.\d+)?))?(?: words| sentences)?"

Failure = Callable[[tuple[str, ...], str], None]  # Given the key, and what was expected there.


class Fields:
    """A key is written with dots. Each reader gives None, or nothing, for a key that is absent."""

    def __init__(self, data: dict[Any, Any], fail: Failure) -> None:
        self.data = data
        self._fail = fail

    def get(self, key: str) -> Any:
        section, _, name = key.rpartition(".")
        return (self.section(section) if section else self.data).get(name)

    def section(self, key: str) -> dict[Any, Any]:
        value = self.get(key)
        self.expect(key, isinstance(value, dict | None), "lines of the form `key: value` below it")
        return value or {}

    def expect(self, key: str, holds: bool, expected: str) -> None:
        if not holds:
            self._fail(tuple(key.split(".")), f"expected {expected}")

    def text(self, key: str) -> str:
        value = self.get(key)
        self.expect(key, not isinstance(value, dict | list), "text")
        return "" if value is None else " ".join(str(value).split())

    def number(self, key: str, highest: float = math.inf, lowest: float = 0) -> float | None:
        value = self.get(key)
        if value is None:
            return None
        if isinstance(value, str) and re.fullmatch(r"\d+(\.\d+)?%", value) and highest > 1:
            value = float(value[:-1])
        limits = f"from {lowest:g} to {highest:g}" if highest < math.inf else f"of {lowest:g} or more"
        self.expect(key, is_number(value) and lowest <= value <= highest, f"a number {limits}")
        return float(value)

    def habit(self, key: str) -> bool | None:
        """None also for a habit that the writer has only at times."""
        value = self.get(key)
        if value is None:
            return None
        word = str(value).lower()
        self.expect(key, word in _YES | _NO | _EITHER, "true, false or sometimes")
        return None if word in _EITHER else word in _YES

    def bounds(self, key: str, named: dict[str, Bounds]) -> Bounds | None:
        """From a number, a range or one of the `named` words. Other words describe, and are the model's."""
        value = self.get(key)
        if isinstance(value, str):
            if not (match := re.fullmatch(_NUMBERS, value.strip())):
                return named.get(value.strip().lower())
            value = [float(match[1]), float(match[2] or match[1])]
        if value is None:
            return None
        pair = value if isinstance(value, list) else [value, value]
        is_range = len(pair) == 2 and all(map(is_number, pair)) and 0 < pair[0] <= pair[1]
        self.expect(key, is_range, f"{', '.join(named)}, a number, or a range such as 15-20")
        return float(pair[0]), float(pair[1])

    def phrases(self, *keys: str) -> list[str]:
        """The phrases of several lists, each of which may be divided under headings."""
        return list(dict.fromkeys(text for key in keys for text in self._phrases(key, self.get(key))))

    def _phrases(self, key: str, value: Any) -> list[str]:
        if isinstance(value, dict | list):
            items = value.values() if isinstance(value, dict) else value
            return [text for item in items for text in self._phrases(key, item)]
        self.expect(
            key, isinstance(value, str | None), "a list of phrases; put quotes around a number, yes or no"
        )
        return [" ".join(value.split())] if value and value.strip() else []


def is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e9
