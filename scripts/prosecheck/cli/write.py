"""`prose write`: the steps that the writing skill runs. It is no part of the public command line."""

import os

import click

from prosecheck.cli import console
from prosecheck.cli.brief import kind_option, voice_option
from prosecheck.core.errors import ProseError
from prosecheck.core.results import PASS
from prosecheck.core.safe_text import one_line, printable
from prosecheck.report.good_habits import KINDS
from prosecheck.report.outline import outline, result_of
from prosecheck.report.text import finding_lines, render_text
from prosecheck.report.writing_brief import render_brief
from prosecheck.rewrite import new_piece
from prosecheck.rewrite.new_piece import REVISIONS, Fact, Piece, Review

# A model takes a table of figures for targets, and pads to meet them.
_TABLES = ("Voice", "Readability", "Points")
_ALL_SOURCED = "Each figure, name, link, quotation and piece of code is in the notes."
_CHECK_FIGURES = (
    "Not in the notes as written. Check each figure, and keep it if it follows from them, "
    "as a difference or a ratio does:"
)
_CHECK_OTHERS = "Not in the notes. Take out any that you made up:"
_TELL_THE_USER = "Not in the notes as written. Tell the user where each came from, with any arithmetic:"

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
    whole = outline(result.report, piece.config().catalog.rules, show_all=True)
    sections = [section for section in whole.sections if section.title not in _TABLES]
    console.show(render_text(whole._replace(result=_result(result), sections=sections), 0) + "\n")
    figures = [fact for fact in result.unsourced if fact.kind == "number"]
    others = [fact for fact in result.unsourced if fact.kind != "number"]
    console.show((_listed(_CHECK_FIGURES, figures) + _listed(_CHECK_OTHERS, others)) or _ALL_SOURCED + "\n")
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
    path = piece.target and new_piece.save(piece, result.text)
    console.show(_result(result))
    report, rules = result.report._replace(path=path or piece.draft), piece.config().catalog.rules
    if report.verdict and (left := list(finding_lines(report, rules, show_all=False))):
        console.show("\n  ".join(["These remain. Tell the user of any that is right:", *left]))
    console.show(_listed(_TELL_THE_USER, result.unsourced).rstrip() or _ALL_SOURCED)
    taken = f", because {piece.target} exists" * (path != piece.target)
    console.show(
        printable(f"Saved {path}{taken}" if path else f"Give the text of {piece.draft} in your reply.")
    )


def _result(result: Review) -> str:
    report = result.report
    if report.score is None:
        return " ".join(report.notes)
    if result.unsourced and report.verdict == PASS:
        report = report._replace(reason="that is for the wording, and the facts below need a look")
    return result_of(report)


def _listed(lead: str, facts: list[Fact]) -> str:
    lines = "".join(f"  line {line}, {kind}: {one_line(quote, 100)}\n" for kind, line, quote in facts)
    return lines and f"{lead}\n{lines}"
