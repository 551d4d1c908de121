"""Carrying out `prose check`."""

from contextlib import closing
from typing import TYPE_CHECKING, NamedTuple

from prosecheck.batch.narrowing import only_new
from prosecheck.batch.run import Outcome, check_files
from prosecheck.batch.step import Checked, Settings, Task
from prosecheck.cli import console, reports, selection
from prosecheck.cli.inputs import Inputs, read
from prosecheck.detect.handed_in import parse_claims
from prosecheck.errors import InputError
from prosecheck.findings import LOW
from prosecheck.report.locations import Shown
from prosecheck.results import FAIL, WARN, Report

if TYPE_CHECKING:
    from prosecheck.batch.baseline import Baseline

FAILING = {"fail": (FAIL,), "warn": (FAIL, WARN), "finding": (FAIL, WARN), "never": ()}


class Request(NamedTuple):
    paths: tuple[str, ...]
    output_format: str = "text"
    voice: str | None = None
    show_all: bool = False
    findings_path: str | None = None
    fail_on: str = "fail"
    ref: str | None = None
    baseline_path: str | None = None
    update_baseline: bool = False
    prune_baseline: bool = False
    stdin_path: str | None = None
    commit_message: bool = False
    jobs: int | None = None
    no_cache: bool = False
    output: str | None = None
    no_config: bool = False
    rule_folders: tuple[str, ...] = ()


def run_check(request: Request) -> int:
    """Returns the exit status."""
    baseline = _baseline(request.baseline_path, must_exist=request.prune_baseline or request.ref is not None)
    claims = (
        parse_claims(request.findings_path, read(request.findings_path).text)
        if request.findings_path
        else None
    )
    inputs = Inputs(request.paths, no_config=request.no_config, rule_folders=request.rule_folders)
    tasks = selection.tasks_for(inputs, request.stdin_path, request.commit_message)
    if claims is not None:
        tasks = selection.with_claims(tasks, claims, inputs)
    changed = {} if request.ref is None else selection.changed_lines(tasks, request.ref, inputs)
    chosen = [task for task in tasks if request.ref is None or task.path in changed]
    beside = [task for task in tasks if request.ref is not None and task.path not in changed]
    starts_anew = baseline is None or (
        request.update_baseline and baseline.is_covered_by(t.path for t in tasks)
    )
    kept_terms = {} if baseline is None or starts_anew else baseline.terms
    settings = Settings(not request.no_config, request.rule_folders, request.voice)
    with closing(console.Progress()) as progress:
        outcome = check_files(
            chosen,
            settings,
            beside=beside,
            kept_terms=kept_terms,
            jobs=request.jobs,
            use_cache=not request.no_cache,
            progress=progress,
        )
    results = _without_faults(chosen, outcome, inputs)
    if baseline is not None:
        selection.settle_baseline(
            baseline, results, outcome.terms, update=request.update_baseline, prune=request.prune_baseline
        )
    files = []
    for checked in results:
        config = inputs.config_for(checked.report.path)
        known = {} if baseline is None else baseline.known(checked)
        report = only_new(checked.report, config, known, changed.get(checked.report.path))
        shown = report if request.show_all else reports.from_severity(report, config)
        files.append(Shown(shown, config.catalog.rules, checked.anchors))
    text = reports.render(
        files,
        inputs.errors,
        request.output_format,
        show_all=request.show_all,
        only_news=baseline is not None or request.ref is not None,
        width=0 if request.output else console.width(),
    )
    if request.output and text and (files or not inputs.errors):
        reports.save(request.output, text)
    elif text:
        console.show(text)
    return 2 if inputs.errors else int(any(_fails(file.report, request.fail_on) for file in files))


def _fails(report: Report, fail_on: str) -> bool:
    has_finding = fail_on == "finding" and any(finding.severity != LOW for finding in report.findings)
    return has_finding or report.verdict in FAILING[fail_on]


def _baseline(path: str | None, *, must_exist: bool) -> "Baseline | None":
    if not path:
        return None
    from prosecheck.batch.baseline import Baseline

    baseline = Baseline(path)
    if must_exist and not baseline.exists:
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
