"""Syllables by rule, with the CMU Pronouncing Dictionary's exceptions."""

import re
import unicodedata
from functools import lru_cache

from prosecheck.language.table import Table

_EXCEPTIONS = Table("syllables.tsv")
_VOWELS = re.compile(r"[aeiouy]+")
_SILENT = re.compile(
    r"(?:[^aeiouyl]|[aeiouyl]l|[gq]u)e$|(?:[^aeiouytdl]|[aeiouyl]l|[gq]u)ed$"
    r"|(?:[^aeiouyscgxzhl]|[aeiouyl]l|th|[gq]u)es$|[aeiouy][^aeiouy]e(?:ly|ment|ful|less|ness)"
)
_EXTRA = re.compile(r"[^ctsg]i[ao]|[^qg]u[ao]|iu|[aeiouy]ing|i(?:er|est)$|ism$|[^aeiou]n't$|[ct]iat")
_PARTS = re.compile(r"[a-z]+(?:'[a-z]+)?|\d+")


def by_rule(word: str) -> int:
    return max(1, len(_VOWELS.findall(word)) - len(_SILENT.findall(word)) + len(_EXTRA.findall(word)))


@lru_cache(maxsize=100_000)
def syllables(word: str) -> int:
    """Of a lower-case word. A number or a piece of code counts as one."""
    if not word.isascii():
        word = unicodedata.normalize("NFD", word).encode("ascii", "ignore").decode()
    return max(1, sum(int(_EXCEPTIONS[part] or by_rule(part)) for part in _PARTS.findall(word)))
