"""Look for uv, and for another Python where `python3` is too old or too new."""

import glob
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator

from _environment import ABI, OLDEST_PYTHON, PYTHON_IS_RECENT, SCRIPTS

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
    earlier = [f"3.{minor}" for minor in range(sys.version_info[1] - 1, OLDEST_PYTHON[1] - 1, -1)]
    yield from ([path, "-" + version] for path in programs_on_path(r"py\.exe") for version in ["3", *earlier])
    pyenv = os.environ.get("PYENV_ROOT") or os.path.expanduser("~/.pyenv")
    yield from ([path] for path in sorted(glob.glob(glob.escape(pyenv) + "/versions/3.*/bin/python3")))
    uv = find_uv()
    if uv:
        for wanted in [">={}.{}".format(*OLDEST_PYTHON), *earlier]:
            yield [os.fsdecode(output_of([uv, "python", "find", "--no-project", wanted]).strip())]


def other_pythons() -> "Iterator[str]":
    """One of each kind that is recent enough, and that takes other wheels than this one."""
    question = (
        "import json, sys; from importlib.machinery import EXTENSION_SUFFIXES as kinds; "
        f"sys.version_info >= {OLDEST_PYTHON} and print(json.dumps([kinds[0], sys.executable]))"
    )
    seen = {ABI} if PYTHON_IS_RECENT else set()
    for command in candidates():
        try:
            kind, python = json.loads(output_of([*command, "-I", "-c", question]))
        except ValueError:
            continue
        if kind not in seen:
            seen.add(kind)
            yield python
