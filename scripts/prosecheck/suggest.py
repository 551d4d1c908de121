"""The "did you mean" part of a message."""

from collections.abc import Iterable


def did_you_mean(name: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches

    nearest = get_close_matches(name, list(known), n=1, cutoff=0.55)
    return f"; did you mean {nearest[0]}?" if nearest else ""
