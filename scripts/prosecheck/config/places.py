"""Where configuration lives, today and in the older layouts."""

import os
from collections.abc import Callable
from typing import NamedTuple

from prosecheck.files.claude_settings import personal_folder

PROJECT_FOLDER = ".style"
HOOK_FILE = "hook.json"
DISMISSALS_FILE = "dismissed.jsonl"


class Level(NamedTuple):
    """The global or the project level: its folder, then the older places for what that lacks."""

    root: str | None  # What path globs are relative to.
    folders: tuple[str, ...]
    older_voices: str | None

    def find(self, name: str) -> str | None:
        return next((path for path in self.candidates(name) if os.path.lexists(path)), None)

    def candidates(self, name: str) -> list[str]:
        folders = self.folders
        if name == "voice.yaml" and self.older_voices:
            folders += (self.older_voices,)
        return [os.path.join(folder, name) for folder in folders]


def global_folder() -> str:
    return os.path.join(personal_folder(), "style")


def global_level() -> Level:
    claude = os.path.dirname(global_folder())
    folders = (global_folder(), os.path.join(claude, "copyedit", "config"))
    return Level(None, folders, os.path.join(claude, "prose", "voices"))


def project_level(start: str) -> Level:
    """The nearest of each kind of folder at or above `start`."""
    folders = tuple(filter(None, (nearest(start, PROJECT_FOLDER), nearest(start, ".copyedit"))))
    # A .prose folder that holds only scratch files must not hide a voice further up.
    older_voice = nearest(start, os.path.join(".prose", "voice.yaml"), os.path.lexists)
    root = os.path.dirname(folders[0]) if folders else None
    return Level(root, folders, older_voice and os.path.dirname(older_voice))


def project_root(place: str) -> str:
    """Where a project's own folder is, or else where its writer would look for one."""
    start = os.path.abspath(place if os.path.isdir(place) else os.path.dirname(place))
    if root := project_level(start).root:
        return root
    repository = nearest(start, ".git", os.path.lexists)
    for folder in filter(None, (repository and os.path.dirname(repository), os.getcwd())):
        is_too_wide = folder in (os.path.expanduser("~"), os.path.dirname(folder))
        if not is_too_wide and os.path.join(start, "").startswith(os.path.join(folder, "")):
            return folder
    return start


def is_set_up(folder: str) -> bool:
    """Choosing the hook's mode or dismissing a finding makes a folder, but sets up no style."""
    try:
        return os.listdir(folder) not in ([HOOK_FILE], [DISMISSALS_FILE])
    except OSError:
        return False


def voice_folders(project: Level, personal: Level) -> list[str]:
    return [
        *project.candidates("voices"),
        *personal.candidates("voices"),
        *filter(None, [personal.older_voices]),
    ]


def nearest(start: str, name: str, exists: Callable[[str], bool] = os.path.isdir) -> str | None:
    folder = os.path.abspath(start)
    while not exists(os.path.join(folder, name)):
        folder, below = os.path.dirname(folder), folder
        if folder == below:
            return None
    return os.path.join(folder, name)
