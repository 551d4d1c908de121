"""Counts as a message says them."""

from collections.abc import Sequence

_TIMES = ("once", "twice", *(f"{n} times" for n in "three four five six seven eight nine".split()))


def times(count: int) -> str:
    return _TIMES[count - 1] if count <= len(_TIMES) else f"{count} times"


def joined(items: Sequence[str]) -> str:
    return " and ".join(items) if len(items) < 3 else f"{', '.join(items[:-1])}, and {items[-1]}"


def quoted(word: str) -> str:
    return f'"I{word[1:]}"' if word.partition("'")[0] == "i" else f'"{word}"'


def tally(counts: Sequence[tuple[str, int]]) -> str:
    if all(count == 1 for _, count in counts):
        return joined([quoted(word) for word, _ in counts])
    return joined([f"{quoted(word)} {times(count)}" for word, count in counts])
