"""Run the tests, making .venv first if need be. Arguments go to pytest; `--set-up` stops before it."""

import os
import shutil
import subprocess
import sys

sys.path.insert(0, os.path.dirname(os.path.realpath(__file__)))  # PYTHONSAFEPATH leaves it out.
from _environment import ROOT, checksum
from _install import create_venv, explained_failures, install, python_too_old, tell
from _interpreters import describe, find_uv, output_of, recent_interpreters, venv_python

VENV = os.path.join(ROOT, ".venv")
PYTHON = venv_python(VENV)
STAMP = os.path.join(VENV, "installed-from")


def project_checksum() -> str:
    with open(os.path.join(ROOT, "pyproject.toml"), encoding="utf-8") as file:
        return checksum(file.read())


def is_up_to_date() -> bool:
    if not (os.path.exists(STAMP) and describe(PYTHON)):
        return False
    with open(STAMP) as file:
        return file.read() == project_checksum()


def has_pip() -> bool:
    return bool(output_of([PYTHON, "-I", "-m", "pip", "--version"]))


def set_up() -> None:
    base = next((found for found in recent_interpreters() if not found.python.startswith(VENV)), None)
    uv = find_uv()
    if not (describe(PYTHON) and (uv or has_pip())):
        if base is None:
            raise python_too_old()
        tell("creating .venv.")
        shutil.rmtree(VENV, ignore_errors=True)
        create_venv(VENV, base.python, uv)
    tell("installing the project and its test tools into .venv.")
    install(VENV, ["--editable", ROOT + "[dev,bench]"], None if has_pip() else uv)
    with open(STAMP, "w") as file:
        file.write(project_checksum())


def main(arguments: "list[str]") -> int:
    with explained_failures():
        if not is_up_to_date():
            set_up()
    if arguments == ["--set-up"]:
        return 0
    return subprocess.call([PYTHON, "-m", "pytest", *arguments], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
