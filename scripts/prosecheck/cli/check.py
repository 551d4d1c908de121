"""`prose check`"""

from typing import Any

import click

from prosecheck.cli.check_run import Request, run_check
from prosecheck.cli.options import format_option, genre_option, no_config_option, paths_argument, rules_option
from prosecheck.grade.verdict import FAILING
from prosecheck.report.formats import FORMATS


@click.command()
@paths_argument
@format_option(*FORMATS)
@click.option("--voice", metavar="NAME", help="The voice profile to hold the text to: a name or a file.")
@click.option("--all", "show_all", is_flag=True, help="List every finding, LOW ones included.")
@click.option(
    "--findings", "findings_path", metavar="FILE", help="A reader's findings as JSON, or - for stdin."
)
@click.option(
    "--fail-on",
    type=click.Choice(list(FAILING)),
    default="fail",
    help="What makes the exit status 1: a FAIL (the default), a warning, or any finding above LOW.",
)
@click.option("--changed", "ref", metavar="REF", help="Report only on lines changed since a git commit.")
@click.option(
    "--baseline",
    "baseline_path",
    metavar="FILE",
    help="Report only the findings that FILE lacks. The first run writes it.",
)
@click.option("--update-baseline", is_flag=True, help="Accept today's findings into the baseline.")
@click.option("--prune-baseline", is_flag=True, help="Drop the mended findings from the baseline.")
@click.option(
    "--stdin-path", metavar="PATH", help="Read standard input as this file: its format and settings."
)
@click.option("--commit-message", is_flag=True, help="Skip git's comments, trailers and diff.")
@click.option(
    "-j",
    "--jobs",
    type=click.IntRange(min=1),
    metavar="N",
    help="How many files to check at once; by default, one a core when there are many.",
)
@click.option("--no-cache", is_flag=True, help="Check every file afresh, and keep no result.")
@click.option("-o", "--output", metavar="FILE", help="Save the report. Only an earlier report is replaced.")
@genre_option
@no_config_option
@rules_option
def check(**options: Any) -> None:
    """Score documents and list what to change.

    A PATH is a file, a folder, or - for standard input. The exit status is 0 for a pass,
    1 for FAIL, and 2 when an input or an argument could not be used.

    \b
    Examples:
      prose check post.md
      prose check docs/ --format json
      prose check docs/ --baseline .prose-baseline.json
      prose check docs/ --changed origin/main
      git log -1 --format=%B | prose check --commit-message -
    """
    request = Request(**options)
    _refuse_clashes(request)
    raise SystemExit(run_check(request))


def _refuse_clashes(request: Request) -> None:
    if request.findings_path == "-" and "-" in request.paths:
        raise click.UsageError("standard input can carry the text or the findings, but not both")
    if request.stdin_path and "-" not in request.paths:
        raise click.UsageError("--stdin-path names standard input, so give - as a PATH")
    if "-" in request.paths and not request.stdin_path and (request.ref is not None or request.baseline_path):
        raise click.UsageError("to compare standard input with an earlier file, name that with --stdin-path")
    if request.update_baseline and request.prune_baseline:
        raise click.UsageError("give --update-baseline or --prune-baseline, not both")
    if (request.update_baseline or request.prune_baseline) and (
        request.ref is not None or not request.baseline_path
    ):
        raise click.UsageError("to write a baseline, name it with --baseline FILE and leave out --changed")
