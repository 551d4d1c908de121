"""Tokens, and how common a word is."""

import re
from functools import lru_cache
from itertools import filterfalse

from prosecheck.language.table import Table

# Stands in the prose for inline code, a URL, math or a template tag: one word that no rule reads.
OPAQUE = "\ufffc"

# The quotes and hyphens of the prose that rules see.
STRAIGHT = str.maketrans("‘’‚‛ʼ“”„‟‐‑", "'''''\"\"\"\"--")

TOKEN = re.compile(r"\w+(?:['.\-]\w+|(?<=\d)[,:]\d+)*|[^\w\s]")

FUNCTION_WORDS = frozenset(
    """a about above after again against all also although am an and another any are aren't as at be
    because been before being below between both but by can can't cannot could couldn't did didn't do does
    doesn't doing don't down during each either even every few for from had hadn't has hasn't have haven't
    having he he's her here hers herself him himself his how however i i'd i'll i'm i've if in into is isn't
    it it's its itself just let's many may me might more most much must my myself neither no nor not now of
    off on once one only onto or other our ours out over own same shall she she's should shouldn't since so
    some still such than that that's the their theirs them themselves then there there's these they they're
    this those though through to too under until up upon us very was wasn't we we'll we're we've were weren't
    what when where whether which while who whom whose why will with within without won't would wouldn't yet
    you you'd you'll you're you've your yours yourself""".split()
)

_FREQUENCIES = Table("frequencies.tsv")


def is_word(token: str) -> bool:
    return token[0].isalnum() or token[0] in "_\ufffc"


_ASCII_MARKS = frozenset(filterfalse(is_word, map(chr, range(128))))


def is_plain(text: str) -> bool:
    """Whether it is ASCII but for the marks of code, so that no search for other characters is due."""
    return text.isascii() or text.replace(OPAQUE, "").isascii()


def punctuation_in(text: str) -> frozenset[str]:
    """At least those of the text's tokens that are no words."""
    return _ASCII_MARKS if is_plain(text) else frozenset(filterfalse(is_word, set(text)))


def lowercase(text: str) -> str:
    """Lower case of the same length, so that positions carry over."""
    lowered = text.lower()
    return lowered if len(lowered) == len(text) else text.replace("İ", "I").lower()


@lru_cache(maxsize=50_000)
def per_million(word: str) -> float:
    """How often a lower-case word occurs in ordinary English; 0 for a rare one."""
    return float(_FREQUENCIES[word] or 0)


def looks_english(words: list[str]) -> bool:
    """False only on evidence: a terse list has few function words, but its words are English."""
    # Runs of words, since every nth word of a text that repeats a pattern may be the same one.
    starts = range(0, len(words), 10 * (len(words) // 600 + 1))
    alphabetic = [word for start in starts for word in words[start : start + 10] if word.isalpha()]
    if not alphabetic:
        return True
    letters = "".join(alphabetic)
    if not letters.isascii() and sum(letter > "\u024f" for letter in letters) > len(letters) / 2:
        return False
    if len(alphabetic) < 8:
        return True
    # One- and two-letter words are shared by too many languages to say anything.
    telling = [word for word in alphabetic if len(word) > 2] or alphabetic
    grammar = sum(word in FUNCTION_WORDS for word in telling) / len(telling)
    return grammar >= 0.12 or sum(per_million(word) >= 3 for word in telling) / len(telling) >= 0.4
