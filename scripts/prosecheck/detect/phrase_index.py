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
def _by_shape(packed: str) -> list[tuple[int, int, str]]:
    """The anchor's place, the length and the lines of each paragraph that `catalog.phrases.pack` wrote."""
    shapes = []
    for paragraph in packed.split("\n\n"):
        offset, length = paragraph[: paragraph.index("\n")].split()
        shapes.append((int(offset), int(length), paragraph + "\n"))
    return shapes


def find_phrases(index: dict[str, str], tokens: list[str]) -> Iterator[PhraseMatch]:
    for place, token in enumerate(tokens):
        if token in index:
            for offset, length, lines in _by_shape(index[token]):
                first = place - offset
                if first < 0:
                    continue
                phrase, at = f"\n{' '.join(tokens[first : first + length])}\t", -1
                while (at := lines.find(phrase, at + 1)) >= 0:
                    entry, form = lines[at + len(phrase) : lines.index("\n", at + 1)].split(" ")
                    yield PhraseMatch(first, first + length - 1, int(entry), form)
