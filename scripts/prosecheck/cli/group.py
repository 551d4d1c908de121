"""The commands as click knows them. Each one's module is imported only when it runs."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import click

from prosecheck.cli.console import complain
from prosecheck.core.errors import ProseError
from prosecheck.core.safe_text import printable
from prosecheck.core.version import VERSION

COMMANDS = (
    "check",
    "tells",
    "fix",
    "dismiss",
    "verify",
    "metrics",
    "voice",
    "judge",
    "init",
    "rules",
    "explain",
    "reading",
    "brief",
    "write",
    "rewrite",
    "draft",
    "serve",
    "lsp",
    "hook",
    "benchmark",
    "doctor",
    "completion",
)


@contextmanager
def _failures_as_exits() -> Iterator[None]:
    try:
        yield
    except ProseError as error:
        complain(str(error))
        raise SystemExit(error.exit_code) from None
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    except BrokenPipeError:
        raise SystemExit(141) from None
    except MemoryError:
        complain("there is not enough memory for this input; split it into smaller files")
        raise SystemExit(2) from None
    except OSError as error:
        complain(": ".join(filter(None, (error.filename, error.strerror or str(error)))))
        raise SystemExit(2) from None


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
        with _failures_as_exits():
            try:
                return super().invoke(ctx)
            except click.ClickException as error:  # It may quote a file's name.
                error.message = printable(error.message)  # type: ignore[misc,unused-ignore]
                raise


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(VERSION, prog_name="prose")
def prose() -> None:
    """A copy desk: which lines read as machine-made or careless, why, and what to do.

    \b
    Examples:
      prose check post.md
      prose fix --diff docs/
      prose explain binary-contrast
    """
