"""Where Vale keeps styles and settings outside a project."""

import os
import sys


def styles_folders(styles_path: str) -> tuple[str, ...]:
    """The project's own, then the one that `vale sync` fills where a project names none."""
    default = os.environ.get("VALE_STYLES_PATH") or _personal("XDG_DATA_HOME", ".local/share", "styles")
    own = os.path.expanduser(styles_path.replace("\\", "/"))
    return (own, default) if own else (default, "styles")


def personal_ini() -> str:
    return _personal("XDG_CONFIG_HOME", ".config", ".vale.ini")


def find(folders: tuple[str, ...], *places: str) -> str | None:
    paths = (os.path.join(folder, place) for folder in folders for place in places)
    return next(filter(os.path.isdir, paths), None)


def _personal(variable: str, on_linux: str, name: str) -> str:
    usual = {
        "darwin": "~/Library/Application Support",
        "win32": os.environ.get("LOCALAPPDATA", "~/AppData/Local"),
    }.get(sys.platform, f"~/{on_linux}")
    return os.path.join(os.environ.get(variable) or os.path.expanduser(usual), "vale", name)
