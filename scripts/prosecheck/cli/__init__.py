"""The `prose` command. Each subcommand's module is imported only when it runs."""

import contextlib
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

import click

from prosecheck import __version__, regex_cache
from prosecheck.cli.console import complain
from prosecheck.errors import ProseError
from prosecheck.report.safe_text import printable

COMMANDS = (
    "check",
    "tells",
    "fix",
    "verify",
    "metrics",
    "voice",
    "judge",
    "init",
    "rules",
    "explain",
    "reading",
    "rewrite",
    "draft",
    "serve",
    "lsp",
    "hook",
    "benchmark",
    "doctor",
    "completion",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        if ctx.resilient_parsing:  # A shell is asking.
            from prosecheck.cli.completion import teach

            teach(command)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ProseError as error:
            complain(str(error))
            ctx.exit(error.exit_code)
        except KeyboardInterrupt:
            ctx.exit(130)
        except BrokenPipeError:
            ctx.exit(141)
        except click.ClickException as error:  # It may quote a file's name.
            error.message = printable(error.message)  # type: ignore[misc,unused-ignore]
            raise
        except MemoryError:
            complain("there is not enough memory for this input; split it into smaller files")
            ctx.exit(2)
        except OSError as error:
            complain(": ".join(filter(None, (error.filename, error.strerror or str(error)))))
            ctx.exit(2)


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(__version__, prog_name="prose")
def prose() -> None:
    """A copy desk: which lines read as machine-made or careless, why, and what to do.

    \b
    Examples:
      prose check post.md
      prose fix --diff docs/
      prose explain binary-contrast
    """


def main(argv: Sequence[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    # A check makes millions of objects and few cycles, so the usual collections would be wasted.
    gc.set_threshold(200_000, 5, 5)
    keep_regexes = regex_cache.use_and_grow()
    try:
        prose(argv, prog_name="prose")
    finally:
        with contextlib.suppress(KeyboardInterrupt):
            keep_regexes()
            _drop_unwritable_output()
        gc.freeze()  # Spares the last collection, as Python exits.


def _drop_unwritable_output() -> None:
    """After a closed pipe or a full disk, Python would complain again when it flushes on exit."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
