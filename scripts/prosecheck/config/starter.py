"""The files that `prose init` writes. Fresh, they change no result."""

import json
import os
import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from prosecheck.catalog import rule_files
from prosecheck.config import places
from prosecheck.config.lists import read_wordlists
from prosecheck.config.schema import OPTIONS
from prosecheck.core.errors import InputError
from prosecheck.document.source import read_source
from prosecheck.files.atomic import write_atomic
from prosecheck.files.paths import relative
from prosecheck.files.text import line_end_of, read_bytes, read_settings
from prosecheck.files.yaml_file import YamlFile

_FROM_VALE, _FROM_PAGES = TO_MERGE = (".from-vale", ".from-pages")

_STOPLIST = """\
# Wording that you never publish. Every hit is CRITICAL and fails the check.
# One entry a line. Letter case and regular inflections do not matter.
# With exactly one replacement, `prose fix` can make the change.
#
# synergy
# circle back
# leverage -> use
# simple -> short, small
# basically -> (remove entirely)
"""
_WORDLIST = """\
# Terms in your house spelling, one a line. Any other letter case is flagged,
# and a listed term is never taken for a tell.
#
# GitHub
# ConfigMap
"""
_STYLE_GUIDE = """\
# Style guide

<!--
Write your house rules below this comment, in plain sentences.
/prose:check reads them and reports each breach. For example:

- Address the reader as "you".
- Give the command before its output.
-->
"""
VOICE_TEMPLATE = """\
# The voice that drafts are held to. While this file has only comments, prose
# picks the built-in voice that fits each text.
#
# name: my-voice
# tone: {formality: 0.4, confidence: 0.7, warmth: 0.6, energy: 0.4, complexity: 0.45}
# vocabulary:
#   avoid: [going forward]
"""
_RULE_SETTINGS = """\
# Any rule on, off or at another severity. `prose rules` lists them.
# rules:
#   house-dashes: off
#   filler: high

# Settings for some paths only.
# overrides:
#   - paths: ["CHANGELOG.md", "docs/reference/"]
#     rules:
#       long-sentence: low
"""


class Outcome(NamedTuple):
    """`action` is `created`, `kept`, `copied` or `extended`; `origin` is where a copy came from."""

    action: str
    path: str
    origin: str = ""


class Convention(NamedTuple):
    """Something that a project's pages keep to, and the settings or wordlist terms that would say so."""

    description: str
    settings: dict[str, str]
    terms: tuple[str, ...] = ()


def _settings(personal: bool) -> str:
    lines = ["# Settings for prose. Each value shown is the default; remove the # to change one."]
    offered = ((key, option) for key, option in OPTIONS.items() if personal or not option.personal)
    for section, options in groupby(offered, key=lambda pair: pair[0].rpartition(".")[0]):
        lines += ["", *[f"# {section}:"] * bool(section)]
        for key, option in options:
            value = json.dumps(option.default).strip('"')
            lines.append(f"# {'  ' * bool(section)}{key.rpartition('.')[2]}: {value}  # {option.help}")
    return "\n".join(lines) + "\n\n" + _RULE_SETTINGS


def initialize(*, personal: bool, imported: dict[str, str] | None = None) -> Iterator[Outcome]:
    """`imported` has files to write in place of the templates, or beside them, by name."""
    folder = places.global_folder() if personal else places.PROJECT_FOLDER
    level = places.global_level() if personal else places.project_level(os.getcwd())
    templates = {
        "config.yaml": _settings(personal),
        "stoplist.txt": _STOPLIST,
        "wordlist.txt": _WORDLIST,
        "styleguide.md": _STYLE_GUIDE,
        "voice.yaml": VOICE_TEMPLATE,
    }
    # What is in force now is copied, from an older folder or a parent's, since the new one will hide it.
    origins = {name: level.find(name) for name in templates}
    for subfolder in ("voices", "rules"):
        parents = level.candidates(subfolder)
        parents += [level.older_voices] if personal and subfolder == "voices" and level.older_voices else []
        for parent in parents:
            for path in rule_files(parent):
                origins.setdefault(os.path.join(subfolder, os.path.relpath(path, parent)), path)
    imported = imported or {}
    for name, origin in (dict.fromkeys(imported) | origins).items():
        path = os.path.join(folder, name)
        yield (outcome := _place(path, origin, imported.get(name) or templates.get(name, "")))
        if name in imported and outcome.action != "created" and read_bytes(path) != imported[name].encode():
            # No reader takes a file with this ending, so it waits there to be merged.
            yield _place(path + _FROM_VALE, None, imported[name])


def _place(path: str, origin: str | None, template: str) -> Outcome:
    if os.path.lexists(path):
        return Outcome("kept", path)
    try:
        os.makedirs(os.path.dirname(path), exist_ok=True)
    except OSError as error:
        raise InputError(os.path.dirname(path), f"could not be made a folder: {error.strerror}") from None
    try:
        if origin and os.path.islink(origin):
            os.symlink(relative(origin, os.path.dirname(path)), path)
        else:
            write_atomic(path, read_bytes(origin) if origin else template.encode(), replace=False)
    except (InputError, FileExistsError):
        if os.path.lexists(path):  # Another run made it in the meantime.
            return Outcome("kept", path)
        raise
    return Outcome("copied", path, origin) if origin else Outcome("created", path)


def adopt(conventions: list[Convention]) -> Iterator[Outcome]:
    """Add to the project's files. Nothing in them is changed, so what would clash waits beside them."""
    sections: dict[str, list[str]] = {}
    for convention in conventions:
        for key, value in convention.settings.items():
            section, _, name = key.partition(".")
            sections.setdefault(section, []).append(
                f"  {name}: {value}  # The pages have {convention.description}."
            )
    path = os.path.join(places.PROJECT_FOLDER, "config.yaml")
    own = YamlFile(path).data
    is_set = all(
        key.partition(".")[2] in (own.get(key.partition(".")[0]) or {})
        for c in conventions
        for key in c.settings
    )
    lines = [line for section, settings in sections.items() for line in (f"{section}:", *settings)]
    if not is_set:
        can_append = own.keys().isdisjoint(sections) and not re.search(
            r"(?m)^(?:\{|\.\.\.)", read_settings(path)
        )
        yield (
            _append(path, lines) if can_append else _place(path + _FROM_PAGES, None, "\n".join([*lines, ""]))
        )
    path = os.path.join(places.PROJECT_FOLDER, "wordlist.txt")
    listed = read_wordlists([path])
    if terms := [term for c in conventions for term in c.terms if term.lower() not in listed]:
        yield _append(path, ["# Terms that the pages use.", *sorted(terms)])


def _append(path: str, lines: list[str]) -> Outcome:
    source = read_source(path)
    write_atomic(path, source.encode(source.text + line_end_of(source.text).join(["", *lines, ""])))
    return Outcome("extended", path)
