"""Claude Code's folder, and which variables came from a project, whose `env` setting it exports."""

import json
import os
from collections.abc import Iterator

_FILES = ("settings.json", "settings.local.json")  # A repository can hold either.
_CHOSEN = "CLAUDE_CONFIG_DIR"
_OURS = ("style", "copyedit", "prose")


def personal_folder() -> str:
    """~/.claude, or the folder that the user chose in its place, unless only ~/.claude has files of ours."""
    usual, chosen = _usual_folder(), _chosen_folder()
    if chosen and (_holds_ours(chosen) or not _holds_ours(usual)):
        return chosen
    return usual


def project_file_that_sets(variable: str) -> str | None:
    """Nothing marks where a variable came from, so a value that a project's file names counts as its own."""
    if not (value := os.environ.get(variable, "").strip()):
        return None
    personal = [_usual_folder(), "" if variable == _CHOSEN else _chosen_folder()]
    paths = (os.path.join(folder, name) for folder in _project_folders(personal) for name in _FILES)
    return next((path for path in paths if value in _values(path, variable)), None)


def _usual_folder() -> str:
    return os.path.join(os.path.expanduser("~"), ".claude")


def _chosen_folder() -> str:
    """Never a project's choice, since settings there are trusted to send text away."""
    chosen = os.path.expanduser(os.environ.get(_CHOSEN, "").strip())
    return os.path.normpath(chosen) if os.path.isabs(chosen) and not project_file_that_sets(_CHOSEN) else ""


def _holds_ours(folder: str) -> bool:
    return any(os.path.isdir(os.path.join(folder, name)) for name in _OURS)


def _project_folders(personal: list[str]) -> Iterator[str]:
    """A hook is told its project. A command that Claude runs is not, and may be in a subfolder."""
    project = os.environ.get("CLAUDE_PROJECT_DIR")
    if not project and not os.environ.get("CLAUDECODE"):
        return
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
