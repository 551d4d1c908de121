"""`prose draft`"""

import os

import click

from prosecheck.cli import console
from prosecheck.cli.inputs import read
from prosecheck.core.errors import InputError
from prosecheck.core.safe_text import one_line, printable
from prosecheck.judge import drafting
from prosecheck.judge.next_role import next_steps

_body_argument = click.argument("body", metavar="FILE")
_folder_option = click.option(
    "--folder", default="", metavar="FOLDER", help="The piece's folder; by default, the current one."
)
_source_option = click.option(
    "--source",
    "sources",
    multiple=True,
    metavar="FILE",
    help="A further source, for derived-from. Repeatable.",
)


@click.group()
def draft() -> None:
    """File a piece's material, outline and drafts under the names that the Judge reads.

    Each takes the text from FILE, or from standard input (-), adds the front matter, and never
    overwrites a file.

    \b
    Examples:
      prose draft outline plan.md --folder rain-barrels
      prose draft pair text.md --folder rain-barrels
    """


@draft.command()
@_folder_option
def status(folder: str) -> None:
    """Show the latest file of each kind, any bundle that waits, and which role comes next.

    \b
    Examples:
      prose draft status --folder rain-barrels
    """
    latest = drafting.standing(folder)
    rows = {
        "Material": latest.material,
        "Outline": latest.outline,
        "Draft": latest.draft,
        "Final draft": latest.final,
        "Waiting bundle": latest.handoff,
    }
    console.show(printable("\n".join(f"{name}: {path or 'none'}" for name, path in rows.items())))
    try:
        for step in next_steps(folder):
            target = os.getcwd() if step.target == os.curdir else step.target  # With its full stop, "..".
            console.show(one_line(f"Next: the {step.role}, on {target}. {step.reason}"))
    except InputError as error:  # The other roles start from the rows above, whatever ails a draft.
        console.warn(f"cannot tell which role is next. {error}")


@draft.command()
@_body_argument
@_folder_option
@_source_option
def material(body: str, folder: str, sources: tuple[str, ...]) -> None:
    """File the Madman's notes as raw-material.md.

    \b
    Examples:
      prose draft material notes.md --folder rain-barrels
    """
    console.show(printable(f"Wrote {drafting.file_material(folder, read(body), sources)}"))


@draft.command()
@_body_argument
@_folder_option
@click.option("--material", "parent", metavar="FILE", help="What it orders; by default, the latest material.")
@_source_option
def outline(body: str, folder: str, parent: str | None, sources: tuple[str, ...]) -> None:
    """File the Architect's blueprint as outline-N.md.

    It needs the headings Thesis, Target Audience, Structure and Gaps to Fill.

    \b
    Examples:
      prose draft outline plan.md --folder rain-barrels
    """
    console.show(printable(f"Wrote {drafting.file_outline(folder, read(body), parent, sources)}"))


@draft.command()
@_body_argument
@_folder_option
@click.option("--outline", "parent", metavar="FILE", help="What it follows; by default, the latest outline.")
@_source_option
@click.option("--waive", multiple=True, metavar="IDS", help="Edits that a rebuild may undo, such as E2,E5.")
def pair(
    body: str, folder: str, parent: str | None, sources: tuple[str, ...], waive: tuple[str, ...]
) -> None:
    """File the Carpenter's draft as draft-N.md, with a copy to edit.

    For a rebuild, name the Judge's bundle with --source. The draft must then keep the writer's edits.

    \b
    Examples:
      prose draft pair text.md --folder rain-barrels
    """
    original, copy = drafting.file_pair(folder, read(body), parent, sources, waive)
    console.show(printable(f"Edit {copy}\nLeave {original} as it is: the Judge compares the two."))
    if waiting := drafting.standing(folder).handoff:
        console.warn(f"{os.path.basename(waiting)} was not a --source of this draft, so it still waits")
