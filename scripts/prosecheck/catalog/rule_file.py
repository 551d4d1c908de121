"""The keys of a rule file, and what each may hold."""

import os
import re
from typing import Any

from prosecheck.catalog.rule import GENRES, Rule
from prosecheck.core.errors import ConfigError, did_you_mean
from prosecheck.core.findings import CATEGORIES, SEVERITIES, STYLE
from prosecheck.files.yaml_file import Key, YamlFile

WAYS_TO_FIND = ("phrases", "patterns", "pattern", "detector", "trained")
# In version 0.1 these proposed candidates for a scorer. A copy that names one gets the trained reader.
_RETIRED = (
    "semantic.slogans.aphorism",
    "semantic.triads.forced_triad",
    "semantic.rhythm.staccato",
    "semantic.rhythm.anaphora",
)
# Above every built-in tell but the stoplist and chat residue, so that a team sees its own advice.
_TEAM_PRIORITY = 80

_TEXT, _FLAG, _LIST, _MAP = "text", "true or false", "a list", "a mapping"
_WHOLE, _NUMBER, _TEXTS = "a whole number", "a number", "text or a list of texts"
_QUOTE_IT = "; put quotes around a number, yes, no, or text with a colon or brackets"
_TYPES: dict[str, Any] = {
    _TEXT: str,
    _FLAG: bool,
    _LIST: list,
    _MAP: dict,
    _WHOLE: int,
    _NUMBER: int | float,
    _TEXTS: str | list,
}
RULE_KEYS: dict[str, Any] = {
    **dict.fromkeys(("id", "title", "why", "advice", "message", "question", "detector", "habit"), _TEXT),
    **dict.fromkeys(("semantic", "whole_document", "measure", "common", "mechanical", "always"), _FLAG),
    "spares_terms": _FLAG,
    "rhythm": _FLAG,
    "judge_only": _FLAG,
    **dict.fromkeys(("humanizer", "unslop", "priority"), _WHOLE),
    **dict.fromkeys(("criteria", "options", "examples"), _MAP),
    **dict.fromkeys(("phrases", "patterns", "pattern", "not_in"), _TEXTS),
    **dict.fromkeys(("trained", "weak", "measured"), _FLAG),
    "threshold": _NUMBER,
    "category": CATEGORIES,
    "severity": SEVERITIES[1:],
    "covers": ("phrase", "clause", "sentence"),
}
_SHARED_KEYS = {"match": _TEXTS, "use": _TEXTS, "unless": _TEXT, "message": _TEXT, "weak": _FLAG}
PHRASE_KEYS = {**_SHARED_KEYS, "safe": _FLAG, "only": _TEXT}
PATTERN_KEYS = {
    **_SHARED_KEYS,
    **{"id": _TEXT, "sentences": _WHOLE, "cased": _FLAG, "measured": _FLAG, "scored": _FLAG},
    "where": ("anywhere", "running", "heading", "opening", "closing", "paragraph-start", "paragraph-end"),
}
_EXAMPLE_KEYS = {"flag": _LIST, "allow": _LIST, "files": _MAP, "format": _TEXT}


def name_of(file: YamlFile) -> str:
    name = str(file.data.get("id", os.path.splitext(os.path.basename(file.path))[0]))
    if not re.fullmatch(r"[A-Za-z0-9][\w.-]*", name):
        file.fail(("id",), f"a rule's name takes letters, digits and hyphens, unlike {name!r}")
    return name


def inherit(data: dict[str, Any], original: dict[str, Any]) -> dict[str, Any]:
    """A replacement keeps what it does not restate. Its ways to find replace all of the old ones."""
    dropped = (*WAYS_TO_FIND, "examples", "message", "weak") if data.keys() & WAYS_TO_FIND else ()
    kept = {key: value for key, value in original.items() if key not in dropped}
    return kept | data | {"options": original.get("options", {}) | data.get("options", {})}


def read_rule(name: str, file: YamlFile, original: dict[str, Any] | None, built_in: bool) -> Rule:
    """`original` is the rule that this one replaces."""
    data = file.data
    original_has = (original or {}).get
    named = "" if data.get("detector") in _RETIRED else data.get("detector", "")
    detector = original_has("detector", "") if named else ""
    is_old_copy = "measured" in data or data.get("detector") in _RETIRED
    if data.get("trained") and not original_has("trained"):
        file.fail(("trained",), "the trained reader knows only some of the built-in rules")
    # A copy of a built-in rule may name the module in which an earlier release kept the function.
    if named.rpartition(".")[2] != detector.rpartition(".")[2]:
        file.fail(("detector",), "only a built-in rule can name code; use phrases or a pattern")
    by_code = any(data.get(key) for key in WAYS_TO_FIND)
    if not (by_code or data.get("question") or built_in or original):
        raise ConfigError(file.path, 1, "a rule needs `phrases`, a `pattern` or a `question`")
    if not data.get("advice", "").strip():
        file.fail(("advice",), "missing; say what the writer should do")
    if data.get("semantic") and not data.get("question") and not built_in:
        file.fail(("semantic",), "needs a `question`")
    if not 0 <= data.get("threshold", 0) <= 1:
        file.fail(("threshold",), "expected a number from 0 to 1")
    checked(file, ("examples",), data.get("examples", {}), _EXAMPLE_KEYS)
    is_new = not built_in and original is None
    criteria = {str(answer).lower(): str(text).strip() for answer, text in data.get("criteria", {}).items()}
    if criteria.keys() - {"true", "false"}:
        file.fail(("criteria",), "expected the keys true and false")
    not_in = texts(file, ("not_in",), data.get("not_in", []))
    if not set(not_in) <= set(GENRES):
        file.fail(("not_in",), f"expected some of {', '.join(GENRES)}")
    options = data.get("options", {})
    checked(file, ("options",), options, dict.fromkeys(options, _NUMBER))
    return Rule(
        id=name,
        title=data.get("title", name.replace("-", " ").capitalize()),
        category=data.get("category", CATEGORIES[0] if is_new else STYLE),
        severity=data.get("severity", "medium"),
        why=data.get("why", "").strip(),
        advice=data["advice"].strip(),
        message=data.get("message", "") if built_in else "",
        humanizer=data.get("humanizer"),
        unslop=data.get("unslop"),
        question=data.get("question", "").strip(),
        criteria=(criteria.get("true", ""), criteria.get("false", "")),
        semantic=data.get("semantic", is_new and "question" in data),
        whole_document=data.get("whole_document", False),
        measure=data.get("measure", False),
        rhythm=data.get("rhythm", False),
        common=data.get("common", False),
        mechanical=data.get("mechanical", False),
        spares_terms=data.get("spares_terms", False),
        habit=data.get("habit", ""),
        not_in=not_in,
        # A team that writes a rule wants to hear of every breach, not only of those with company.
        always=data.get("always", is_new),
        judge_only=data.get("judge_only", False),
        covers=data.get("covers", "phrase"),
        priority=data.get("priority", _TEAM_PRIORITY if is_new else 0),
        threshold=data.get("threshold"),
        options=options,
        detector=detector,
        trained=data.get("trained", is_old_copy and original_has("trained", False)),
        by_code=by_code,
        built_in=built_in,
        path=file.path,
    )


def checked(file: YamlFile, key: Key, data: dict[Any, Any], expected: dict[str, Any]) -> dict[str, Any]:
    """Without the keys that have no value."""
    result = {}
    for name, value in data.items():
        kind = expected.get(name)
        if kind is None:
            hint = did_you_mean(str(name), expected)
            if key[:1] == ("phrases",) and len(data) == 1:
                hint = "; write a replacement as `old -> new`"
            file.fail((*key, str(name)), "unknown key" + hint)
        if value is None:
            continue
        if isinstance(kind, tuple):
            value = str(value).lower()
            if value not in kind:
                file.fail((*key, name), f"expected one of {', '.join(kind)}")
        elif not isinstance(value, _TYPES[kind]) or (isinstance(value, bool) and kind != _FLAG):
            file.fail((*key, str(name)), f"expected {kind}" + _QUOTE_IT * (kind in (_TEXT, _TEXTS)))
        result[name] = value
    return result


def texts(file: YamlFile, key: Key, value: Any) -> tuple[str, ...]:
    if value is None:
        file.fail(key, "`match` is missing")
    found = [value] if isinstance(value, str) else value
    if not all(isinstance(text, str) and text.strip() for text in found):
        file.fail(key, f"expected {_TEXTS}{_QUOTE_IT}")
    return tuple(found)
