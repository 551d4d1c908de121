"""Finding the phrases of an index among tokens."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple


class PhraseMatch(NamedTuple):
    first: int
    last: int
    entry: int
    form: str


@lru_cache(maxsize=20_000)
def _by_shape(lines: str) -> dict[tuple[int, int], dict[tuple[str, ...], list[tuple[int, str]]]]:
    """One anchor's phrases by the anchor's place and their length, so that a look-up needs no loop."""
    shapes: dict[tuple[int, int], dict[tuple[str, ...], list[tuple[int, str]]]] = {}
    for line in lines.split("\n"):
        offset, entry, form, *tokens = line.split(" ")
        phrases = shapes.setdefault((int(offset), len(tokens)), {})
        phrases.setdefault(tuple(tokens), []).append((int(entry), form))
    return shapes


def find_phrases(index: dict[str, str], tokens: list[str]) -> Iterator[PhraseMatch]:
    for place, token in enumerate(tokens):
        if token in index:
            for (offset, length), phrases in _by_shape(index[token]).items():
                first = place - offset
                if first >= 0:
                    for entry, form in phrases.get(tuple(tokens[first : first + length]), ()):
                        yield PhraseMatch(first, first + length - 1, entry, form)
