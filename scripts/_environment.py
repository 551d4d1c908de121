"""Where the engine's dependencies are. This module only looks; `_install` installs.

Like all the launching code, it starts on Python 3.6. Only a recent Python gets to read the requirements.
"""

import json
import os
import sys
import zlib
from importlib.machinery import EXTENSION_SUFFIXES

from prosecheck.files.cache_folder import cache_folder, private_folder

SCRIPTS = os.path.dirname(os.path.realpath(__file__))
ROOT = os.path.dirname(SCRIPTS)
OLDEST_PYTHON = (3, 11)
PYTHON_IS_RECENT = sys.version_info >= OLDEST_PYTHON
# Names the Python version, processor and C library that compiled packages must match.
ABI = EXTENSION_SUFFIXES[0]
ENVIRONMENTS, READY, CHOSEN_PYTHON = "environments", "ready.json", "python"


def venv_python(folder: str) -> str:
    return os.path.join(folder, *(("Scripts", "python.exe") if os.name == "nt" else ("bin", "python")))


def requirements() -> "list[str]":
    import tomllib

    with open(os.path.join(ROOT, "pyproject.toml"), "rb") as file:
        return list(tomllib.load(file)["project"]["dependencies"])


def environment_name() -> str:
    """Changed requirements give another name, and so does another kind of Python."""
    return format(zlib.crc32("\n".join([ABI, *requirements()]).encode()), "08x")


def recorded(*names: str) -> str:
    """A small file in the cache, if it is there and nobody else could have written it."""
    try:
        with open(os.path.join(cache_folder(), *names), encoding="utf-8") as file:
            return file.read() if private_folder(*names[:-1]) else ""
    except (OSError, ValueError):
        return ""


def contents(folder: str) -> "list[str]":
    return sorted(set(os.listdir(folder)) - {"__pycache__"})


def private_packages() -> "str | None":
    """The folder of the private environment's packages, if it still holds all that was installed."""
    try:
        folder, installed = json.loads(recorded(ENVIRONMENTS, environment_name(), READY))
        return str(folder) if contents(folder) == installed else None
    except (OSError, ValueError, TypeError):
        return None


def use_private_packages() -> bool:
    folder = private_packages()
    if folder:
        # Behind the engine and the standard library, ahead of this interpreter's own packages.
        own = [at for at, entry in enumerate(sys.path) if entry.endswith(("site-packages", "dist-packages"))]
        sys.path.insert(own[0] if own else len(sys.path), folder)
    return bool(folder)


def has_own_packages() -> bool:
    """The answer is kept until a folder on the path changes, since finding it takes longer than a check."""
    from prosecheck.files import cache

    wanted = requirements()
    return bool(cache.cached(sys.executable, (wanted, cache.stamp(sys.path[1:])), lambda: _are_met(wanted)))


def _are_met(wanted: "list[str]") -> bool:
    from importlib.metadata import version

    try:
        from packaging.requirements import Requirement

        return all(version(one.name) in one.specifier for one in map(Requirement, wanted))
    except ImportError:  # Also what `version` raises for a package that is absent.
        return False


def chosen_python() -> "str | None":
    """The one that set-up found in place of a Python that is too old, or too new for the packages."""
    python = recorded(ENVIRONMENTS, CHOSEN_PYTHON)
    return python if python not in ("", sys.executable) and os.access(python, os.X_OK) else None
