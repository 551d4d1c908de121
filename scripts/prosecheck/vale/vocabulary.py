"""A Vale vocabulary, in which every line is a regular expression."""

import os
import re

from prosecheck.config.lists import read_text

_MOST_SPELLINGS = 24
_PIECE = re.compile(
    r"(?:\((?:\?:)?(?P<group>[\w |'-]*)\)"
    r"|\[(?P<set>[\w ]+-?|-[\w ]+)\]"
    r"|(?P<one>\\[^\w\s]|[^\\()[\]{}|*+?^$]))"
    r"(?P<optional>\?)?"
)


def lines_of(path: str) -> list[str]:
    if not os.path.lexists(path):
        return []
    lines = map(str.strip, read_text(path).splitlines())
    return [line for line in lines if line and line != "#" and not line.startswith("# ")]


def bounded(entry: str) -> str:
    """`auto.*` is meant for one word, and must not accept the rest of a paragraph."""
    return re.sub(r"(?<!\\)\.(?=[*+])", r"\\S", entry)


def spellings(entry: str) -> list[str]:
    """Each text that an entry such as `[Ww]ebhooks?` accepts; empty where they cannot be listed."""
    if re.fullmatch(r"\w+\+\+", entry):  # Meant as a name, as in C++.
        return [entry]
    found, place = [""], 0
    entry = entry.removeprefix(r"\b").removesuffix(r"\b")
    while place < len(entry):
        piece = _PIECE.match(entry, place)
        if piece is None:
            return []
        if piece["one"]:
            choices = [piece["one"][-1]]
        else:
            choices = list(piece["set"]) if piece["set"] else piece["group"].split("|")
        found = [start + choice for start in found for choice in [""] * bool(piece["optional"]) + choices]
        place = piece.end()
        if len(found) > _MOST_SPELLINGS:
            return []
    # The wordlist recommends the first spelling of a term, and mid-sentence that is the one in lower case.
    return sorted(filter(None, dict.fromkeys(found)), key=lambda text: (text.lower(), not text.islower()))
