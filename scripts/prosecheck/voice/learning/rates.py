"""How a writer's use of a word or a phrase compares with ordinary English."""

import math
from collections.abc import Iterator

from prosecheck.language.table import Table
from prosecheck.language.words import per_million

LONGEST_PHRASE = 4
RAREST_LISTED = 12  # Per million words: `phrases.tsv` leaves out what is rarer.
TIMES_ORDINARY = 15
_PHRASE_RATES = Table("phrases.tsv")


def phrases_in(tokens: list[str]) -> Iterator[tuple[int, str]]:
    """Each run of two words or more that no mark interrupts, with its place."""
    is_plain = [token.replace("'", "").isalpha() for token in tokens]
    for start in range(len(tokens) - 1):
        for end in range(start + 2, min(start + LONGEST_PHRASE, len(tokens)) + 1):
            if not (is_plain[start] and is_plain[end - 1]):
                break
            yield start, " ".join(tokens[start:end])


def ordinary_rate(phrase: str) -> float:
    return float(_PHRASE_RATES[phrase] or 0) if " " in phrase else per_million(phrase)


def ranked(uses: dict[str, list[int]], words: int, spread: int, times: float) -> list[str]:
    """Those far commoner than in ordinary English. Turning up in many samples counts for most."""
    scores = {}
    for phrase, samples in uses.items():
        is_recurrent = len(samples) >= (2 if phrase.count(" ") >= 2 and spread > 1 else 3)
        if is_recurrent and len(set(samples)) >= spread:
            ratio = 1e6 * len(samples) / words / max(ordinary_rate(phrase), RAREST_LISTED / 2)
            if ratio >= times:
                scores[phrase] = len(set(samples)) * math.log(len(samples)) * math.log(ratio)
    return sorted(scores, key=lambda phrase: (-scores[phrase], -len(phrase), phrase))
