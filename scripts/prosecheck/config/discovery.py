"""The documents in a folder, less those that .gitignore or `exclude` leaves out."""

import os
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from prosecheck.config import ConfigLoader
from prosecheck.config.globs import is_valid_glob
from prosecheck.core.errors import ConfigError, InputError
from prosecheck.document.source import read_source

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

Ignore = tuple[str, "GitIgnoreSpec"]


def documents_under(
    folder: str, loader: ConfigLoader, on_error: Callable[[InputError], None]
) -> Iterator[str]:
    """Hidden folders and links to folders are not entered."""

    def unreadable(error: OSError) -> None:
        on_error(InputError(str(error.filename), f"cannot be read: {error.strerror}"))

    inherited = {folder: _ignores_above(folder)}
    for parent, folders, files in os.walk(folder, onerror=unreadable):
        ignores = inherited.pop(parent) + _ignore_in(os.path.abspath(parent))

        def is_wanted(name: str, parent: str = parent, ignores: list[Ignore] = ignores) -> bool:
            path = os.path.join(parent, name)
            if name.startswith(".") or name == "node_modules" or _is_ignored(path, ignores):
                return False
            try:
                return not loader.matches(path, loader.for_path(path).values["exclude"])
            except ConfigError:  # It is reported with each document that it stops.
                return True

        folders[:] = sorted(filter(is_wanted, folders))
        inherited |= {os.path.join(parent, name): ignores for name in folders}
        for name in sorted(files):
            path = os.path.normpath(os.path.join(parent, name))
            is_special = os.path.exists(path) and not os.path.isfile(path)  # Reading a pipe would hang.
            if loader.is_document(path) and not _is_for_machines(name) and not is_special and is_wanted(name):
                yield path


def repository_root(folder: str) -> str | None:
    current = os.path.abspath(folder)
    while not os.path.exists(os.path.join(current, ".git")):
        current, below = os.path.dirname(current), current
        if current == below:
            return None
    return current


def _is_for_machines(name: str) -> bool:
    if name.endswith("prose-report.md"):  # A saved report quotes every fault that it lists.
        return True
    if name.startswith("~$"):  # Word's lock on a document that is open.
        return True
    return name in ("CMakeLists.txt", "robots.txt") or (
        name.startswith("requirements") and name.endswith(".txt")
    )


def _is_ignored(path: str, ignores: list[Ignore]) -> bool:
    """The deepest .gitignore that speaks of a path decides."""
    for base, spec in reversed(ignores):
        verdict = spec.check_file(os.path.relpath(path, base) + "/" * os.path.isdir(path)).include
        if verdict is not None:
            return verdict
    return False


def _ignore_in(folder: str) -> list[Ignore]:
    try:
        lines = read_source(os.path.join(folder, ".gitignore")).text.splitlines()
    except InputError:
        return []
    from pathspec import GitIgnoreSpec

    return [(folder, GitIgnoreSpec.from_lines(filter(is_valid_glob, lines)))]  # As git does.


def _ignores_above(folder: str) -> list[Ignore]:
    """From the repository's root down; none outside a repository, or for an ignored folder named outright."""
    ignores: list[Ignore] = []
    current = os.path.abspath(folder)
    root = repository_root(current) or current
    while current != root:
        current = os.path.dirname(current)
        ignores = _ignore_in(current) + ignores
    return [] if _is_ignored(folder, ignores) else ignores
