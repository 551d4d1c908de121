"""Results go to standard output, and everything else to standard error."""

import os
import shutil
import sys

import click

from prosecheck.report.safe_text import printable


def show(text: str) -> None:
    click.echo(text, color=False if os.environ.get("NO_COLOR") else None)


def tell(message: str) -> None:
    click.echo(printable(message), err=True)


def warn(message: str) -> None:
    tell(f"warning: {message}")


def complain(message: str) -> None:
    tell(f"error: {message}")


def width() -> int:
    """0, for no wrapping, where the output is no terminal."""
    return max(40, min(shutil.get_terminal_size().columns, 110)) if sys.stdout.isatty() else 0
