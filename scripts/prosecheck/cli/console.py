"""Results go to standard output, and everything else to standard error."""

import os
import re
import shutil
import sys
import time

import click

from prosecheck.core.safe_text import printable

# A report's colors, and a diff's line ends.
_OWN_CODES = r"(\x1b\[(?:[012]|3[1-6])m|\r(?=\n|\Z))"


def show(text: str) -> None:
    """Reporters spell control characters out. This catches any that one of them lets through."""
    parts = re.split(_OWN_CODES, text)
    parts[::2] = map(printable, parts[::2])
    click.echo("".join(parts), color=False if os.environ.get("NO_COLOR") else None)


def tell(message: str) -> None:
    click.echo(printable(message), err=True)


def warn(message: str) -> None:
    tell(f"warning: {message}")


def complain(message: str) -> None:
    tell(f"error: {message}")


class Progress:
    """A count on one line of a terminal, which appears only once a run has proved slow."""

    def __init__(self) -> None:
        self._is_wanted = bool(sys.stderr and sys.stderr.isatty()) and os.environ.get("TERM") != "dumb"
        self._due = time.monotonic() + 0.5
        self._shown = 0

    def __call__(self, stage: str, done: int, total: int) -> None:
        if self._is_wanted and total > 1 and time.monotonic() >= self._due:
            self._due = time.monotonic() + 0.1
            line = f"{stage}: {done:,} of {total:,} files".ljust(self._shown)
            self._shown = len(line)
            click.echo("\r" + line, nl=False, err=True)

    def close(self) -> None:
        if self._shown:
            click.echo("\r" + " " * (self._shown + 2) + "\r", nl=False, err=True)  # With room for a ^C.


def width() -> int:
    """0, for no wrapping, where the output is no terminal."""
    if not (sys.stdout and sys.stdout.isatty()):
        return 0
    return max(40, min(shutil.get_terminal_size().columns, 110))
