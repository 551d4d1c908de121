"""Word tables that cost next to nothing to open."""

import os
from bisect import bisect_left

DATA_FOLDER = os.path.join(os.path.dirname(__file__), "data")


class Table(dict[str, str]):
    """A sorted file of `key<TAB>value` lines. `table[key]` is "" for a key that it lacks.

    Building a dict of every line would cost the hook more than all its look-ups do,
    so lines are found by bisection and remembered.
    """

    def __init__(self, name: str) -> None:
        super().__init__()
        self._path = os.path.join(DATA_FOLDER, name)
        self._lines: list[bytes] = []

    def __missing__(self, key: str) -> str:
        if not self._lines:
            with open(self._path, "rb") as stream:
                self._lines = stream.read().splitlines()
        prefix = key.encode("utf-8", "replace") + b"\t"
        index = bisect_left(self._lines, prefix)
        line = self._lines[index] if index < len(self._lines) else b""
        value = line[len(prefix) :].decode() if line.startswith(prefix) else ""
        if len(self) < 200_000:
            self[key] = value
        return value
