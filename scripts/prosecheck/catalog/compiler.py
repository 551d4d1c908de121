"""Turning rule files into the plain data that the cache holds."""

import os
import re
from collections import defaultdict
from math import prod
from typing import Any

from prosecheck.catalog.keywords import required_words
from prosecheck.catalog.phrases import build_index, read_phrase, spellings
from prosecheck.catalog.rule import Pattern, Rule, Wording
from prosecheck.catalog.rule_file import (
    PATTERN_KEYS,
    PHRASE_KEYS,
    RULE_KEYS,
    checked,
    inherit,
    name_of,
    read_rule,
    texts,
)
from prosecheck.core.errors import did_you_mean
from prosecheck.files.yaml_file import Key, YamlFile
from prosecheck.language.words import STRAIGHT, TOKEN

FOLDER = os.path.dirname(__file__)
_TERM = r"(?<!\\)(?<!\\[pP])\{([a-z_]+)\}"
_MOST_REPEATS = 10_000


def compile_catalog(built_in: list[str], added: list[str]) -> dict[str, Any]:
    files: dict[str, YamlFile] = {}
    shipped: dict[str, dict[str, Any]] = {}
    for path in built_in + added:
        file = YamlFile(path)
        file.data = checked(file, (), file.data, RULE_KEYS)
        name = name_of(file)
        if path not in added:
            shipped[name] = file.data
        elif earlier := files.get(name):
            if earlier.path != path and os.path.dirname(earlier.path) == os.path.dirname(path):
                file.fail(("id",), f"{os.path.basename(earlier.path)} has the name {name} too")
            file.data = inherit(file.data, earlier.data)
        files[name] = file
    compiler = _Compiler()
    for name, file in files.items():
        compiler.add(name, file, shipped.get(name))
    return compiler.result()


class _Compiler:
    def __init__(self) -> None:
        self._terms = {str(k): str(v) for k, v in YamlFile(os.path.join(FOLDER, "terms.yaml")).data.items()}
        self._rules: list[Rule] = []
        self._wordings: list[Wording] = []
        self._phrases: list[tuple[list[str], int, str]] = []
        self._patterns: list[Pattern] = []

    def result(self) -> dict[str, Any]:
        by_keyword: dict[str, list[int]] = defaultdict(list)
        for number, pattern in enumerate(self._patterns):
            for word in pattern.keywords[0].split() if pattern.keywords else [""]:
                by_keyword[word].append(number)
        return {
            "rules": [tuple(rule) for rule in self._rules],
            "wordings": [tuple(wording) for wording in self._wordings],
            "phrase_index": build_index(self._phrases),
            "patterns": [tuple(pattern) for pattern in self._patterns],
            "pattern_index": dict(by_keyword),
        }

    def add(self, name: str, file: YamlFile, original: dict[str, Any] | None) -> None:
        """`original` is the built-in rule of that name."""
        built_in = file.data is original
        self._rules.append(read_rule(name, file, original, built_in))
        shipped = list(map(_unworded, _entries(original or {}, "phrases", "patterns", "pattern").values()))
        for key, entry in _entries(file.data, "phrases").items():
            self._add_phrases(name, file, key, entry, built_in or _unworded(entry) in shipped)
        for key, entry in _entries(file.data, "patterns", "pattern").items():
            # In an edited copy of a built-in rule, the patterns that are unchanged work as before.
            self._add_pattern(name, file, key, entry, built_in or _unworded(entry) in shipped)

    def _add_phrases(self, rule: str, file: YamlFile, key: Key, entry: Any, built_in: bool) -> None:
        entry = checked(file, key, entry, PHRASE_KEYS)
        only, unless = (self._regex(file, (*key, n), entry.get(n, ""), built_in) for n in ("only", "unless"))
        message = entry.get("message", file.data.get("message", ""))
        numbers: dict[tuple[str, ...], int] = {}
        for line in texts(file, key, entry.get("match")):
            try:
                phrase, use = read_phrase(line, texts(file, key, entry.get("use", [])))
                found = spellings(phrase)
            except ValueError as error:
                file.fail(key, f"{line!r}: {error}")
            if use not in numbers:
                numbers[use] = len(self._wordings)
                safe, weak = entry.get("safe", False), entry.get("weak", file.data.get("weak", False))
                self._wordings.append(Wording(rule, use, safe, only, unless, message, weak))
            self._phrases += [(TOKEN.findall(text), numbers[use], form) for text, form in found.items()]

    def _add_pattern(self, rule: str, file: YamlFile, key: Key, entry: Any, built_in: bool) -> None:
        entry = checked(file, key, entry, PATTERN_KEYS)
        if entry.get(
            "scored"
        ):  # In a copy from 0.1, a mere candidate. The trained reader does that work now.
            return
        if not 1 <= entry.get("sentences", 1) <= 4:
            file.fail((*key, "sentences"), "expected 1 to 4")
        for text in texts(file, key, entry.get("match")):
            regex = self._regex(file, key, text, built_in)
            self._patterns.append(
                Pattern(
                    rule=rule,
                    id=entry.get("id", ""),
                    regex=regex,
                    sentences=entry.get("sentences", 1),
                    where=entry.get("where", "running" if entry.get("sentences", 1) > 1 else "anywhere"),
                    cased=entry.get("cased", False),
                    unless=self._regex(file, (*key, "unless"), entry.get("unless", ""), built_in),
                    message=entry.get("message", file.data.get("message", "")),
                    use=texts(file, key, entry.get("use", [])),
                    keywords=required_words(regex) if built_in else (),
                    weak=entry.get("weak", file.data.get("weak", False)),
                    built_in=built_in,
                )
            )

    def _regex(self, file: YamlFile, key: Key, text: str, built_in: bool) -> str:
        def term(match: re.Match[str]) -> str:
            if match[1] not in self._terms:
                hint = did_you_mean(match[1], self._terms) or r"; for a brace itself, write \{"
                file.fail(key, f"unknown piece {match[0]}{hint}")
            return "(?:" + self._terms[match[1]].replace("\n", "") + ")"

        text = text.replace("\n", "")  # A long expression may be folded over lines.
        while (expanded := re.sub(_TERM, term, text)) != text:
            text = expanded
        if not built_in:
            text = text.translate(STRAIGHT)  # As the prose is.
        if text and (fault := fault_in(text, built_in)):
            file.fail(key, fault)
        return text


def _entries(data: dict[str, Any], *names: str) -> dict[Key, dict[str, Any]]:
    """Each entry under those keys, in its long form."""
    found: dict[Key, dict[str, Any]] = {}
    for name in names:
        value = data.get(name, [])
        for index, entry in enumerate(value if isinstance(value, list) else [value]):
            found[name, index] = entry if isinstance(entry, dict) else {"match": entry}
    return found


def _unworded(entry: dict[str, Any]) -> dict[str, Any]:
    return entry | {"message": "", "measured": False, "weak": False}


def fault_in(expression: str, built_in: bool) -> str:
    """Each is compiled by the engine that will run it."""
    if built_in:
        engine: Any = re
    else:
        import regex

        engine = regex
        if "\b" in expression:
            return r"between double quotes, YAML reads \b as a backspace; use single quotes"
        # This engine unrolls a count as it compiles, where no time limit holds.
        groups = [max(1, int(count)) for count in re.findall(r"\)\s*\{(\d{1,12})", expression)]
        others = [int(count) for count in re.findall(r"(?<!\))\{(\d{1,12})", expression)]
        if prod(groups) * max([1, *others]) > _MOST_REPEATS:
            return f"its counts ask for more than {_MOST_REPEATS:,} repeats"
    try:
        engine.compile(expression)
    except (engine.error, RecursionError, OverflowError, ValueError, KeyError) as error:
        return f"not a valid regular expression: {error}"
    return ""
