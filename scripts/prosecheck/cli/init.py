"""`prose init`"""

import os
import sys
from collections.abc import Iterable

import click

from prosecheck.batch.conventions import conventions_under
from prosecheck.cli import console
from prosecheck.config.starter import TO_MERGE, Outcome, adopt, initialize
from prosecheck.core.safe_text import one_line, printable


@click.command()
@click.option(
    "--global", "personal", is_flag=True, help="Set up ~/.claude/style, which applies to every project."
)
@click.option(
    "--from-vale", is_flag=True, help="Take over the vocabulary and rules of this folder's .vale.ini."
)
@click.option(
    "--conventions/--no-conventions",
    default=None,
    help="Take the conventions that this folder's pages already keep, or don't look. By default it asks.",
)
def init(personal: bool, from_vale: bool, conventions: bool | None) -> None:
    """Create the .style folder. It never overwrites a file.

    What an older folder holds (.copyedit, .prose) is carried over.

    \b
    Examples:
      prose init
      prose init --conventions
      prose init --global
      prose init --from-vale
    """
    if personal and (from_vale or conventions):
        flag = "--from-vale" if from_vale else "--conventions"
        raise click.UsageError(f"{flag} sets up a project, so leave out --global")
    if from_vale:
        _take_over_vale()
    elif _list(initialize(personal=personal), personal) and not conventions:
        console.show("\nEach new file explains itself in comments, and changes no result until you edit it.")
    if not personal and conventions is not False:
        _offer_conventions(is_agreed=bool(conventions))


def _offer_conventions(*, is_agreed: bool) -> None:
    if not (found := conventions_under(".")):
        if is_agreed:
            console.show("\nThe pages here show no convention that the defaults lack.")
        return
    console.show(
        "\n".join(["\nThe pages here already have:", *(f"  {one.description}" for one in found), ""])
    )
    can_ask = sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()
    if is_agreed or (can_ask and click.confirm("Take these as your house style?")):
        _list(adopt(found), personal=False)
    else:
        console.show("To take these as your house style, run: prose init --conventions")


def _list(outcomes: Iterable[Outcome], personal: bool) -> bool:
    """Whether any file is new."""
    is_any_created = False
    for outcome in outcomes:
        is_any_created |= outcome.action == "created"
        detail = {"kept": " (exists already)", "copied": f" (from {outcome.origin})"}.get(outcome.action, "")
        console.show(printable(f"{outcome.action:<8} {outcome.path}{detail}"))
        if not personal and _is_a_parents_settings(outcome.origin):
            console.warn(f"the path globs in {outcome.path} now count from this folder; check them")
        if outcome.path.endswith(TO_MERGE):
            kept = os.path.splitext(outcome.path)[0]
            console.warn(f"{outcome.path} has no effect until you merge it into {kept}")
    return is_any_created


def _take_over_vale() -> None:
    from prosecheck.vale import Takeover

    takeover = Takeover()
    _list(initialize(personal=False, imported=takeover.files), personal=False)
    if takeover.left_out:
        console.show("\nNot taken over:")
    for what, why in dict.fromkeys(takeover.left_out):
        console.show(f"  {one_line(what)}: {one_line(why, 240)}")


def _is_a_parents_settings(path: str) -> bool:
    return os.path.basename(path) == "config.yaml" and os.path.dirname(os.path.dirname(path)) != os.getcwd()
