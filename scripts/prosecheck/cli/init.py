"""`prose init`"""

import os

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
    is_any_created = False
    for outcome in initialize(personal=personal):
        is_any_created |= outcome.action == "created"
        detail = {"kept": " (exists already)", "copied": f" (from {outcome.origin})"}.get(outcome.action, "")
        console.show(printable(f"{outcome.action:<8} {outcome.path}{detail}"))
        if not personal and _is_a_parents_settings(outcome.origin):
            console.warn(f"the path globs in {outcome.path} now count from this folder; check them")
    if is_any_created:
        console.show("\nEach new file explains itself in comments, and changes no result until you edit it.")


def _is_a_parents_settings(path: str) -> bool:
    return os.path.basename(path) == "config.yaml" and os.path.dirname(os.path.dirname(path)) != os.getcwd()
