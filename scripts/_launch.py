"""Start the engine on an interpreter that has its dependencies."""

import _isolation  # noqa: F401

# isort: split
import os
import sys

from _environment import SCRIPTS, activate, cache_folder, ready_environment

# Counts the changes of interpreter in one run, so that a broken environment cannot cause a loop.
RESTARTS = "PROSE_RESTARTS"


def launch(*command: str) -> None:
    try:
        start([*command, *sys.argv[1:]])
    except KeyboardInterrupt:  # Before the engine is there to answer it.
        sys.exit(130)


def start(arguments: "list[str]") -> None:
    restarts = len(os.environ.pop(RESTARTS, ""))
    if not activate():
        python = find_or_install(restarts)
        if not activate():
            os.environ[RESTARTS] = "+" * (restarts + 1)
            become([python, os.path.join(SCRIPTS, "prose.py"), *arguments])

    from prosecheck.cli import main

    main(arguments)


def find_or_install(restarts: int) -> str:
    ready = ready_environment()
    if ready and not restarts and os.access(ready.python, os.X_OK):
        return ready.python

    from _install import SetupError, explained_failures, prepare_environment

    with explained_failures():
        if restarts > 1:
            raise SetupError(f"the environment is damaged. Delete {cache_folder()} and try again.")
        return prepare_environment().python


def become(command: "list[str]") -> None:
    python = command[0]
    if os.name == "nt":  # There, exec returns to the shell before the new process has finished.
        import subprocess

        sys.exit(subprocess.call(command))
    try:
        os.execv(python, command)
    except OSError as error:
        print(f"prose: cannot start {python}: {error.strerror}.", file=sys.stderr)
        sys.exit(2)
