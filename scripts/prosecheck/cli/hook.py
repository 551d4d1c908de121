"""`prose hook`"""

import click

from prosecheck.cli import console
from prosecheck.hook import settings

_SWITCH = click.Choice(["on", "off"], case_sensitive=False)


@click.command()
@click.argument("mode", required=False, type=click.Choice(settings.MODES, case_sensitive=False))
@click.option(
    "--files", type=_SWITCH, help="Whether Claude is told of tells in the prose files that it writes."
)
@click.option("--brief", type=_SWITCH, help="Whether each session starts with `prose brief --short`.")
@click.option(
    "--commits", type=_SWITCH, help="Whether commit messages and pull requests are checked before they go."
)
def hook(mode: str | None, **switches: str | None) -> None:
    """Choose what happens after each of Claude's replies, or show the choice in force.

    \b
    notify  Show you the reply's worst tells. This is the default.
    revise  Ask Claude, once, to mend the lines of a reply that has too many.
    off     Silence every hook.

    \b
    Examples:
      prose hook
      prose hook notify --brief on --commits on
    """
    extras = {name: switch == "on" for name, switch in switches.items() if switch}
    if mode or extras:
        settings.store(mode, extras)
        console.show(f"Saved in {settings.path()}.")
    console.show(f"In force: {settings.describe()}.")
    if any(extras.values()) and settings.in_force()[0] == settings.OFF:
        console.warn("the mode off silences every hook; choose notify or revise for that to take effect")
