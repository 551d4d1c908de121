"""Checking rule files and turning them into the plain data that the cache holds."""

import json
import os
import re
from collections import defaultdict
from typing import Any

from prosecheck.catalog.keywords import required_words
from prosecheck.catalog.phrases import build_index, spellings
from prosecheck.catalog.rule import Pattern, Rule, Wording
from prosecheck.errors import ConfigError
from prosecheck.findings import CATEGORIES, SEVERITIES, STYLE
from prosecheck.language.words import TOKEN
from prosecheck.suggest import did_you_mean
from prosecheck.yamlfile import Key, YamlFile

FOLDER = os.path.dirname(__file__)

_TEXT, _FLAG, _LIST, _MAP = "text", "true or false", "a list", "a mapping"
_WHOLE, _NUMBER, _TEXTS = "a whole number", "a number", "text or a list of texts"
_TYPES: dict[str, Any] = {
    _TEXT: str,
    _FLAG: bool,
    _LIST: list,
    _MAP: dict,
    _WHOLE: int,
    _NUMBER: int | float,
    _TEXTS: str | list,
}
_RULE_KEYS: dict[str, Any] = {
    **dict.fromkeys(("id", "title", "why", "advice", "question", "detector", "pattern"), _TEXT),
    **dict.fromkeys(("semantic", "whole_document", "measure", "common", "mechanical", "always"), _FLAG),
    "rhythm": _FLAG,
    **dict.fromkeys(("humanizer", "unslop", "priority"), _WHOLE),
    **dict.fromkeys(("criteria", "options", "examples"), _MAP),
    **dict.fromkeys(("phrases", "patterns"), _LIST),
    "measured": _FLAG,
    "threshold": _NUMBER,
    "category": CATEGORIES,
    "severity": SEVERITIES[1:],
    "covers": ("phrase", "clause", "sentence"),
}
_SHARED_KEYS = {"match": _TEXTS, "use": _TEXTS, "unless": _TEXT, "message": _TEXT}
_PHRASE_KEYS = {**_SHARED_KEYS, "safe": _FLAG, "only": _TEXT}
_PATTERN_KEYS = {
    **_SHARED_KEYS,
    **{"id": _TEXT, "sentences": _WHOLE, "cased": _FLAG, "measured": _FLAG, "scored": _FLAG},
    "where": ("anywhere", "running", "heading", "opening", "closing", "paragraph-start", "paragraph-end"),
}


def compile_catalog(built_in: list[str], added: list[str]) -> dict[str, Any]:
    files: dict[str, tuple[YamlFile, bool]] = {}
    for path in built_in + added:
        file = YamlFile(path)
        name = str(file.data.get("id", os.path.splitext(os.path.basename(path))[0]))
        if not re.fullmatch(r"[A-Za-z0-9][\w.-]*", name):
            raise ConfigError(
                path, file.line_of("id") or 1, "a rule's name takes letters, digits and hyphens"
            )
        if path in added and name in files:  # A replacement keeps the facts that it does not restate.
            ways_to_find = ("phrases", "patterns", "pattern", "detector", "examples", "measured")
            file.data = {k: v for k, v in files[name][0].data.items() if k not in ways_to_find} | file.data
        files[name] = (file, path not in added)
    compiler = _Compiler()
    for name, (file, is_built_in) in files.items():
        compiler.add(name, file, is_built_in)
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
        with open(os.path.join(FOLDER, "precision.json"), encoding="utf-8") as stream:
            precision = json.load(stream)
        return {
            "rules": [tuple(rule) for rule in self._rules],
            "wordings": [tuple(wording) for wording in self._wordings],
            "phrase_index": build_index(self._phrases),
            "patterns": [tuple(pattern) for pattern in self._patterns],
            "pattern_index": dict(by_keyword),
            "precision": precision,
        }

    def add(self, name: str, file: YamlFile, built_in: bool) -> None:
        data = _checked(file, (), file.data, _RULE_KEYS)
        if "detector" in data and not built_in:
            file.fail(("detector",), "only a built-in rule can name code; use phrases or a pattern")
        by_code = any(data.get(key) for key in ("phrases", "patterns", "pattern", "detector"))
        if not (by_code or data.get("question") or built_in):
            raise ConfigError(file.path, 1, "a rule needs `phrases`, a `pattern` or a `question`")
        if not data.get("advice"):
            raise ConfigError(file.path, 1, "advice: missing; say what the writer should do")
        if not 0 <= data.get("threshold", 0) <= 1:
            file.fail(("threshold",), "expected a number from 0 to 1")
        self._rules.append(_rule(name, file, data, by_code, built_in))
        for index, entry in enumerate(data.get("phrases", [])):
            self._add_phrases(name, file, ("phrases", index), entry)
        patterns: list[tuple[Key, Any]] = [
            (("patterns", i), e) for i, e in enumerate(data.get("patterns", []))
        ]
        for key, entry in patterns + ([(("pattern",), data["pattern"])] if "pattern" in data else []):
            self._add_pattern(name, file, key, entry, built_in)

    def _add_phrases(self, rule: str, file: YamlFile, key: Key, entry: Any) -> None:
        entry = _checked(file, key, entry if isinstance(entry, dict) else {"match": entry}, _PHRASE_KEYS)
        only, unless = (self._regex(file, (*key, name), entry.get(name, "")) for name in ("only", "unless"))
        numbers: dict[tuple[str, ...], int] = {}
        for line in _texts(file, key, entry.get("match")):
            phrase, arrow, after = line.partition(" -> ")
            use = (
                tuple(map(str.strip, after.split(","))) if arrow else _texts(file, key, entry.get("use", []))
            )
            if use not in numbers:
                numbers[use] = len(self._wordings)
                safe = entry.get("safe", False)
                self._wordings.append(Wording(rule, use, safe, only, unless, entry.get("message", "")))
            try:
                found = spellings(phrase)
            except ValueError as error:
                file.fail(key, f"{phrase!r}: {error}")
            self._phrases += [(TOKEN.findall(text), numbers[use], form) for text, form in found.items()]

    def _add_pattern(self, rule: str, file: YamlFile, key: Key, entry: Any, built_in: bool) -> None:
        entry = _checked(file, key, entry if isinstance(entry, dict) else {"match": entry}, _PATTERN_KEYS)
        if not 1 <= entry.get("sentences", 1) <= 4:
            file.fail((*key, "sentences"), "expected 1 to 4")
        for text in _texts(file, key, entry.get("match")):
            regex = self._regex(file, key, text)
            self._patterns.append(
                Pattern(
                    rule=rule,
                    id=entry.get("id", ""),
                    regex=regex,
                    sentences=entry.get("sentences", 1),
                    where=entry.get("where", "running" if entry.get("sentences", 1) > 1 else "anywhere"),
                    cased=entry.get("cased", False),
                    unless=self._regex(file, (*key, "unless"), entry.get("unless", "")),
                    message=entry.get("message", ""),
                    use=_texts(file, key, entry.get("use", [])),
                    keywords=required_words(regex) if built_in else (),
                    measured=built_in and entry.get("measured", file.data.get("measured", False)),
                    scored=built_in and entry.get("scored", False),
                    built_in=built_in,
                )
            )

    def _regex(self, file: YamlFile, key: Key, text: str) -> str:
        text = text.replace("\n", "")  # A long expression may be folded over lines.
        while (expanded := re.sub(r"\{([a-z_]+)\}", self._term, text)) != text:
            text = expanded
        try:
            re.compile(text)
        except (re.error, RecursionError, OverflowError) as error:
            file.fail(key, f"not a valid regular expression: {error}")
        return text

    def _term(self, match: re.Match[str]) -> str:
        term = self._terms.get(match[1])
        return match[0] if term is None else "(?:" + term.replace("\n", "") + ")"


def _rule(name: str, file: YamlFile, data: dict[str, Any], by_code: bool, built_in: bool) -> Rule:
    criteria = {str(answer).lower(): str(text).strip() for answer, text in data.get("criteria", {}).items()}
    if criteria.keys() - {"true", "false"}:
        file.fail(("criteria",), "expected the keys true and false")
    options = data.get("options", {})
    _checked(file, ("options",), options, dict.fromkeys(options, _NUMBER))
    return Rule(
        id=name,
        title=data.get("title", name.replace("-", " ").capitalize()),
        category=data.get("category", STYLE if built_in else CATEGORIES[0]),
        severity=data.get("severity", "medium"),
        why=data.get("why", "").strip(),
        advice=data["advice"].strip(),
        humanizer=data.get("humanizer"),
        unslop=data.get("unslop"),
        question=data.get("question", "").strip(),
        criteria=(criteria.get("true", ""), criteria.get("false", "")),
        semantic=data.get("semantic", not built_in and "question" in data),
        whole_document=data.get("whole_document", False),
        measure=data.get("measure", False),
        rhythm=data.get("rhythm", False),
        common=data.get("common", False),
        mechanical=data.get("mechanical", False),
        # A team that writes a rule wants to hear of every breach, not only of those with company.
        always=data.get("always", not built_in and "humanizer" not in data and "unslop" not in data),
        covers=data.get("covers", "phrase"),
        priority=data.get("priority", 0),
        threshold=data.get("threshold"),
        options=options,
        detector=data.get("detector", ""),
        by_code=by_code,
        built_in=built_in,
        path=file.path,
    )


def _checked(file: YamlFile, key: Key, data: dict[Any, Any], expected: dict[str, Any]) -> dict[str, Any]:
    for name, value in data.items():
        kind = expected.get(name)
        if kind is None:
            file.fail((*key, str(name)), "unknown key" + did_you_mean(str(name), expected))
        if isinstance(kind, tuple):
            data[name] = str(value).lower()
            if data[name] not in kind:
                file.fail((*key, name), f"expected one of {', '.join(kind)}")
        elif not isinstance(value, _TYPES[kind]):
            file.fail((*key, str(name)), f"expected {kind}")
    return data


def _texts(file: YamlFile, key: Key, value: Any) -> tuple[str, ...]:
    texts = [value] if isinstance(value, str) else value
    if not isinstance(texts, list) or not all(isinstance(text, str) and text.strip() for text in texts):
        file.fail(key, f"expected {_TEXTS}; put quotes around a number, yes or no")
    return tuple(texts)
