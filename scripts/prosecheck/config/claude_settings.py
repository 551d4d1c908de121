"""Which variables came from a project. Claude Code exports the `env` of a project's settings."""

import json
import os
from collections.abc import Iterator

_FILES = ("settings.json", "settings.local.json")  # A repository can hold either.


def project_file_that_sets(variable: str) -> str | None:
    """Nothing marks where a variable came from, so a value that a project's file names counts as its own."""
    if not (value := os.environ.get(variable, "").strip()):
        return None
    paths = (os.path.join(folder, name) for folder in _project_folders() for name in _FILES)
    return next((path for path in paths if value in _values(path, variable)), None)


def _project_folders() -> Iterator[str]:
    """A hook is told its project. A command that Claude runs is not, and may be in a subfolder."""
    project = os.environ.get("CLAUDE_PROJECT_DIR")
    if not project and not os.environ.get("CLAUDECODE"):
        return
    personal = (os.path.expanduser(os.path.join("~", ".claude")), os.environ.get("CLAUDE_CONFIG_DIR"))
    skipped = set(map(os.path.realpath, filter(None, personal)))
    folder, inner = os.path.realpath(project or "."), ""
    while folder != inner:
        if os.path.realpath(settings := os.path.join(folder, ".claude")) not in skipped:
            yield settings
        folder, inner = os.path.dirname(folder), folder


def _values(path: str, variable: str) -> list[str]:
    if not os.path.isfile(path):
        return []
    try:
        with open(path, encoding="utf-8-sig", errors="replace") as stream:
            entries = json.load(stream)["env"].items()
    except (OSError, ValueError, RecursionError, KeyError, TypeError, AttributeError):
        return []
    return [str(value).strip() for name, value in entries if name.upper() == variable]  # As on Windows.
