"""`prose rewrite`: the steps that the rewriting skills run. It is no part of the public command line."""

from typing import NamedTuple

import click

from prosecheck import rewriting
from prosecheck.checking import check_document
from prosecheck.cli import console
from prosecheck.config import ConfigLoader
from prosecheck.config.model import Config
from prosecheck.document import format_of, parse, why_not_judged
from prosecheck.document.source import Source, read_source
from prosecheck.errors import InputError, ProseError
from prosecheck.findings import LOW, VOICE
from prosecheck.report.diff import unified_diff
from prosecheck.report.outline import outline
from prosecheck.report.safe_text import counted, printable
from prosecheck.report.text import render_text
from prosecheck.results import FAIL, Report
from prosecheck.rewriting import ROUNDS, Rewrite
from prosecheck.verify import Difference, compare
from prosecheck.verify.listing import render_differences
from prosecheck.voice import listing

_scratch_argument = click.argument("scratch", type=click.Path(exists=True, file_okay=False))


class _Review(NamedTuple):
    original: Source
    text: str
    config: Config
    differences: list[Difference]
    before: Report
    after: Report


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
    """Copy a document to a draft in the scratch folder, and check it.

    \b
    Examples:
      prose rewrite start scratch/ post.md --voice technical
    """
    source, config = read_source(path).editable(), ConfigLoader().for_path(path)
    document = parse(source.text, format_of(path), path)
    if reason := why_not_judged(document):
        raise InputError(path, f"cannot be rewritten safely. {reason}")
    if voice:
        listing.require(voice, config)
    report = check_document(path, document, config, voice=voice)
    job = rewriting.begin(scratch, source, voice)
    console.show(printable(f"Draft: {job.draft}\n"))
    console.show(render_text(outline(report, config.catalog.rules, show_all=True), 0))


@rewrite.command()
@_scratch_argument
def review(scratch: str) -> None:
    """Verify the draft against the original, check it, and say what comes next.

    \b
    Examples:
      prose rewrite review scratch/
    """
    job = rewriting.resume(scratch)
    if job.rounds >= ROUNDS:
        raise ProseError(f"all {ROUNDS} rounds are used, so go on to save")
    result, job = _review(job), job._replace(rounds=job.rounds + 1)
    job.record()
    report = outline(result.after._replace(path=job.draft), result.config.catalog.rules, show_all=True)
    console.show(render_differences(result.differences, job.shown, job.draft) + "\n")
    console.show(render_text(report, 0) + "\n")
    console.show(f"{_scores(result)}\nRound {job.rounds} of {ROUNDS}. Next: {_next_step(job, result)}")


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
    job = rewriting.resume(scratch)
    result = _review(job)
    if result.text == result.original.text:
        console.show("The draft is the same as the original, so there is nothing to save.")
        return
    console.show(render_differences(result.differences, job.shown, job.draft))
    if result.differences and not approved:
        console.tell("Not saved. Put these right, or ask the writer to approve them.")
        raise SystemExit(1)
    console.show(_scores(result))
    if diff:
        console.show("\n" + unified_diff(result.original._replace(path=job.shown), result.text))
    else:
        console.show(printable(f"Saved {rewriting.save_copy(result.text, result.original)}"))


def _review(job: Rewrite) -> _Review:
    """The draft is checked under the settings of the place where the original lies."""
    original, config = read_source(job.original), ConfigLoader().for_path(job.original)
    text = rewriting.like_original(read_source(job.draft).text, original)
    old = parse(original.text, format_of(job.original), job.original)
    new = parse(text, old.format, job.draft)
    if reason := why_not_judged(new):
        raise InputError(job.draft, f"is no rewrite of the original. {reason}")
    before, after = (check_document(job.shown, one, config, voice=job.voice) for one in (old, new))
    return _Review(original, text, config, compare(old, new), before, after)


def _scores(result: _Review) -> str:
    before, after = result.before, result.after
    return (
        f"Score {before.score} ({before.verdict}) before, {after.score} ({after.verdict}) after, "
        f"with {counted(len(after.findings), 'finding')} left."
    )


def _next_step(job: Rewrite, result: _Review) -> str:
    after = result.after
    if result.differences:
        work = "put back what was lost and take out what was invented"
    elif after.verdict == FAIL or (after.score or 0) < (result.before.score or 0):
        work = "mend the findings that cost the most"
    elif any(f.severity != LOW or (job.voice and f.category == VOICE) for f in after.findings):
        return (
            "save, unless a finding above is right and you can mend it." if job.rounds < ROUNDS else "save."
        )
    else:
        return "save."
    return f"{work}, then {'review again' if job.rounds < ROUNDS else 'save, since no round is left'}."
