"""Where configuration lives, today and in the older layouts."""

import os
from typing import NamedTuple

PROJECT_FOLDER = ".style"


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
    return os.path.join(os.path.expanduser("~"), ".claude", "style")


def global_level() -> Level:
    claude = os.path.dirname(global_folder())
    folders = (global_folder(), os.path.join(claude, "copyedit", "config"))
    return Level(None, folders, os.path.join(claude, "prose", "voices"))


def project_level(start: str) -> Level:
    """The nearest of each kind of folder at or above `start`."""
    folders = tuple(filter(None, (_nearest(start, PROJECT_FOLDER), _nearest(start, ".copyedit"))))
    return Level(os.path.dirname(folders[0]) if folders else None, folders, _nearest(start, ".prose"))


def voice_folders(project: Level, personal: Level) -> list[str]:
    return [
        *project.candidates("voices"),
        *personal.candidates("voices"),
        *filter(None, [personal.older_voices]),
    ]


def _nearest(start: str, name: str) -> str | None:
    folder = os.path.abspath(start)
    while not os.path.isdir(os.path.join(folder, name)):
        folder, below = os.path.dirname(folder), folder
        if folder == below:
            return None
    return os.path.join(folder, name)
