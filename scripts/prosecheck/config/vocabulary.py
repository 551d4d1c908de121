"""The words that a team has taught its other spelling checkers, read where they lie."""

import os
import re
from collections.abc import Iterator
from functools import lru_cache
from glob import escape, glob
from typing import NamedTuple

from prosecheck.config import places
from prosecheck.config.lists import read_text
from prosecheck.core.errors import ConfigError
from prosecheck.files import cache
from prosecheck.language.words import STRAIGHT

_VALE_SETTINGS = (".vale.ini", "_vale.ini", "vale.ini")
_VALE_LISTS = (
    "config/vocabularies/*/accept.txt",
    "Vocab/*/accept.txt",
    "config/ignore/**/*.txt",
    "config/dictionaries/*.dic",
)


class Vocabulary(NamedTuple):
    words: frozenset[str]  # In lower case.
    expressions: tuple[str, ...]


def vocabularies(folder: str, named: tuple[str, ...]) -> list[Vocabulary]:
    """Those that apply to the pages of a folder. `named` are the globs of the setting."""
    project = places.project_level(folder)
    paths = [path for own in (places.global_folder(), *project.folders) for path in _matching(own, "*.dic")]
    for pattern in named:
        paths += _matching(project.root or folder, os.path.expanduser(pattern))
    if styles := _vale_styles(folder):
        paths += [path for pattern in _VALE_LISTS for path in _matching(styles, pattern)]
    return [_read(path, cache.stamp([path])) for path in paths]


def _matching(folder: str, pattern: str) -> Iterator[str]:
    return filter(os.path.isfile, sorted(glob(os.path.join(escape(folder), pattern), recursive=True)))


def _vale_styles(folder: str) -> str | None:
    found = filter(None, (places.nearest(folder, name, os.path.isfile) for name in _VALE_SETTINGS))
    settings = max(found, key=lambda path: len(os.path.dirname(path)), default=None)
    line = settings and re.search(r"(?m)^\s*StylesPath\s*[=:]\s*[\"']?([^\"'#;\n]+)", _text(settings))
    return os.path.join(os.path.dirname(settings), line[1].strip()) if settings and line else None


def _text(path: str) -> str:
    """A fault in another tool's file is no reason to stop a check."""
    try:
        return read_text(path)
    except ConfigError:
        return ""


@lru_cache(maxsize=32)
def _read(path: str, stamp: object) -> Vocabulary:
    """A line of Hunspell's is `word/FLAGS`, and one of Vale's accept.txt is a regular expression."""
    lines = [line.strip() for line in _text(path).translate(STRAIGHT).splitlines() if line[:1] != "#"]
    is_vale = os.path.basename(path) == "accept.txt"
    expressions = dict.fromkeys(line for line in lines if is_vale and re.search(r"[\\\[(?*+|]", line))
    # A leading * marks a word that Hunspell is to refuse.
    plain = (line.partition("/")[0] for line in lines if line not in expressions and line[:1] != "*")
    return Vocabulary(frozenset(re.findall(r"[\w']+", " ".join(plain).lower())), tuple(expressions))
