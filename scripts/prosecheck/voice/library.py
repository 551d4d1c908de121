"""Where profiles live, and finding one by its name or its file."""

import os
from functools import lru_cache
from typing import Any

from prosecheck import catalog
from prosecheck.config.model import Config
from prosecheck.config.places import global_folder
from prosecheck.core.errors import ConfigError
from prosecheck.files import cache
from prosecheck.voice.profile import Profile

BUILT_IN_FOLDER = os.path.join(os.path.dirname(catalog.__file__), "voices")

_EXTENSIONS = (".yaml", ".yml")
_CODE = [
    os.path.join(os.path.dirname(__file__), f"{name}.py")
    for name in ("profile", "profile_file", "fields", "deviations")
]


def load_profile(path: str) -> Profile:
    """YAML is parsed only when the file has changed."""
    return _load(path, cache.stamp([os.path.abspath(path), *_CODE]))


@lru_cache(maxsize=64)
def _load(path: str, key: tuple[Any, ...]) -> Profile:
    def build() -> tuple[Any, ...]:
        from prosecheck.voice.profile_file import read_profile

        return tuple(read_profile(path))

    return Profile._make(cache.cached(os.path.abspath(path), key, build))


def built_in(name: str) -> Profile:
    return load_profile(os.path.join(BUILT_IN_FOLDER, f"{name}.yaml"))


def load_configured(path: str) -> Profile:
    """A profile is shown to the model, so a stranger's link must not pull in a file from elsewhere."""
    folder = os.path.dirname(path)
    settings = os.path.dirname(folder) if os.path.basename(folder) == "voices" else folder
    personal = os.path.dirname(global_folder())
    allowed = (os.path.dirname(settings), global_folder(), os.path.join(personal, "prose", "voices"))
    if not _is_within(path, personal) and not any(
        _is_within(os.path.realpath(path), os.path.realpath(place)) for place in (*allowed, BUILT_IN_FOLDER)
    ):
        raise ConfigError(path, None, "links to a file outside the project; copy the profile in")
    return load_profile(path)


def _is_within(path: str, folder: str) -> bool:
    return path.startswith(os.path.join(folder, ""))


def profile_paths(config: Config) -> dict[str, str]:
    """Every profile's file by name, the user's own before the built-in ones.

    A profile answers to its file's name and to the `name` inside it.
    """
    own = _files_in(config.voice_folders)
    paths = dict(own)
    for path in filter(None, [config.voice_file, *own.values()]):
        try:
            paths.setdefault(load_configured(path).name, path)
        except ConfigError:
            if path == config.voice_file:
                raise  # It has no other name, so it may be the one that is wanted.
    return paths | {name: path for name, path in _files_in([BUILT_IN_FOLDER]).items() if name not in paths}


def find_profile(wanted: str, config: Config) -> Profile | None:
    """By name, or by the path of a file."""
    if wanted.lower().endswith(_EXTENSIONS) or os.path.basename(wanted) != wanted:
        path = os.path.expanduser(wanted)
        if os.path.lexists(path):
            return load_profile(path)
    return find_named(wanted, config)


def find_named(name: str, config: Config) -> Profile | None:
    paths = _files_in(config.voice_folders)
    if name not in paths:
        paths = profile_paths(config)
    path = paths.get(name) or {known.lower(): path for known, path in paths.items()}.get(name.lower())
    return load_configured(path) if path else None


def _files_in(folders: list[str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for folder in folders:
        for path in catalog.rule_files(folder):
            if os.path.dirname(path) == folder:
                found.setdefault(os.path.splitext(os.path.basename(path))[0], path)
    return found
