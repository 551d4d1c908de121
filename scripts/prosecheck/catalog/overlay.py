"""A team's rules laid over the compiled built-in ones, which take far longer to compile."""

import os
from typing import Any

from prosecheck.catalog.compiler import compile_catalog
from prosecheck.catalog.phrases import entries_of, pack
from prosecheck.catalog.rule import Pattern, Rule, Wording
from prosecheck.files.yaml_file import YamlFile


def with_added(base: dict[str, Any], added: list[str]) -> dict[str, Any]:
    rules = {rule.id: rule for rule in map(Rule._make, base["rules"])}
    names = {
        str(YamlFile(path).data.get("id", os.path.splitext(os.path.basename(path))[0])) for path in added
    }
    # A replacement takes from the built-in file the facts that it does not restate.
    own = compile_catalog([rule.path for rule in rules.values() if rule.id in names], added)
    rules |= {rule.id: rule for rule in map(Rule._make, own["rules"])}
    return base | {
        "rules": [tuple(rule) for rule in rules.values()],
        "wordings": base["wordings"] + own["wordings"],
        "phrase_index": _phrase_index(base, own, names),
        "patterns": base["patterns"] + own["patterns"],
        "pattern_index": _pattern_index(base, own, names),
    }


def _phrase_index(base: dict[str, Any], own: dict[str, Any], replaced: set[str]) -> dict[str, str]:
    gone = {number for number, row in enumerate(base["wordings"]) if Wording._make(row).rule in replaced}
    old, new, shift = base["phrase_index"], own["phrase_index"], len(base["wordings"])
    index = {anchor: old[anchor] for anchor in old}
    for anchor in [*new, *(old.keys() - new.keys() if gone else ())]:
        entries = [entry for entry in entries_of(index.pop(anchor, "")) if entry[2] not in gone]
        entries += [(at, tokens, n + shift, form) for at, tokens, n, form in entries_of(new.get(anchor, ""))]
        if entries:
            index[anchor] = pack(entries)
    return index


def _pattern_index(base: dict[str, Any], own: dict[str, Any], replaced: set[str]) -> dict[str, list[int]]:
    gone = {number for number, row in enumerate(base["patterns"]) if Pattern._make(row).rule in replaced}
    index = {word: [n for n in numbers if n not in gone] for word, numbers in base["pattern_index"].items()}
    for word, numbers in own["pattern_index"].items():
        index.setdefault(word, []).extend(number + len(base["patterns"]) for number in numbers)
    return index
