"""Find an interpreter that has the dependencies, or set up a private environment.

Each attempt builds in a folder of its own, and is recorded only when it is complete. So a run that
is killed, or an installer that outlives it, leaves nothing that a later run would trust.
"""

import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator

from _environment import (
    OLDEST_PYTHON,
    ROOT,
    Environment,
    has_dependencies,
    ready_environment,
    record_path,
    requirements,
)
from _interpreters import describe, find_uv, recent_interpreters, venv_python

BUILD_PREFIX = "venv-"
LOG_LINES_SHOWN = 8


class SetupError(Exception):
    """Says what went wrong and what to do about it."""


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


def python_too_old() -> SetupError:
    needed, running = "{}.{}".format(*OLDEST_PYTHON), "{}.{}".format(*sys.version_info)
    return SetupError(
        f"Python {needed} or newer is needed. This is Python {running}, and no newer one was found.\n"
        "Install one from python.org, with your package manager or with `uv python install`, then try again."
    )


def prepare_environment() -> Environment:
    record = record_path()
    folder = os.path.dirname(record)
    try:
        os.makedirs(folder, mode=0o700, exist_ok=True)
        with locked(os.path.join(folder, "lock")):
            ready = ready_environment()
            if ready and still_runs(ready):
                return ready
            environment = find_or_build(folder)
            with open(record + ".new", "wb") as file:
                file.write(environment.dump())
            os.replace(record + ".new", record)
            remove_other_builds(folder, environment)
            return environment
    except OSError as error:
        raise SetupError(
            f"cannot set up in {folder}: {error.strerror}.\nSet PROSE_CACHE_DIR to a folder you can write to."
        ) from error


def still_runs(recorded: Environment) -> bool:
    now = describe(recorded.python)
    return now is not None and now.abi == recorded.abi


def find_or_build(folder: str) -> Environment:
    pythons = []
    for environment in recent_interpreters():
        if has_dependencies(environment.folders):
            return environment
        pythons.append(environment.python)
    if not pythons:
        raise python_too_old()
    tell(f"setting up a private Python environment in {folder}. This happens once.")
    uv = find_uv()
    if uv:
        try:
            return build(folder, pythons[0], uv)
        except SetupError:
            # uv does not read pip's settings, which may name the only index that can be reached.
            tell("uv could not install the packages; trying venv and pip.")
    return build(folder, pythons[0], uv=None)


def build(folder: str, python: str, uv: "str | None") -> Environment:
    venv = tempfile.mkdtemp(prefix=BUILD_PREFIX, dir=folder)
    try:
        create_venv(venv, python, uv)
        install(venv, requirements(), uv)
        environment = describe(venv_python(venv))
        if environment is None or not has_dependencies(environment.folders):
            raise SetupError(
                "the installer put the packages outside the private environment.\n"
                "Remove `target` or `prefix` from pip's settings and try again."
            )
    except BaseException:
        shutil.rmtree(venv, ignore_errors=True)
        raise
    tell(f"the environment is ready (made with {'uv' if uv else 'venv'}).")
    return environment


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
    command = [uv, "pip", "install", "--python", python] if uv else [*pip, "install", "--no-user"]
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
        log = error.output.decode(errors="replace").strip().splitlines()[-LOG_LINES_SHOWN:]
        raise SetupError("\n".join([failure + ":", *("    " + line for line in log), advice])) from error


def remove_other_builds(folder: str, kept: Environment) -> None:
    for name in os.listdir(folder):
        if name.startswith(BUILD_PREFIX) and name not in kept.python.split(os.sep):
            shutil.rmtree(os.path.join(folder, name), ignore_errors=True)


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
