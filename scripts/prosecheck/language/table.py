"""Word tables that cost next to nothing to open."""

import os
from bisect import bisect_left

DATA_FOLDER = os.path.join(os.path.dirname(__file__), "data")
_PAGE = 1024
_BYTES_A_LOOK_UP = 400  # Read whole in about the time that one look-up takes.


class Table(dict[str, str]):
    """A sorted file of `key<TAB>value` lines. `table[key]` is "" for a key that it lacks.

    Building a dict of every line would cost the hook more than all its look-ups do,
    so a line is sought in one page, found by bisection, and remembered.
    """

    def __init__(self, name: str, separator: bytes = b"\t") -> None:
        super().__init__()
        self._path = os.path.join(DATA_FOLDER, name)
        self._separator = separator
        self._text = b""
        self._openings: list[bytes] = []
        self._whole: dict[str, str] = {}

    def values_of(self, keys: set[str]) -> list[str]:
        """The values of those keys that it has. After many look-ups, reading every line is cheaper."""
        if not self._whole and len(self) * _BYTES_A_LOOK_UP > len(self._text):
            fields = (
                self._text.replace(b"\r", b"").strip().replace(self._separator, b"\n").decode().split("\n")
            )
            self._whole = dict(zip(fields[::2], fields[1::2], strict=True))
        if self._whole:
            return list(filter(None, map(self._whole.get, keys)))
        return list(filter(None, map(self.__getitem__, keys)))

    def _open(self) -> None:
        with open(self._path, "rb") as stream:
            text = b"\n" + stream.read()
        starts = [text.rfind(b"\n", 0, place + 1) for place in range(0, len(text) - 1, _PAGE)]
        self._openings = [text[start : text.find(b"\n", start + 1)] for start in starts]
        self._text = text

    def __missing__(self, key: str) -> str:
        if not self._text:
            self._open()
        text, prefix = self._text, b"\n" + key.encode("utf-8", "replace") + self._separator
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
