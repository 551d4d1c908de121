"""The commands as click knows them. Each one's module is imported only when it runs."""

from importlib import import_module
from typing import Any

import click

from prosecheck import __version__
from prosecheck.cli.failures import failures_as_exits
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
        command: click.Command = getattr(import_module(f"prosecheck.cli.{cmd_name}"), cmd_name)
        if ctx.resilient_parsing:  # A shell is asking.
            from prosecheck.cli.completion import teach

            teach(command)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        with failures_as_exits():
            try:
                return super().invoke(ctx)
            except click.ClickException as error:  # It may quote a file's name.
                error.message = printable(error.message)  # type: ignore[misc,unused-ignore]
                raise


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
