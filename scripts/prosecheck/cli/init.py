"""`prose init`"""

import click

from prosecheck.cli import console
from prosecheck.config.starter import initialize
from prosecheck.report.safe_text import printable


@click.command()
@click.option(
    "--global", "personal", is_flag=True, help="Set up ~/.claude/style, which applies to every project."
)
def init(personal: bool) -> None:
    """Create the .style folder. It never overwrites a file.

    What an older folder holds (.copyedit, .prose) is carried over.
    """
    for outcome in initialize(personal=personal):
        detail = {"kept": " (exists already)", "copied": f" (from {outcome.origin})"}.get(outcome.action, "")
        console.show(printable(f"{outcome.action:<8} {outcome.path}{detail}"))
    console.show("\nEach new file explains itself in comments, and changes no result until you edit it.")
