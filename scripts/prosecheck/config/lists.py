"""The stoplist and the wordlist: plain lines, never patterns."""

import os
import re
from collections.abc import Iterator

from prosecheck.catalog.phrases import build_index
from prosecheck.config import places
from prosecheck.config.model import REMOVE, STOPLIST_TOKEN
from prosecheck.core.errors import ConfigError, InputError
from prosecheck.files.lines_file import editing_lines
from prosecheck.files.text import read_settings
from prosecheck.language.inflect import BASE, THIRD, forms
from prosecheck.language.words import FUNCTION_WORDS, lowercase

_PLAIN = str.maketrans("‘’“”‐‑", "''\"\"--", "\u00ad\u200b\ufeff")


def read_text(path: str) -> str:
    try:
        return read_settings(path)
    except InputError as error:
        raise ConfigError(path, None, error.reason) from None


def entries(path: str) -> Iterator[tuple[int, str]]:
    """Numbered lines without their comments. The # of "C#" starts none."""
    text = read_text(path).translate(_PLAIN)
    for number, line in enumerate(text.split("\n"), 1):
        if entry := " ".join(re.split(r"(?:^|\s)#", line)[0].split()):
            yield number, entry


def read_stoplists(paths: list[str]) -> tuple[list[tuple[str, tuple[str, ...]]], dict[str, str]]:
    """Each entry with its replacements, and the index that finds them. A later file's advice wins."""
    found: dict[str, tuple[str, tuple[str, ...]]] = {}
    for path in paths:
        for number, line in entries(path):
            phrase, *rest = (part.strip() for part in re.split(r"-+>|→|[–—]>", line, maxsplit=1))
            if not phrase:
                raise ConfigError(path, number, "expected a word or a phrase before ->")
            advice = rest[0] if rest else ""
            is_removal = re.fullmatch(r"\((?:remove|delete|omit|cut)\b[^()]*\)", advice, re.IGNORECASE)
            use = (REMOVE,) if is_removal else tuple(filter(None, map(str.strip, advice.split(","))))
            if use or phrase.lower() not in found:
                found[phrase.lower()] = (phrase, use)
    stoplist = list(found.values())
    spelled = (
        (tokens, number, form)
        for number, (phrase, _) in enumerate(stoplist)
        for tokens, form in _inflections(STOPLIST_TOKEN.findall(lowercase(phrase)))
    )
    return stoplist, build_index(spelled)


def _inflections(tokens: list[str]) -> Iterator[tuple[list[str], str]]:
    """A phrase inflects at its verb ("circle back") or at its noun ("deep dive")."""
    yield tokens, BASE
    for place in {0, len(tokens) - 1}:
        word = tokens[place]
        if word.isalpha() and len(word) > 2 and word not in FUNCTION_WORDS:
            for spelling, form in forms(word).items():
                if spelling != word and spelling not in FUNCTION_WORDS:
                    yield [*tokens[:place], spelling, *tokens[place + 1 :]], form


def read_wordlists(paths: list[str]) -> dict[str, list[str]]:
    """The house spellings, by their lower-case form. One file may allow two; a later file overrules."""
    terms: dict[str, list[str]] = {}
    for path in paths:
        own: dict[str, list[str]] = {}
        for _, term in entries(path):
            own.setdefault(lowercase(term), []).append(term)
        terms |= own
    return terms


def allow_words(place: str, words: list[str], *, undo: bool = False) -> str:
    """Put words on the wordlist of a file's project, or take them off again. Returns the list's path."""
    root = places.project_root(place)
    usual = os.path.join(root, places.PROJECT_FOLDER, "wordlist.txt")
    path = places.project_level(os.path.dirname(os.path.abspath(place))).find("wordlist.txt") or usual
    with editing_lines(path) as lines:
        new = [word for word in dict.fromkeys(words) if word not in lines]
        lines[:] = [line for line in lines if line not in words] if undo else lines + new
    return path


def index_terms(terms: dict[str, list[str]]) -> dict[str, str]:
    def spelled() -> Iterator[tuple[list[str], int, str]]:
        for number, (term, spellings) in enumerate(terms.items()):
            yield STOPLIST_TOKEN.findall(term), number, BASE
            # Only a coined word has a safe plural: "ConfigMap" gives "ConfigMaps", but "IT" not "its".
            if re.search(r"[a-z][A-Z][a-z]*[a-rt-z]$", spellings[0]) and term + "s" not in terms:
                yield STOPLIST_TOKEN.findall(term + "s"), number, THIRD

    return build_index(spelled())
