"""Look for other Pythons on this machine. Run as a script, it describes the one that runs it."""

import glob
import os
import re
import subprocess
import sys
from collections.abc import Iterator

from _environment import ABI, OLDEST_PYTHON, PYTHON_IS_RECENT, ROOT, SCRIPTS, Environment, package_folders

PYTHON_NAME = r"python(3(\.\d+)?)?(\.exe)?"


def venv_python(folder: str) -> str:
    return os.path.join(folder, *(("Scripts", "python.exe") if os.name == "nt" else ("bin", "python")))


def programs_on_path(pattern: str) -> "list[str]":
    found = []
    # A relative entry would run whatever the user's project holds under that name.
    for folder in filter(os.path.isabs, os.get_exec_path()):
        try:
            names = sorted(os.listdir(folder))
        except OSError:
            continue
        found += [os.path.join(folder, name) for name in names if re.fullmatch(pattern, name)]
    return [path for path in found if os.path.isfile(path) and os.access(path, os.X_OK)]


def find_uv() -> "str | None":
    return next(iter(programs_on_path(r"uv(\.exe)?")), None)


def output_of(command: "list[str]") -> bytes:
    try:
        return subprocess.check_output(
            command, cwd=SCRIPTS, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL, timeout=10
        )
    except (OSError, subprocess.SubprocessError):
        return b""


def describe(*python: str) -> "Environment | None":
    """What that interpreter has installed; None if it is too old or does not start."""
    # -E, because PYTHONPATH and PYTHONSAFEPATH belong to this call and the answer is kept for others.
    return Environment.load(output_of([*python, "-E", os.path.join(SCRIPTS, "_interpreters.py")]))


def candidates() -> "Iterator[list[str]]":
    yield [sys.executable]
    yield [venv_python(os.path.join(ROOT, ".venv"))]
    yield from ([path] for path in programs_on_path(PYTHON_NAME))
    if PYTHON_IS_RECENT:
        return
    yield from ([path, "-3"] for path in programs_on_path(r"py\.exe"))
    pyenv = os.environ.get("PYENV_ROOT") or os.path.expanduser("~/.pyenv")
    yield from ([path] for path in sorted(glob.glob(glob.escape(pyenv) + "/versions/3.*/bin/python3")))
    uv = find_uv()
    if uv:
        wanted = ">={}.{}".format(*OLDEST_PYTHON)
        yield [os.fsdecode(output_of([uv, "python", "find", "--no-project", wanted]).strip())]


def recent_interpreters() -> "Iterator[Environment]":
    """Each Python that is new enough, the running one first."""
    for command in candidates():
        environment = describe(*command)
        if environment:
            yield environment


if __name__ == "__main__" and PYTHON_IS_RECENT:
    sys.stdout.buffer.write(Environment(sys.executable, ABI, package_folders()).dump())
