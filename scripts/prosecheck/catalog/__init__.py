"""The rules, built in and added. YAML is parsed only when a rule file has changed."""

import os
from functools import lru_cache
from typing import Any

from prosecheck.catalog.rule import Pattern, Rule, Wording
from prosecheck.files import cache

_FOLDER = os.path.dirname(__file__)
_COMPILED_FROM = (
    "terms.yaml",
    "compiler.py",
    "overlay.py",
    "keywords.py",
    "phrases.py",
    "rule.py",
    "rule_file.py",
)


class Catalog:
    def __init__(self, compiled: dict[str, Any]) -> None:
        self.rules = {row[0]: Rule._make(row) for row in compiled["rules"]}
        self.phrase_index: dict[str, str] = compiled["phrase_index"]
        self.pattern_index: dict[str, list[int]] = compiled["pattern_index"]
        self._wordings = compiled["wordings"]
        self._patterns = compiled["patterns"]

    def wording(self, number: int) -> Wording:
        return Wording._make(self._wordings[number])

    def pattern(self, number: int) -> Pattern:
        return Pattern._make(self._patterns[number])

    def wordings(self) -> list[Wording]:
        return list(map(Wording._make, self._wordings))

    def patterns(self) -> list[Pattern]:
        return list(map(Pattern._make, self._patterns))


def rule_files(folder: str) -> list[str]:
    """The YAML files at any depth below a folder; none where it is absent."""
    return sorted(
        prefix + name
        for parent, _, names in os.walk(folder)
        for prefix in [os.path.join(parent, "")]
        for name in names
        if name.endswith((".yaml", ".yml")) and not name.startswith(".")
    )


def load_catalog(folders: tuple[str, ...] = ()) -> Catalog:
    """The built-in rules, then those of each folder, a later rule replacing an earlier one of its name."""
    return _load(folders, cache.stamp(path for folder in folders for path in rule_files(folder)))


@lru_cache(maxsize=16)
def _load(folders: tuple[str, ...], added_stamp: tuple[Any, ...]) -> Catalog:
    built_in = rule_files(os.path.join(_FOLDER, "rules"))
    added = [path for folder in folders for path in rule_files(folder)]
    key = cache.stamp(built_in + [os.path.join(_FOLDER, name) for name in _COMPILED_FROM])

    def compile_built_in() -> dict[str, Any]:
        from prosecheck.catalog.compiler import compile_catalog

        return compile_catalog(built_in, [])

    def compile_added() -> dict[str, Any]:
        from prosecheck.catalog.overlay import with_added

        return with_added(cache.cached(_FOLDER, key, compile_built_in), added)

    if added:
        return Catalog(cache.cached((_FOLDER, folders), (key, added_stamp), compile_added))
    return Catalog(cache.cached(_FOLDER, key, compile_built_in))
