"""Word tables that cost next to nothing to open."""

import os
from bisect import bisect_left

DATA_FOLDER = os.path.join(os.path.dirname(__file__), "data")
_PAGE = 1024


class Table(dict[str, str]):
    """A sorted file of `key<TAB>value` lines. `table[key]` is "" for a key that it lacks.

    Building a dict of every line would cost the hook more than all its look-ups do,
    so a line is sought in one page, found by bisection, and remembered.
    """

    def __init__(self, name: str) -> None:
        super().__init__()
        self._path = os.path.join(DATA_FOLDER, name)
        self._text = b""
        self._openings: list[bytes] = []

    def _open(self) -> None:
        with open(self._path, "rb") as stream:
            text = b"\n" + stream.read()
        starts = [text.rfind(b"\n", 0, place + 1) for place in range(0, len(text) - 1, _PAGE)]
        self._openings = [text[start : text.find(b"\n", start + 1)] for start in starts]
        self._text = text

    def __missing__(self, key: str) -> str:
        if not self._text:
            self._open()
        text, prefix = self._text, b"\n" + key.encode("utf-8", "replace") + b"\t"
        page = bisect_left(self._openings, prefix)
        start = text.find(prefix, max(page - 1, 0) * _PAGE, page * _PAGE + len(prefix))
        value = (
            text[start + len(prefix) : text.find(b"\n", start + 1)].decode().rstrip("\r")
            if start >= 0
            else ""
        )
        if len(self) < 200_000:
            self[key] = value
        return value
