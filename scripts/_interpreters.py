"""Look for uv, and for a newer Python where `python3` is too old."""

import glob
import os
import re
import subprocess
from collections.abc import Iterator

from _environment import OLDEST_PYTHON, SCRIPTS

PYTHON_NAME = r"python(3(\.\d+)?)?(\.exe)?"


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


def candidates() -> "Iterator[list[str]]":
    yield from ([path] for path in programs_on_path(PYTHON_NAME))
    yield from ([path, "-3"] for path in programs_on_path(r"py\.exe"))
    pyenv = os.environ.get("PYENV_ROOT") or os.path.expanduser("~/.pyenv")
    yield from ([path] for path in sorted(glob.glob(glob.escape(pyenv) + "/versions/3.*/bin/python3")))
    uv = find_uv()
    if uv:
        wanted = ">={}.{}".format(*OLDEST_PYTHON)
        yield [os.fsdecode(output_of([uv, "python", "find", "--no-project", wanted]).strip())]


def newer_python() -> "str | None":
    question = f"import sys; sys.version_info >= {OLDEST_PYTHON} and print(sys.executable)"
    answers = (output_of([*command, "-I", "-c", question]).strip() for command in candidates())
    return next((os.fsdecode(answer) for answer in answers if answer), None)
