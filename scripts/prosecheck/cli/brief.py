"""`prose brief`"""

import click

from prosecheck.cli import console
from prosecheck.config import ConfigLoader
from prosecheck.report.good_habits import KINDS
from prosecheck.report.writing_brief import render_brief, render_short_brief

voice_option = click.option("--voice", metavar="NAME", help="The voice profile: a name or a file.")
kind_option = click.option(
    "--genre", "kind", type=click.Choice(list(KINDS), case_sensitive=False), help="The kind of piece."
)


@click.command()
@click.argument("path", default="-", type=click.Path(readable=False))
@voice_option
@kind_option
@click.option("--short", is_flag=True, help="In under 300 words, as a session starts with it.")
def brief(path: str, voice: str | None, kind: str | None, short: bool) -> None:
    """Print what to know before writing: the voice, the house style, and good habits.

    PATH is where the piece will lie, and chooses the settings. It need not exist.

    \b
    Examples:
      prose brief --voice blog --genre post
      prose brief --short
    """
    config = ConfigLoader(genre=KINDS[kind].genre if kind else None).for_path(path)
    console.show((render_short_brief if short else render_brief)(config, voice, kind))
