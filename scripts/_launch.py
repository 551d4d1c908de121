"""Start the engine on an interpreter that has its dependencies."""

import _isolation  # noqa: F401

# isort: split
import os
import sys

from _environment import (
    PYTHON_IS_RECENT,
    SCRIPTS,
    chosen_python,
    has_own_packages,
    private_packages,
    use_private_packages,
)

# Set for a run that follows a change of Python or a repair, so that neither can cause a loop.
RESTARTED, HANDED_OVER, REPAIRED = "PROSE_RESTARTED", "handed-over", "repaired"


def launch(*command: str) -> None:
    try:
        start([*command, *sys.argv[1:]])
    except KeyboardInterrupt:  # Before the engine is there to answer it.
        sys.exit(130)


def start(arguments: "list[str]") -> None:
    restarted = os.environ.pop(RESTARTED, "")
    again = [os.path.join(SCRIPTS, "prose.py"), *arguments]
    if not PYTHON_IS_RECENT:
        from _install import explained_failures, recent_python

        with explained_failures():
            os.environ[RESTARTED] = HANDED_OVER
            become([(not restarted and chosen_python()) or recent_python(), *again])
    if not (use_private_packages() or has_own_packages()):
        other = (not restarted and chosen_python()) or set_up(None)
        if other:
            os.environ[RESTARTED] = HANDED_OVER
            become([other, *again])
        use_private_packages()
    try:
        from prosecheck.cli import main

        main(arguments)
    except ImportError as error:
        print(f"prose: a Python package is damaged: {error}.", file=sys.stderr, flush=True)
        if restarted == REPAIRED:
            sys.exit(2)
        other = set_up(private_packages())
        if "-" in arguments:
            print("prose: that is mended, but standard input is used up; run it again.", file=sys.stderr)
            sys.exit(2)
        os.environ[RESTARTED] = REPAIRED
        become([other or sys.executable, *again])


def set_up(damaged: "str | None") -> "str | None":
    from _install import explained_failures, prepare_environment

    with explained_failures():
        return prepare_environment(damaged)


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
