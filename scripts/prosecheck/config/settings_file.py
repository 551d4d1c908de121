"""Reading one config.yaml into plain values."""

import re
from typing import Any

from prosecheck.catalog.compiler import fault_in
from prosecheck.catalog.rule import Rule
from prosecheck.config.globs import is_valid_glob
from prosecheck.config.schema import OPTIONS
from prosecheck.core.errors import did_you_mean
from prosecheck.core.findings import SEVERITIES
from prosecheck.document import FORMATS
from prosecheck.files.yaml_file import Key, YamlFile

_SEVERITY_NAMES = {name: name for name in SEVERITIES[1:]} | {
    "all": "low",
    "info": "low",
    "suggestion": "low",
    "warning": "medium",
    "error": "high",
}
_TEXT_FORMATS = sorted(set(FORMATS.values()) - {"docx"})
_EXPECTED = {
    "formats": f"extensions, each with one of {', '.join(_TEXT_FORMATS)}, as in {{.mdoc: markdown}}",
    "severity": "low, medium, high or critical",
    "globs": "a list of paths or globs",
    "patterns": "a list of regular expressions",
    "range": "a number, or a range such as [15, 20]",
    "count": "a whole number above zero",
    "number": "a number, zero or more",
    "percent": "a percentage from 0 to 100",
    "density": "a percentage from 0 to 100",
    "fraction": "a number from 0 to 1",
    "name": "a name",
}
_SECTIONS = {key.partition(".")[0] for key in OPTIONS if "." in key}


class SettingsFile:
    """`layers` holds (globs, values, rule settings): first those for every path, then each override."""

    def __init__(self, path: str, rules: dict[str, Rule], *, personal: bool) -> None:
        self._file = YamlFile(path)
        self._rules = rules
        self._personal = personal
        self.warnings: list[str] = []
        data = dict(self._file.data)
        overrides = data.pop("overrides", None) or []
        self.layers = [self._layer((), data, [])]
        if not isinstance(overrides, list):
            self._file.fail(("overrides",), "expected a list, each item with `paths` and settings")
        for index, override in enumerate(overrides):
            key = ("overrides", index)
            if not isinstance(override, dict) or not override.get("paths"):
                self._file.fail(key, "expected `paths`, and the settings for those paths")
            globs = self._value((*key, "paths"), override["paths"], "globs")
            self.layers.append(self._layer(key, {k: v for k, v in override.items() if k != "paths"}, globs))

    def _layer(self, key: Key, data: dict[Any, Any], globs: list[str]) -> tuple[Any, ...]:
        values: dict[str, Any] = {}
        rules: dict[str, dict[str, Any]] = {}
        for name, value in ((str(name), value) for name, value in data.items()):
            if name != "rules" and name not in _SECTIONS:
                self._set(values, (*key, name), name, value)
            elif not isinstance(value, dict | None):
                self._file.fail((*key, name), "expected indented `key: value` lines below it")
            else:
                for inner, setting in (value or {}).items():
                    if name == "rules":
                        self._set_rule(rules, (*key, name, str(inner)), str(inner), setting)
                    else:
                        self._set(values, (*key, name, str(inner)), f"{name}.{inner}", setting)
        return globs, values, rules

    def _set(self, values: dict[str, Any], key: Key, name: str, value: Any) -> None:
        option = OPTIONS.get(name)
        if option is None:
            known = [*OPTIONS, *_SECTIONS, "rules", "overrides"]
            self._warn(key, f"unknown key {name}{did_you_mean(name, known)}")
        elif option.personal and not self._personal:
            self._warn(key, f"{name} is ignored in a project; set it in ~/.claude/style/config.yaml")
        elif value is not None:
            values[name] = self._value(key, value, option.kind)

    def _set_rule(self, rules: dict[str, dict[str, Any]], key: Key, name: str, setting: Any) -> None:
        if name not in self._rules:
            self._warn(key, f"unknown rule {name}{did_you_mean(name, self._rules)}")
            return
        kinds = {**dict.fromkeys(self._rules[name].options, "number"), "threshold": "fraction"}
        chosen = rules[name] = {}
        for option, value in setting.items() if isinstance(setting, dict) else [("severity", setting)]:
            if option in ("severity", "enabled"):
                word = {True: "on", False: "off"}[value] if isinstance(value, bool) else str(value).lower()
                if word not in ("on", "off", *_SEVERITY_NAMES):
                    self._file.fail(key, f"expected on, off, {_EXPECTED['severity']}, not {value!r}")
                if chosen.get("severity") != "off" and not (word == "on" and "severity" in chosen):
                    chosen["severity"] = _SEVERITY_NAMES.get(word, word)
            elif option in kinds:
                chosen[option] = self._value((*key, option), value, kinds[option])
            else:
                hint = did_you_mean(str(option), [*kinds, "severity"])
                self._warn((*key, str(option)), f"unknown key rules.{name}.{option}{hint}")

    def _value(self, key: Key, value: Any, kind: str | tuple[str, ...]) -> Any:
        if isinstance(kind, tuple):
            word = {True: "on", False: "off"}[value] if isinstance(value, bool) else str(value).lower()
            word = re.sub(r"[ _]", "-", word)
            converted, expected = word if word in kind else None, " or ".join(kind)
        else:
            converted, expected = _convert(value, kind), _EXPECTED[kind]
        if converted is None:
            self._file.fail(key, f"expected {expected}, not {str(value)[:60]!r}")
        for glob in converted if kind == "globs" else ():
            if not is_valid_glob(glob):
                self._file.fail(key, f"expected a path or a glob, not {glob[:60]!r}")
        for pattern in converted if kind == "patterns" else ():
            if fault := fault_in(pattern, built_in=False) or fault_in(f"(?:{pattern})", built_in=False):
                self._file.fail(key, f"{pattern[:60]!r}: {fault}")
        return converted

    def _warn(self, key: Key, message: str) -> None:
        self.warnings.append(f"{self._file.path}, line {self._file.line_of(*key)}: {message}")


def _convert(value: Any, kind: str) -> Any:
    """The value in the engine's form, or None where it is not of that kind."""
    if kind == "severity":
        return _SEVERITY_NAMES.get(str(value).lower())
    if kind == "name":
        return value.strip() if isinstance(value, str) and not re.search(r"[/\\]", value) else None
    if kind in ("globs", "patterns"):
        globs = [value] if isinstance(value, str) else value
        return globs if isinstance(globs, list) and all(isinstance(glob, str) for glob in globs) else None
    if kind == "formats":
        return _formats(value) if isinstance(value, dict) else None
    if kind == "range":
        return _range(value)
    number = _number(value)
    if number is None:
        return None
    if kind == "count":
        return int(number) if number >= 1 and number.is_integer() else None
    if kind == "fraction":
        number = number / 100 if str(value).endswith("%") else number
        return number if number <= 1 else None
    if kind == "number":
        return number
    # Older files give shares as fractions. Half a percent of filler is a real limit; 0.03 is not.
    if number < (1 if kind == "percent" else 0.11) and not str(value).endswith("%"):
        number *= 100
    return number if number <= 100 else None


def _formats(value: dict[Any, Any]) -> dict[str, str] | None:
    """A format goes by its name or by one of its extensions, and the dots are optional."""
    chosen = {}
    for written, named in value.items():
        ending, name = "." + str(written).lower().lstrip("*."), str(named).lower().lstrip(".")
        chosen[ending] = FORMATS.get(f".{name}", name)
        if (
            not re.fullmatch(r"(?:\.[\w+-]+)+", ending)
            or ending == ".docx"
            or chosen[ending] not in _TEXT_FORMATS
        ):
            return None
    return chosen


def _number(value: Any) -> float | None:
    match = re.fullmatch(r"(\d{1,9}(?:\.\d+)?|\.\d+) ?%?", str(value).strip())
    return float(match[1]) if match else None


def _range(value: Any) -> list[float] | None:
    if isinstance(value, dict):
        value = [value.get("min"), value.get("max")]
    parts = value if isinstance(value, list) else re.split(r"\s*(?:[-–]|to)\s*", str(value))
    numbers = [number for number in map(_number, parts) if number is not None]
    if len(parts) == len(numbers) == 1 and numbers[0] > 0:
        return [max(0, numbers[0] - 2.5), numbers[0] + 2.5]
    return numbers if len(parts) == len(numbers) == 2 and numbers[0] <= numbers[1] else None
