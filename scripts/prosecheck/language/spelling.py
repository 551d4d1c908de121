"""Which words exist, in any country's spelling, and which word a near miss was meant to be."""

import os
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from prosecheck.language.table import DATA_FOLDER, Table
from prosecheck.language.words import FUNCTION_WORDS, per_million

COMMONEST, COMMON, FAMILIAR = 0, 1, 2
_RARE = Table("dictionary-rare.tsv")
_LETTERS, _VOWELS = "abcdefghijklmnopqrstuvwxyz", "aeiou"
_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_NEIGHBOURS = {
    key: row[max(0, at - 1) : at + 2] + _VOWELS * (key in _VOWELS)
    for row in _ROWS
    for at, key in enumerate(row)
}
_LONGEST = 24
_PREFIXES = tuple(
    "anti auto bi co de dis hyper in inter meta micro mid mis mono multi non out over post pre re semi sub"
    " super un under up".split()
)
_SUFFIXES = "s es ed ing er ers or ors able ables ly ness less ful ish y ize ized ise ised ify ity".split()
_GLUE = frozenset("the and that with which of or for from this".split())
_RUN_TOGETHER = {
    pair.replace("-", ""): pair.replace("-", " ")
    for pair in """a-lot a-bit a-few as-well at-least at-all each-other even-though in-case in-fact in-front
    in-spite no-one of-course thank-you up-to every-time""".split()
}


class Guess(NamedTuple):
    """`is_sure` where the two differ as only a slip does, so that the word is nobody's jargon."""

    words: tuple[str, ...]
    is_sure: bool


@cache
def common_words() -> dict[str, int]:
    """The words that a slip may be aiming at, each with how common it is."""
    with open(os.path.join(DATA_FOLDER, "dictionary-common.txt"), encoding="utf-8") as stream:
        bands = stream.read().split("\n\n")
    found: dict[str, int] = {}
    for band, text in enumerate(bands):
        found.update(dict.fromkeys(text.split(), band))
    return found


def is_known(word: str) -> bool:
    return word in common_words() or bool(_RARE[word])


def bases(word: str) -> Iterator[str]:
    """What the word would be without each ending that it may have."""
    for suffix in _SUFFIXES:
        if word.endswith(suffix) and len(base := word[: -len(suffix)]) > 2:
            yield base
            if suffix[0] in "aeioy":
                yield base + "e"
                if base[-1] == base[-2]:
                    yield base[:-1]
            if base[-1] == "i":
                yield base[:-1] + "y"


@lru_cache(maxsize=50_000)
def meant(word: str) -> Guess | None:
    """None for a word that exists, and for one too far from any to be told from a name or a coinage."""
    if not (1 < len(word) <= _LONGEST and word.isascii() and word.replace("'", "").isalpha()):
        return None
    if word in _RUN_TOGETHER:
        return None if word in common_words() else Guess((_RUN_TOGETHER[word],), True)
    if is_known(word):
        return None
    if shortened := _with_apostrophe(word):
        return Guess((shortened,), True)
    if "'" in word:
        return None
    # Short strings are close to many words by chance, and are often abbreviations.
    band = COMMONEST if len(word) < 5 else COMMON if len(word) < 7 else FAMILIAR
    if len(word) > 4 and (found := _likeliest(_doublings(word), band)):
        return Guess(found, len(word) > 5)
    if _has_prefix(word):
        return None
    if found := _likeliest(_swaps(word), band):
        is_grammar = len(word) > 2 and found[0] in FUNCTION_WORDS and per_million(found[0]) > 1000
        if is_grammar or len(word) > 3:
            return Guess(found, len(word) > 5 or is_grammar)
    if len(word) < 5:
        return _short_guess(word)
    if len(word) > 6 and not _is_compound(word) and (found := _likeliest(_misheard(word), band)):
        return Guess(found, len(word) > 7)
    found = _split(word) or (() if _is_coined(word) else _likeliest(one_key_off(word), band))
    return Guess(found, False) if found else None


def _short_guess(word: str) -> Guess | None:
    """With no vowel it is an abbreviation, and with a final "s" it may be the plural of one."""
    if not re.search("[aeiou]", word) or (len(word) > 3 and word[-1] == "s" and is_known(word[:-1])):
        return None
    near = (other for other in (*one_key_off(word), *_swaps(word)) if len(other) > 1)
    found = tuple(other for other in _likeliest(near, COMMONEST) if per_million(other) > 300)
    return Guess(found, False) if found else None


def _likeliest(candidates: Iterator[str], band: int) -> tuple[str, ...]:
    common = common_words()
    found = [word for word in common.keys() & candidates if common[word] <= band]
    found.sort(key=lambda word: (-per_million(word), common[word], word))
    return tuple(word for word in found[:3] if per_million(word) >= per_million(found[0]) / 20)


def _with_apostrophe(word: str) -> str:
    match = re.fullmatch(r"(\w{2,}n)(t)|(\w{3,})(re|ve|ll)|(that|there|what)(s)", word.replace("'", ""))
    mended = "'".join(filter(None, match.groups())) if match else ""
    return mended if mended != word and (mended in common_words() or mended.endswith("'s")) else ""


def _doublings(word: str, again: bool = True) -> Iterator[str]:
    """One letter doubled or undoubled, and in a long word two: "occured", "tommorow"."""
    for at in range(1, len(word)):
        changed = word[:at] + word[at + 1 :] if word[at] == word[at - 1] else word[: at + 1] + word[at:]
        yield changed
        if again and len(word) > 7 and word[at] in "cdflmnprst":
            yield from _doublings(changed, again=False)


def _swaps(word: str) -> Iterator[str]:
    for at in range(len(word) - 1):
        yield word[:at] + word[at + 1] + word[at] + word[at + 2 :]


def _misheard(word: str) -> Iterator[str]:
    """An inner vowel wrong, missing or added: "seperate", "arguement"."""
    for at in range(2, len(word) - 2):
        for vowel in _VOWELS:
            yield word[:at] + vowel + word[at:]
            if word[at] in _VOWELS:
                yield word[:at] + vowel + word[at + 1 :]
        if word[at] in _VOWELS:
            yield word[:at] + word[at + 1 :]


def one_key_off(word: str) -> Iterator[str]:
    """People seldom miss a word's first letter, and the names of programs often differ by just that."""
    for at in range(1, len(word) + 1):
        start, rest = word[:at], word[at:]
        yield start + rest[1:]
        for letter in _LETTERS:
            yield start + letter + rest
        # A short word becomes another too easily, so only a neighbouring key or another vowel counts.
        for letter in _LETTERS if len(word) > 6 else _NEIGHBOURS.get(rest[:1], ""):
            yield start + letter + rest[1:]


def _split(word: str) -> tuple[str, ...]:
    """Two words with no space, as in "ofthe"."""
    common = common_words()
    halves = ((word[:at], word[at:]) for at in range(2, len(word) - 1))
    return tuple(
        " ".join(pair)
        for pair in halves
        if all(common.get(half) == COMMONEST for half in pair) and not _GLUE.isdisjoint(pair)
    )[:1]


def _has_prefix(word: str) -> bool:
    rests = (word[len(prefix) :] for prefix in _PREFIXES if word.startswith(prefix))
    return any(len(rest) > 3 and common_words().get(rest, FAMILIAR) < FAMILIAR for rest in rests)


def _is_compound(word: str) -> bool:
    """Of two common words too long to be there by chance: "blocklist" is no slip for "blacklist"."""
    common = common_words()
    halves = ((word[:at], word[at:]) for at in range(4, len(word) - 3))
    return any(all(common.get(half, 3) <= COMMONEST for half in pair) for pair in halves)


def _is_coined(word: str) -> bool:
    """Made from words in the usual ways: "greppable", "unmerged", "codepath"."""
    common = common_words()
    if any(is_known(base) or _has_prefix(base) for base in bases(word)):
        return True
    halves = ((word[:at], word[at:]) for at in range(3, len(word) - 2))
    return any(
        all(common.get(half, 3) <= (FAMILIAR if len(half) > 3 else COMMON) for half in pair)
        for pair in halves
    )
