"""Reading .vale.ini. `configparser` cannot, since keys come before any section and lists add up."""

import os
import re
from glob import escape, glob
from typing import NamedTuple

from prosecheck.config.lists import read_text
from prosecheck.core.errors import ConfigError, ProseError
from prosecheck.vale.folders import styles_folders

NAMES = (".vale.ini", "_vale.ini", "vale.ini", ".vale", "_vale")
EVERY_FILE = "*"
IGNORES = ("TokenIgnores", "BlockIgnores", "IgnorePatterns")
_LISTS = ("BasedOnStyles", "Vocab", "Packages", *IGNORES)

Keys = dict[str, str]


class Ini(NamedTuple):
    path: str
    core: Keys
    sections: dict[str, Keys]
    styles: tuple[str, ...] = ()  # The folders in which Vale looks, in order.
    packages: tuple[str, ...] = ()  # The ini files that `vale sync` has fetched.


def read_ini() -> Ini:
    """The working folder's, since its globs and those of the new .style folder must count from one place.

    It is laid over those of its packages.
    """
    path = next(filter(os.path.isfile, NAMES), None)
    if path is None:
        raise ProseError("there is no .vale.ini here; run this in the folder that holds it")
    _add(path, own := Ini(path, {}, {}))
    styles = styles_folders(own.core.get("StylesPath", ""))
    packages = sorted(glob(os.path.join(escape(styles[0]), ".vale-config", "*.ini")))
    ini = Ini(path, {}, {}, styles, tuple(packages))
    for layer in (*packages, path):
        _add(layer, ini)
    return ini


def _add(path: str, ini: Ini) -> None:
    keys = ini.core
    continued = ""
    for number, written in enumerate(read_text(path).split("\n"), 1):
        line = continued + re.split(r"(?:^|\s)[#;]", written)[0].strip()
        continued = line[:-1] if line.endswith("\\") else ""
        if continued or not line:
            continue
        if line.startswith("[") and line.endswith("]"):
            keys = ini.sections.setdefault(line[1:-1].strip(), {})
        elif pair := re.fullmatch(r"""([^=:]+?)\s*[=:]\s*(["'`]?)(.*)\2""", line):
            key, value = pair[1], pair[3]
            if key in _LISTS and value == "NONE":
                keys[key] = ""
            elif value == "UNSET":
                keys.pop(key, None)
            else:
                keys[key] = f"{keys[key]},{value}" if key in _LISTS and key in keys else value
        else:
            raise ConfigError(path, number, "expected `key = value` or a [section]")


def items(value: str) -> list[str]:
    parts = (part.strip().replace("\\,", ",") for part in re.split(r"(?<!\\),", value))
    return list(dict.fromkeys(filter(None, parts)))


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
