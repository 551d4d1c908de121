"""Set up the private environment.

Each attempt builds in a folder of its own, and is recorded only when it is complete. So a run that
is killed, or an installer that outlives it, leaves nothing that a later run would trust.
"""

import contextlib
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Iterator

from _environment import (
    CHOSEN_PYTHON,
    ENVIRONMENTS,
    OLDEST_PYTHON,
    PYTHON_IS_RECENT,
    READY,
    ROOT,
    contents,
    environment_name,
    private_packages,
    requirements,
    venv_python,
)
from _interpreters import find_uv, other_pythons
from prosecheck.files.cache_folder import cache_folder, private_folder

BUILD_PREFIX = "venv-"
LOG_LINES_SHOWN = 8
WHEELS_ONLY = ["--only-binary", ":all:"]
# What pip prints when it cannot reach the index, and when it has nothing for this Python.
UNREACHABLE = r"connection broken|Could not fetch URL"
NOT_OFFERED = r"No matching distribution found for ([\w.-]+)"


class SetupError(Exception):
    """Says what went wrong and what to do about it."""

    log = ""


class NoWheel(SetupError):
    """The index answered, but has a package only as source, or only for other Pythons."""


def tell(message: str) -> None:
    print(f"prose: {message}", file=sys.stderr, flush=True)


@contextlib.contextmanager
def explained_failures() -> "Iterator[None]":
    try:
        yield
    except SetupError as error:
        tell(str(error))
        sys.exit(2)
    except KeyboardInterrupt:
        tell("set-up was interrupted; the next run starts it again.")
        sys.exit(130)


def recent_python() -> str:
    """This Python, or a newer one, which is remembered so that a hook need not look for it."""
    python = sys.executable if PYTHON_IS_RECENT else next(other_pythons(), None)
    if python is None:
        needed, running = "{}.{}".format(*OLDEST_PYTHON), "{}.{}".format(*sys.version_info)
        raise SetupError(
            f"Python {needed} or newer is needed. This is Python {running}, and no newer one was found.\n"
            "Install one from python.org, with your package manager or with `uv python install`, "
            "then try again."
        )
    return python if PYTHON_IS_RECENT else remembered(python)


def remembered(python: str) -> str:
    folder = private_folder(ENVIRONMENTS)
    if folder:
        record(os.path.join(folder, CHOSEN_PYTHON), python)
    return python


def record(path: str, text: str) -> None:
    descriptor, temporary = tempfile.mkstemp(dir=os.path.dirname(path))
    with open(descriptor, "w", encoding="utf-8") as file:
        file.write(text)
    os.replace(temporary, path)


def prepare_environment(damaged: "str | None" = None) -> "str | None":
    """Returns the Python to go on with, if this one lacks a wheel that another has.

    `damaged` is a folder of packages that looks whole, but from which an import failed.
    """
    try:
        prepare_here(damaged, WHEELS_ONLY)
    except NoWheel as lack:
        tell("a package has no wheel for this Python; looking for one that has.")
        for python in other_pythons():
            command = [python, "-E", os.path.realpath(__file__)]
            if subprocess.call(command, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL) == 0:
                tell(f"the environment is ready, for {python}.")
                return remembered(python)
        try:
            prepare_here(damaged, [])  # With a compiler at hand, it can be built.
        except SetupError as error:
            raise lack from error
    return None


def prepare_here(damaged: "str | None", options: "list[str]") -> None:
    folder = private_folder(ENVIRONMENTS, environment_name())
    advice = "Set PROSE_CACHE_DIR to a folder that you alone can write to."
    if folder is None:
        raise SetupError(f"cannot set up in {cache_folder()}: it is unwritable, or open to others.\n{advice}")
    try:
        with locked(os.path.join(folder, "lock")):
            if private_packages() not in (None, damaged):
                return
            tell(f"setting up a private Python environment in {folder}. This happens once.")
            packages = build_with_any_installer(folder, options)
            record(os.path.join(folder, READY), json.dumps([packages, contents(packages)]))
            for name in os.listdir(folder):
                if name.startswith(BUILD_PREFIX) and name not in packages.split(os.sep):
                    shutil.rmtree(os.path.join(folder, name), ignore_errors=True)
    except OSError as error:
        raise SetupError(f"cannot set up in {folder}: {error.strerror}.\n{advice}") from error


def build_with_any_installer(folder: str, options: "list[str]") -> str:
    uv = find_uv()
    if uv:
        try:
            return build(folder, uv, options)
        except SetupError:
            # uv does not read pip's settings, which may name the only index that can be reached.
            tell("uv could not install the packages; trying venv and pip.")
    try:
        return build(folder, None, options)
    except SetupError as error:
        package = re.search(NOT_OFFERED, error.log)
        if not package or re.search(UNREACHABLE, error.log):
            raise
        major, minor = sys.version_info[:2]
        raise NoWheel(
            f"the package index has no wheel of {package[1]} for Python {major}.{minor} on this system, "
            "it could not be built, and no other Python here has one.\n"
            "A new Python often waits months for wheels. Install the version before it as well, "
            "from python.org or with `uv python install`, and try again.\n"
            "If you use a mirror or a folder of wheels, check that it has this package."
        ) from error


def build(folder: str, uv: "str | None", options: "list[str]") -> str:
    """Returns the folder that holds the packages."""
    venv = tempfile.mkdtemp(prefix=BUILD_PREFIX, dir=folder)
    try:
        create_venv(venv, sys.executable, uv)
        packages = sysconfig.get_path("purelib", "venv", {"base": venv})
        empty = contents(packages)
        install(venv, [*options, *requirements()], uv)
        if contents(packages) == empty:
            raise SetupError(
                "the installer put the packages outside the private environment.\n"
                "Remove `target` or `prefix` from pip's settings and try again."
            )
    except BaseException:
        shutil.rmtree(venv, ignore_errors=True)
        raise
    tell(f"the environment is ready (made with {'uv' if uv else 'venv'}).")
    return packages


def create_venv(venv: str, python: str, uv: "str | None") -> None:
    maker = [uv, "venv", "--no-project", "--python", python] if uv else [python, "-I", "-m", "venv"]
    run(
        [*maker, venv],
        os.path.dirname(venv),
        f"{python} could not create an environment",
        "Install Python's venv module (python3-venv on Debian and Ubuntu) or uv, then try again.",
    )


def install(venv: str, packages: "list[str]", uv: "str | None") -> None:
    python = venv_python(venv)
    pip = [python, "-I", "-m", "pip", "--disable-pip-version-check", "--no-input", "--retries", "1"]
    command = (
        [uv, "pip", "install", "--compile-bytecode", "--python", python]
        if uv
        else [*pip, "install", "--no-user"]
    )
    run(
        command + packages,
        venv,
        "could not install the Python packages",
        "Set-up needs the network once: connect, or name a mirror in PIP_INDEX_URL, and try again.\n"
        f"For a machine that stays offline, see {os.path.join(ROOT, 'docs', 'install.md')}.",
    )


def run(command: "list[str]", folder: str, failure: str, advice: str) -> None:
    # Never in the user's project, whose uv.toml could choose where the packages come from.
    try:
        subprocess.check_output(command, cwd=folder, stdin=subprocess.DEVNULL, stderr=subprocess.STDOUT)
    except OSError as error:
        raise SetupError(f"{failure}: {error}\n{advice}") from error
    except subprocess.CalledProcessError as error:
        log = error.output.decode(errors="replace").strip()
        shown = ("    " + line for line in log.splitlines()[-LOG_LINES_SHOWN:])
        explained = SetupError("\n".join([failure + ":", *shown, advice]))
        explained.log = log
        raise explained from error


@contextlib.contextmanager
def locked(path: str) -> "Iterator[None]":
    """The system releases this lock when its holder dies, so it never goes stale."""
    with open(path, "ab") as file:
        if not try_lock(file.fileno()):
            tell("waiting for another run to finish setting up.")
            while not try_lock(file.fileno()):
                time.sleep(0.1)
        yield


def try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


if __name__ == "__main__":  # Started by a Python that lacks a wheel.
    with explained_failures():
        prepare_here(None, WHEELS_ONLY)
