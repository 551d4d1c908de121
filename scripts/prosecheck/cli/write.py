"""`prose write`: the steps that the writing skill runs. It is no part of the public command line."""

import os

import click

from prosecheck.cli import console
from prosecheck.cli.brief import kind_option, voice_option
from prosecheck.core.errors import ProseError
from prosecheck.core.safe_text import one_line, printable
from prosecheck.report.good_habits import KINDS
from prosecheck.report.outline import outline, result_of
from prosecheck.report.text import render_text
from prosecheck.report.writing_brief import render_brief
from prosecheck.rewrite import new_piece
from prosecheck.rewrite.new_piece import REVISIONS, Piece, Review

_scratch_argument = click.argument("scratch", type=click.Path(exists=True, file_okay=False))


@click.group(hidden=True)
def write() -> None:
    """The steps of /prose:write. They may change in any release.

    \b
    Examples:
      prose write start scratch/ --genre post --to post.md
    """


@write.command()
@_scratch_argument
@click.argument("sources", nargs=-1, metavar="[NOTES]...", type=click.Path(readable=False))
@kind_option
@voice_option
@click.option("--to", "target", metavar="FILE", help="Where to save the piece. A file is never replaced.")
def start(
    scratch: str, sources: tuple[str, ...], kind: str | None, voice: str | None, target: str | None
) -> None:
    """Begin a piece, and print its brief.

    \b
    Examples:
      prose write start scratch/ notes.md --genre email
    """
    piece = Piece(
        folder=scratch,
        target=os.path.abspath(target) if target else "",
        voice=voice or "",
        genre=KINDS[kind].genre if kind else "",
        is_letter=kind == "email",
        sources=list(map(os.path.abspath, sources)),
    )
    brief = render_brief(piece.config(), voice, kind)
    new_piece.begin(piece)
    console.show(printable(f"Notes: {piece.notes}\nDraft: {piece.draft}\n\n{brief}"))


@write.command()
@_scratch_argument
def review(scratch: str) -> None:
    """Check the draft, and list its facts that the notes lack.

    \b
    Examples:
      prose write review scratch/
    """
    piece, result = new_piece.next_review(scratch)
    console.show(render_text(outline(result.report, piece.config().catalog.rules, show_all=True), 0) + "\n")
    console.show(_unsourced(result) + "\n")
    then = "review again if you changed much, or else finish" if piece.reviews < REVISIONS else "finish"
    console.show(
        f"Review {piece.reviews} of {REVISIONS}. The check misses many tells, so read the draft against "
        f'"In every voice" yourself. Revise, then {then}.'
    )


@write.command()
@_scratch_argument
def finish(scratch: str) -> None:
    """Check the draft once more, and save it if it has a place.

    \b
    Examples:
      prose write finish scratch/
    """
    piece = new_piece.resume(scratch)
    if not piece.reviews:
        raise ProseError("the draft has not been checked, so review it first")
    result = new_piece.review(piece)
    console.show(" ".join(result.report.notes) if result.report.score is None else result_of(result.report))
    console.show(_unsourced(result))
    path = piece.target and new_piece.save(piece, result.text)
    taken = f", because {piece.target} exists" * (path != piece.target)
    console.show(
        printable(f"Saved {path}{taken}" if path else f"Give the text of {piece.draft} in your reply.")
    )


def _unsourced(result: Review) -> str:
    if not result.unsourced:
        return "Each figure, name, link, quotation and piece of code is in the notes."
    lines = (f"  line {line}, {kind}: {one_line(quote, 100)}" for kind, line, quote in result.unsourced)
    return "\n".join(["Not in the notes. Cut each one, unless it follows from them:", *lines])
