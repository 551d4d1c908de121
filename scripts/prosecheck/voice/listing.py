"""The profiles that a folder can use, for the commands that name or list them."""

import os
from typing import NamedTuple

from prosecheck.config.model import Config
from prosecheck.config.places import global_folder
from prosecheck.core.errors import ConfigError, ProseError, did_you_mean
from prosecheck.voice import library
from prosecheck.voice.profile import Profile

PROJECT, GLOBAL, BUILT_IN = "project", "global", "built-in"


class Entry(NamedTuple):
    name: str
    scope: str
    active: bool
    description: str
    path: str


def require(wanted: str, config: Config) -> Profile:
    """By name or by file."""
    if profile := library.find_profile(wanted, config):
        return profile
    if wanted.lower().endswith((".yaml", ".yml")):
        raise ProseError(f"{wanted}: there is no such profile file")
    names = list(library.profile_paths(config))
    hint = did_you_mean(wanted, names) or "."
    raise ProseError(f'there is no profile "{wanted}"{hint} These exist: {", ".join(names)}.')


def entries(config: Config) -> tuple[list[Entry], list[ConfigError]]:
    """One for each file. A broken profile is set apart, so that it does not hide the others."""
    found: dict[str, Entry] = {}
    errors = []
    paths = library.profile_paths(config._replace(voice_file=None))
    active = config.voice_file or paths.get(config.values["voice.default_profile"])
    for name, path in [*([("", config.voice_file)] if config.voice_file else []), *paths.items()]:
        try:
            profile = library.load_configured(path)
        except ConfigError as error:
            errors.append(error)
            continue
        found.setdefault(
            path, Entry(name or profile.name, _scope(path), path == active, profile.description, path)
        )
    return list(found.values()), errors


def own_or_built_in(config: Config) -> list[str]:
    """The files of the user's own profiles, or of the built-in ones where there are none."""
    usable = entries(config)[0]
    return [entry.path for entry in [entry for entry in usable if entry.scope != BUILT_IN] or usable]


def _scope(path: str) -> str:
    if os.path.dirname(path) == library.BUILT_IN_FOLDER:
        return BUILT_IN
    personal = os.path.dirname(global_folder())
    is_personal = any(
        path.startswith(os.path.join(personal, name, "")) for name in ("style", "copyedit", "prose")
    )
    return GLOBAL if is_personal else PROJECT
