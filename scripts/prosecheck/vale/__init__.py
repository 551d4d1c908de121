"""Taking over a Vale project: the files for .style, and what could not be put in them."""

import os
import re
from typing import Any

import yaml

from prosecheck.config.lists import read_text
from prosecheck.core.errors import ConfigError
from prosecheck.core.limits import PastLimit
from prosecheck.files.yaml_file import load_as_text
from prosecheck.vale import switches, vocabulary
from prosecheck.vale.ini import as_globs, items, read_ini
from prosecheck.vale.rules import NotTaken, convert

_BUILT_IN = {"Vale.Spelling": "prose has no spelling checker", "Vale.Repetition": "it is code inside Vale"}
_READ_KEYS = ("StylesPath", "Vocab", "MinAlertLevel", "Packages", "BasedOnStyles")


class Takeover:
    """`files` has each new file's text by its name in .style. `left_out` has (what, why)."""

    def __init__(self) -> None:
        self.files: dict[str, str] = {}
        self.left_out: list[tuple[str, str]] = []
        self._ini = read_ini()
        self._styles = os.path.expanduser(self._ini.core.get("StylesPath", "styles").replace("\\", "/"))
        self._rules: dict[str, tuple[str, str]] = {}
        self._accepted: list[str] = []
        self._take_vocabularies()
        self._take_styles()
        self._take_settings()

    def _take_vocabularies(self) -> None:
        rejected: list[str] = []
        for name in items(self._ini.core.get("Vocab", "")):
            if (folder := vocabulary.folder_of(self._styles, name)) is None:
                self.left_out.append((f"Vocab {name}", f"it has no folder under {self._styles}"))
                continue
            rejected += vocabulary.lines_of(os.path.join(folder, "reject.txt"))
            for entry in vocabulary.lines_of(os.path.join(folder, "accept.txt")):
                self._accepted += (found := vocabulary.spellings(entry))
                if not found:
                    why = "it fixes no one spelling, and the wordlist takes no patterns"
                    self.left_out.append((f"{name}/accept.txt", f"{entry}: {why}"))
        if self._accepted:
            terms = "\n".join(dict.fromkeys(self._accepted))
            self.files["wordlist.txt"] = f"# Terms in your house spelling, from Vale's accept.txt.\n{terms}\n"
            self._rules[switches.TERMS] = ("wordlist", "high")
        if rejected:
            # Not the stoplist, which ignores case: a rejected "Github" would fail each "GitHub".
            rule = {"extends": "existence", "level": "error", "message": "Avoid '%s'.", "tokens": rejected}
            self._take_rule("Vale.Avoid", rule)

    def _take_styles(self) -> None:
        sections = switches.by_glob(self._ini).values()
        based_on = [style for keys in sections for style in items(keys.get("BasedOnStyles", ""))]
        named = [key for keys in sections for key, value in keys.items() if "." in key and value != "NO"]
        for style in dict.fromkeys([*based_on, *(name.partition(".")[0] for name in named)]):
            folder = os.path.join(self._styles, style)
            if style == "Vale":
                self.left_out += [pair for pair in _BUILT_IN.items() if switches.is_used(self._ini, pair[0])]
            elif not os.path.isdir(folder):
                self.left_out.append(
                    (style, f"{folder} is missing; if it is a package, run `vale sync` first")
                )
            else:
                files = {f"{style}.{f[:-4]}": f for f in sorted(os.listdir(folder)) if f.endswith(".yml")}
                for name, file in files.items():
                    self._take_file(name, os.path.join(folder, file))
                unknown = (name for name in named if name.startswith(style + ".") and name not in files)
                self.left_out += [(name, f"{folder} has no such rule") for name in dict.fromkeys(unknown)]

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
            data, left_out = convert(name, rule, self._accepted)
        except NotTaken as reason:
            self.left_out.append((name, str(reason)))
            return
        # The prefix keeps a rule such as House.Dashes from replacing a built-in one.
        words = re.findall(r"[A-Z]+s?(?![a-z])|[A-Z]?[a-z]+|\d+", name.removeprefix("Vale."))
        own = "-".join(["vale", *words]).lower()
        while any(own == taken for taken, _ in self._rules.values()):
            own += "-2"
        self._rules[name] = (own, data["severity"])
        self.files[os.path.join("rules", f"{own}.yaml")] = _as_yaml(data)
        self.left_out += [(name, entry) for entry in left_out]

    def _take_settings(self) -> None:
        for section, keys in [("", self._ini.core), *self._ini.sections.items()]:
            if section in ("formats", "asciidoctor"):
                self.left_out.append((f"[{section}]", "prose has no such setting"))
            elif section and not as_globs(section):
                self.left_out.append((f"[{section}]", "its glob has no equal in .gitignore's syntax"))
            else:
                unread = (key for key in keys if key not in _READ_KEYS and "." not in key)
                self.left_out += [(key, "prose has no such setting") for key in unread]
        if found := switches.settings(self._ini, self._rules):
            text = re.sub(r"(?m): '(on|off)'$", r": \1", _as_yaml(found))
            self.files["config.yaml"] = f"# Where each rule from {self._ini.path} runs.\n{text}"


def _as_yaml(data: dict[str, Any]) -> str:
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=10**6)
