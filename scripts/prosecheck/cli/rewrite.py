"""`prose rewrite`: the steps that the rewriting skills run. It is no part of the public command line."""

import click

from prosecheck.cli import console
from prosecheck.core.safe_text import printable
from prosecheck.report.changes import unified_diff
from prosecheck.report.differences import render_differences, render_passages
from prosecheck.report.outline import outline
from prosecheck.report.text import render_text
from prosecheck.report.writing_brief import render_brief
from prosecheck.rewrite import loop
from prosecheck.rewrite.loop import ROUNDS

_scratch_argument = click.argument("scratch", type=click.Path(exists=True, file_okay=False))


@click.group(hidden=True)
def rewrite() -> None:
    """The steps of /prose:rewrite and /prose:voice-apply. They may change in any release.

    \b
    Examples:
      prose rewrite start scratch/ post.md
    """


@rewrite.command()
@_scratch_argument
@click.argument("path", type=click.Path(readable=False))
@click.option("--voice", metavar="NAME", help="The voice profile: a name or a file.")
def start(scratch: str, path: str, voice: str | None) -> None:
    """Copy a document to a draft in the scratch folder, check it, and print the brief.

    \b
    Examples:
      prose rewrite start scratch/ post.md --voice technical
    """
    job, report, config = loop.begin(scratch, path, voice)
    console.show(printable(f"Draft: {job.draft}\n"))
    console.show(render_text(outline(report, config.catalog.rules, show_all=True), 0))
    console.show("\n" + render_brief(config, voice, is_new=False))


@rewrite.command()
@_scratch_argument
def review(scratch: str) -> None:
    """Verify the draft against the original, show what changed most, check it, and say what comes next.

    \b
    Examples:
      prose rewrite review scratch/
    """
    job, result = loop.next_round(scratch)
    report = outline(result.after._replace(path=job.draft), result.config.catalog.rules, show_all=True)
    console.show(render_differences(result.differences, job.shown, job.draft) + "\n")
    console.show(render_passages(result.passages) + "\n")
    console.show(render_text(report, 0) + "\n")
    console.show(
        f"{loop.scores(result)}\nRound {job.rounds} of {ROUNDS}. Next: {loop.next_step(job, result)}"
    )


@rewrite.command()
@_scratch_argument
@click.option("--diff", is_flag=True, help="Print the changes, and write nothing.")
@click.option("--approved", is_flag=True, help="The writer has seen what was lost or invented, and agrees.")
def save(scratch: str, diff: bool, approved: bool) -> None:
    """Verify and check the draft once more, and save it as a new file beside the original.

    \b
    Examples:
      prose rewrite save scratch/ --diff
    """
    job = loop.resume(scratch)
    result = loop.review(job)
    if result.text == result.original.text:
        console.show("The draft is the same as the original, so there is nothing to save.")
        return
    console.show(render_differences(result.differences, job.shown, job.draft))
    if result.differences and not approved:
        console.tell("Not saved. Put these right, or ask the writer to approve them.")
        raise SystemExit(1)
    console.show(loop.scores(result))
    if diff:
        console.show("\n" + unified_diff(result.original._replace(path=job.shown), result.text))
    else:
        console.show(printable(loop.save(result)))
