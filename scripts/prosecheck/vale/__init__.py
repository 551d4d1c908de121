"""Taking over a Vale project: the files for .style, and what could not be put in them."""

import os
import re
from typing import Any

import yaml

from prosecheck.catalog import rule_files
from prosecheck.config.lists import read_text
from prosecheck.core.errors import ConfigError
from prosecheck.core.limits import PastLimit
from prosecheck.files.yaml_file import load_as_text
from prosecheck.grade.ignored import ACCEPT, IGNORE
from prosecheck.grade.vale_comments import rule_name
from prosecheck.vale import folders, switches, vocabulary
from prosecheck.vale.ini import EVERY_FILE, IGNORES, as_globs, items, read_ini
from prosecheck.vale.rules import NotTaken, convert, why_unreadable

_BUILT_IN = {
    name: f"prose has its own rule, {rule_name(name)}" for name in ("Vale.Spelling", "Vale.Repetition")
}
_CORE_KEYS = ("StylesPath", "Vocab", "MinAlertLevel", "Packages")
_NO_SETTING = "prose has no such setting"


class Takeover:
    """`files` has each new file's text by its name in .style. `left_out` has (what, why)."""

    def __init__(self) -> None:
        self.files: dict[str, str] = {}
        self.left_out: list[tuple[str, str]] = []
        self._ini = read_ini()
        self._rules: dict[str, tuple[str, str]] = {}
        self._accepted_patterns: list[str] = []
        self._take_vocabularies()
        self._take_styles()
        self._take_settings()
        self._list_unread_files()
        self._list_unread_keys()

    def _take_vocabularies(self) -> None:
        terms: list[str] = []
        rejected: list[str] = []
        for name in items(self._ini.core.get("Vocab", "")):
            # Vale 3 moved the vocabularies.
            folder = folders.find(self._ini.styles, f"config/vocabularies/{name}", f"Vocab/{name}")
            if folder is None:
                self.left_out.append((f"Vocab {name}", f"it has no folder under {self._ini.styles[0]}"))
                continue
            rejected += vocabulary.lines_of(os.path.join(folder, "reject.txt"))
            for entry in vocabulary.lines_of(os.path.join(folder, "accept.txt")):
                if found := vocabulary.spellings(entry):
                    terms += found
                else:
                    self._accepted_patterns += self._readable(
                        f"{name}/accept.txt", [vocabulary.bounded(entry)]
                    )
        if terms:
            lines = "\n".join(dict.fromkeys(terms))
            self.files["wordlist.txt"] = f"# Terms in your house spelling, from Vale's accept.txt.\n{lines}\n"
            self._rules[switches.TERMS] = (rule_name(switches.TERMS), "high")
        if rejected:
            # Not the stoplist, which ignores case: a rejected "Github" would fail each "GitHub".
            rule = {"extends": "existence", "level": "error", "message": "Avoid '%s'.", "tokens": rejected}
            self._take_rule("Vale.Avoid", rule)

    def _take_styles(self) -> None:
        sections = switches.by_glob(self._ini).values()
        based_on = [style for keys in sections for style in items(keys.get("BasedOnStyles", ""))]
        named = [key for keys in sections for key in keys if "." in key and switches.is_on(keys[key])]
        for style in dict.fromkeys([*based_on, *(name.partition(".")[0] for name in named)]):
            if style == "Vale":
                self.left_out += [pair for pair in _BUILT_IN.items() if switches.is_used(self._ini, pair[0])]
            elif (folder := folders.find(self._ini.styles, style)) is None:
                missing = os.path.join(self._ini.styles[0], style)
                self.left_out.append(
                    (style, f"{missing} is missing; if it is a package, run `vale sync` first")
                )
            else:
                self._take_style(style, folder, named)

    def _take_style(self, style: str, folder: str, named: list[str]) -> None:
        names = []
        for path in rule_files(folder):
            parent, file = os.path.split(path)
            if parent == folder and file.endswith(".yml"):
                names.append(f"{style}.{file[:-4]}")
                self._take_file(names[-1], path)
            else:
                self.left_out.append((path, "only the .yml files at the top of a style are read"))
        unknown = (name for name in named if name.startswith(style + ".") and name not in names)
        self.left_out += [(name, f"{folder} has no such rule") for name in unknown]

    def _take_file(self, name: str, path: str) -> None:
        if not switches.is_used(self._ini, name):
            self.left_out.append((name, f"{self._ini.path} does not switch it on"))
            return
        try:
            # Every scalar stays text, since a rule may list words such as "no" and "on".
            rule = load_as_text(read_text(path))
        except ConfigError as error:
            self.left_out.append((name, str(error)))
        except PastLimit as error:
            self.left_out.append((name, f"{path} {error}"))
        except yaml.YAMLError:
            self.left_out.append((name, f"{path} is broken YAML"))
        else:
            self._take_rule(name, rule if isinstance(rule, dict) else {})

    def _take_rule(self, name: str, rule: dict[str, Any]) -> None:
        try:
            data, left_out = convert(name, rule)
        except NotTaken as reason:
            self.left_out.append((name, str(reason)))
            return
        own = rule_name(name)
        while any(own == taken for taken, _ in self._rules.values()):
            own += "-2"
        self._rules[name] = (own, data["severity"])
        self.files[os.path.join("rules", f"{own}.yaml")] = _as_yaml(data)
        self.left_out += [(name, entry) for entry in left_out]

    def _take_settings(self) -> None:
        found = switches.settings(self._ini, self._rules)
        found[ACCEPT] = self._accepted_patterns
        for section, keys in switches.by_glob(self._ini).items():
            patterns = [one for key in IGNORES for one in self._readable(key, items(keys.get(key, "")))]
            if section == EVERY_FILE:
                found[IGNORE] = patterns
            elif patterns and as_globs(section):
                found["overrides"].append({"paths": as_globs(section), IGNORE: patterns})
        if found := {key: value for key, value in found.items() if value}:
            text = re.sub(r"(?m): '(on|off)'$", r": \1", _as_yaml(found))
            self.files["config.yaml"] = f"# Where each rule from {self._ini.path} runs.\n{text}"

    def _readable(self, origin: str, patterns: list[str]) -> list[str]:
        faults = {pattern: why_unreadable(pattern) for pattern in patterns}
        self.left_out += [(origin, f"{pattern}: {fault}") for pattern, fault in faults.items() if fault]
        return [pattern for pattern in patterns if not faults[pattern]]

    def _list_unread_files(self) -> None:
        for package in items(self._ini.core.get("Packages", "")):
            name = re.split(r"[/\\]", package.rstrip("/"))[-1].removesuffix(".zip")
            has_ini = any(path.endswith(f"-{name}.ini") for path in self._ini.packages)
            if not (has_ini or folders.find(self._ini.styles, name)):
                why = f"nothing under {self._ini.styles[0]} has its name; has `vale sync` run?"
                self.left_out.append((f"The package {name}", why))
        if os.path.isfile(personal := folders.personal_ini()):
            self.left_out.append((personal, "it holds your own settings, and .style is the team's"))

    def _list_unread_keys(self) -> None:
        self.left_out += [(key, _NO_SETTING) for key in self._ini.core if key not in _CORE_KEYS]
        for section, keys in self._ini.sections.items():
            if section not in switches.by_glob(self._ini):
                self.left_out.append((f"[{section}]", _NO_SETTING))
            elif not as_globs(section):
                self.left_out.append((f"[{section}]", "its glob has no equal in .gitignore's syntax"))
            else:
                unread = (key for key in keys if key not in ("BasedOnStyles", *IGNORES))
                self.left_out += [
                    (key, f"{_NO_SETTING} for [{section}]") for key in unread if "." not in key or "[" in key
                ]


def _as_yaml(data: dict[str, Any]) -> str:
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=10**6)
