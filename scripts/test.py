"""Run the tests, making .venv first if need be. Arguments go to pytest; `--set-up` stops before it."""

import os
import shutil
import subprocess
import sys
import zlib

sys.path.insert(0, os.path.dirname(os.path.realpath(__file__)))  # PYTHONSAFEPATH leaves it out.
from _environment import ROOT, venv_python
from _install import create_venv, explained_failures, install, recent_python, tell
from _interpreters import find_uv, output_of

VENV = os.path.join(ROOT, ".venv")
PYTHON = venv_python(VENV)
STAMP = os.path.join(VENV, "installed-from")


def project_checksum() -> str:
    with open(os.path.join(ROOT, "pyproject.toml"), "rb") as file:
        return str(zlib.crc32(file.read()))


def is_up_to_date() -> bool:
    if not (os.path.exists(STAMP) and starts()):
        return False
    with open(STAMP) as file:
        return file.read() == project_checksum()


def starts() -> bool:
    return bool(output_of([PYTHON, "--version"]))


def has_pip() -> bool:
    return bool(output_of([PYTHON, "-I", "-m", "pip", "--version"]))


def set_up() -> None:
    uv = find_uv()
    if not (starts() and (uv or has_pip())):
        base = recent_python()
        tell("creating .venv.")
        shutil.rmtree(VENV, ignore_errors=True)
        create_venv(VENV, base, uv)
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
