"""Reading .vale.ini. `configparser` cannot, since keys come before any section and lists add up."""

import os
import re
from typing import NamedTuple

from prosecheck.config.lists import read_text
from prosecheck.core.errors import ConfigError, ProseError

NAMES = (".vale.ini", "_vale.ini", "vale.ini", ".vale", "_vale")
EVERY_FILE = "*"
_LISTS = ("BasedOnStyles", "Vocab", "Packages")

Keys = dict[str, str]


class Ini(NamedTuple):
    path: str
    core: Keys
    sections: dict[str, Keys]


def read_ini() -> Ini:
    """The working folder's, since its globs and those of the new .style folder must count from one place."""
    path = next(filter(os.path.isfile, NAMES), None)
    if path is None:
        raise ProseError("there is no .vale.ini here; run this in the folder that holds it")
    ini = Ini(path, {}, {})
    keys = ini.core
    text = read_text(path)
    continued = ""
    for number, written in enumerate(text.split("\n"), 1):
        line = continued + re.split(r"(?:^|\s)[#;]", written)[0].strip()
        continued = line[:-1] if line.endswith("\\") else ""
        if continued or not line:
            continue
        if line.startswith("[") and line.endswith("]"):
            keys = ini.sections.setdefault(line[1:-1].strip(), {})
        elif pair := re.fullmatch(r"([^=:]+?)\s*[=:]\s*(.*)", line):
            key, value = pair[1], pair[2].strip("\"'")
            keys[key] = f"{keys[key]},{value}" if key in _LISTS and key in keys else value
        else:
            raise ConfigError(path, number, "expected `key = value` or a [section]")
    return ini


def items(value: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(str.strip, value.split(",")))))


def as_globs(section: str) -> list[str]:
    """Vale's glob as .gitignore would have it; empty where it has no such form.

    In Vale a `*` also crosses folders, and a pattern always starts at the root.
    """
    if choice := re.search(r"\{([^{}]*)\}", section):
        before, after = section[: choice.start()], section[choice.end() :]
        return [glob for part in choice[1].split(",") for glob in as_globs(before + part.strip() + after)]
    if section.startswith("!") or re.search(r"[{}\\]", section):
        return []
    *folders, name = section.removeprefix("./").split("/")
    folders = ["*/**" if folder == "*" else folder for folder in folders]
    if name.startswith("*"):
        name = "*" + name.lstrip("*")
        folders += ["**"] * bool(folders and not folders[-1].endswith("**"))
        return ["/".join([*folders, name])]
    return ["/".join([*(folders or [""]), name])]
