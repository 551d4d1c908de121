"""`prose check`"""

from contextlib import closing
from typing import TYPE_CHECKING

import click

from prosecheck.batch.narrowing import only_new
from prosecheck.batch.run import Outcome, check_files
from prosecheck.batch.step import Checked, Settings, Task
from prosecheck.cli import console, reports, selection
from prosecheck.cli.inputs import Inputs, format_option, no_config_option, paths_argument, read, rules_option
from prosecheck.detect.handed_in import parse_claims
from prosecheck.errors import InputError
from prosecheck.findings import LOW
from prosecheck.report.locations import Shown
from prosecheck.results import FAIL, WARN, Report

if TYPE_CHECKING:
    from prosecheck.batch.baseline import Baseline

_FAILING = {"fail": (FAIL,), "warn": (FAIL, WARN), "finding": (FAIL, WARN), "never": ()}


@click.command()
@paths_argument
@format_option("text", "markdown", "json", "sarif", "github")
@click.option("--voice", metavar="NAME", help="The voice profile to hold the text to: a name or a file.")
@click.option("--all", "show_all", is_flag=True, help="List every finding, LOW ones included.")
@click.option(
    "--findings", "findings_path", metavar="FILE", help="A reader's findings as JSON, or - for stdin."
)
@click.option(
    "--fail-on",
    type=click.Choice(list(_FAILING)),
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
@no_config_option
@rules_option
def check(
    paths: tuple[str, ...],
    output_format: str,
    voice: str | None,
    show_all: bool,
    findings_path: str | None,
    fail_on: str,
    ref: str | None,
    baseline_path: str | None,
    update_baseline: bool,
    prune_baseline: bool,
    stdin_path: str | None,
    commit_message: bool,
    jobs: int | None,
    no_cache: bool,
    output: str | None,
    no_config: bool,
    rule_folders: tuple[str, ...],
) -> None:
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
    if findings_path == "-" and "-" in paths:
        raise click.UsageError("standard input can carry the text or the findings, but not both")
    if stdin_path and "-" not in paths:
        raise click.UsageError("--stdin-path names standard input, so give - as a PATH")
    if "-" in paths and not stdin_path and (ref is not None or baseline_path):
        raise click.UsageError("to compare standard input with an earlier file, name that with --stdin-path")
    baseline = _baseline(baseline_path, update_baseline, prune_baseline, is_partial=ref is not None)
    claims = parse_claims(findings_path, read(findings_path).text) if findings_path else None
    inputs = Inputs(paths, no_config=no_config, rule_folders=rule_folders)
    tasks = selection.tasks_for(inputs, stdin_path, commit_message)
    if claims is not None:
        tasks = selection.with_claims(tasks, claims, inputs)
    changed = {} if ref is None else selection.changed_lines(tasks, ref, inputs)
    chosen = [task for task in tasks if ref is None or task.path in changed]
    beside = [task for task in tasks if ref is not None and task.path not in changed]
    starts_anew = baseline is None or (update_baseline and baseline.is_covered_by(t.path for t in tasks))
    kept_terms = {} if baseline is None or starts_anew else baseline.terms
    settings = Settings(not no_config, rule_folders, voice)
    with closing(console.Progress()) as progress:
        outcome = check_files(
            chosen,
            settings,
            beside=beside,
            kept_terms=kept_terms,
            jobs=jobs,
            use_cache=not no_cache,
            progress=progress,
        )
    results = _without_faults(chosen, outcome, inputs)
    if baseline is not None:
        selection.settle_baseline(
            baseline, results, outcome.terms, update=update_baseline, prune=prune_baseline
        )
    files = []
    for checked in results:
        config = inputs.config_for(checked.report.path)
        known = {} if baseline is None else baseline.known(checked)
        report = only_new(checked.report, config, known, changed.get(checked.report.path))
        shown = report if show_all else reports.from_severity(report, config.values["severity_threshold"])
        files.append(Shown(shown, config.catalog.rules, checked.anchors))
    text = reports.render(
        files,
        inputs.errors,
        output_format,
        show_all=show_all,
        only_news=baseline is not None or ref is not None,
        width=0 if output else console.width(),
    )
    if output and text and (files or not inputs.errors):
        reports.save(output, text)
    elif text:
        console.show(text)
    raise SystemExit(2 if inputs.errors else int(any(_fails(file.report, fail_on) for file in files)))


def _fails(report: Report, fail_on: str) -> bool:
    has_finding = fail_on == "finding" and any(finding.severity != LOW for finding in report.findings)
    return has_finding or report.verdict in _FAILING[fail_on]


def _baseline(path: str | None, update: bool, prune: bool, *, is_partial: bool) -> "Baseline | None":
    if update and prune:
        raise click.UsageError("give --update-baseline or --prune-baseline, not both")
    if (update or prune) and (is_partial or not path):
        raise click.UsageError("to write a baseline, name it with --baseline FILE and leave out --changed")
    if not path:
        return None
    from prosecheck.batch.baseline import Baseline

    baseline = Baseline(path)
    if not baseline.exists and (prune or is_partial):
        raise InputError(path, "is missing: write it first, with just --baseline FILE")
    return baseline


def _without_faults(tasks: list[Task], outcome: Outcome, inputs: Inputs) -> list[Checked]:
    for task, result in zip(tasks, outcome.results, strict=True):
        with inputs.guarding(task.path):
            if not isinstance(result, Checked):
                raise result
            if (voice := result.report.voice) and voice.name is None and voice.note:
                inputs.say_once(f"warning: {voice.note}")
    return [result for result in outcome.results if isinstance(result, Checked)]
