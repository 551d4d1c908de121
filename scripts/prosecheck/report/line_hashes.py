"""The fingerprint by which GitHub's code scanning knows a line.

It must be GitHub's own, since the action that uploads a file warns about each one that differs.
"""

import os
import re
from array import array
from collections import Counter
from collections.abc import Collection
from functools import reduce

_WINDOW, _FACTOR, _END = 100, 37, "\uffff"


def line_hashes(path: str, wanted: Collection[int]) -> dict[int, str]:
    """By line number. Each covers 100 UTF-16 units from the line's start, less spaces and tabs."""
    if not (wanted and os.path.isfile(path)):
        return {}
    try:
        with open(path, encoding="utf-8", errors="replace") as stream:
            text = re.sub("[ \t]", "", stream.read()) + _END + "\0" * _WINDOW
    except OSError:
        return {}
    seen: Counter[bytes] = Counter()
    hashes = {}
    for number, line in enumerate(re.finditer("(?m)^", text), 1):
        window = text[line.start() : line.start() + _WINDOW].encode("utf-16")[2 : 2 + 2 * _WINDOW]
        seen[window] += 1
        if number in wanted:
            value = reduce(lambda total, unit: (total * _FACTOR + unit) % 2**64, array("H", window), 0)
            hashes[number] = f"{value:x}:{seen[window]}"
    return hashes
