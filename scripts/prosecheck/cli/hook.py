"""`prose hook`"""

import click

from prosecheck.cli import console
from prosecheck.hook import settings


@click.command()
@click.argument("mode", required=False, type=click.Choice(settings.MODES, case_sensitive=False))
@click.option(
    "--files",
    type=click.Choice(["on", "off"], case_sensitive=False),
    help="Whether Claude is told of tells in the prose files that it writes.",
)
def hook(mode: str | None, files: str | None) -> None:
    """Choose what happens after each of Claude's replies, or show the choice in force.

    \b
    notify  Show you the reply's worst tells. This is the default.
    revise  Ask Claude, once, to rewrite a reply that has too many.
    off     Check neither replies nor files.

    \b
    Examples:
      prose hook
      prose hook notify --files on
    """
    if mode or files:
        settings.store(mode, files == "on" if files else None)
        console.show(f"Saved in {settings.path()}.")
    console.show(f"In force: {settings.describe()}.")
