"""`prose init`"""

import os

import click

from prosecheck.cli import console
from prosecheck.config.starter import TO_MERGE, initialize
from prosecheck.core.safe_text import one_line, printable


@click.command()
@click.option(
    "--global", "personal", is_flag=True, help="Set up ~/.claude/style, which applies to every project."
)
@click.option(
    "--from-vale", is_flag=True, help="Take over the vocabulary and rules of this folder's .vale.ini."
)
def init(personal: bool, from_vale: bool) -> None:
    """Create the .style folder. It never overwrites a file.

    What an older folder holds (.copyedit, .prose) is carried over.

    \b
    Examples:
      prose init
      prose init --global
      prose init --from-vale
    """
    if from_vale and personal:
        raise click.UsageError("--from-vale sets up a project, so leave out --global")
    if from_vale:
        _take_over_vale()
    elif _create(personal, {}):
        console.show("\nEach new file explains itself in comments, and changes no result until you edit it.")


def _create(personal: bool, imported: dict[str, str]) -> bool:
    """Whether any file is new."""
    is_any_created = False
    for outcome in initialize(personal=personal, imported=imported):
        is_any_created |= outcome.action == "created"
        detail = {"kept": " (exists already)", "copied": f" (from {outcome.origin})"}.get(outcome.action, "")
        console.show(printable(f"{outcome.action:<8} {outcome.path}{detail}"))
        if not personal and _is_a_parents_settings(outcome.origin):
            console.warn(f"the path globs in {outcome.path} now count from this folder; check them")
        if outcome.path.endswith(TO_MERGE):
            kept = outcome.path.removesuffix(TO_MERGE)
            console.warn(f"{outcome.path} has no effect until you merge it into {kept}")
    return is_any_created


def _take_over_vale() -> None:
    from prosecheck.vale import Takeover

    takeover = Takeover()
    _create(False, takeover.files)
    if takeover.left_out:
        console.show("\nNot taken over:")
    for what, why in dict.fromkeys(takeover.left_out):
        console.show(f"  {one_line(what)}: {one_line(why, 240)}")


def _is_a_parents_settings(path: str) -> bool:
    return os.path.basename(path) == "config.yaml" and os.path.dirname(os.path.dirname(path)) != os.getcwd()
