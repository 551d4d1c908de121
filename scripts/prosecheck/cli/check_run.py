"""Carrying out `prose check`."""

import os
from contextlib import closing
from typing import NamedTuple

from prosecheck.batch.baseline import Baseline
from prosecheck.batch.changes import Changed, Changes
from prosecheck.batch.new_findings import only_new
from prosecheck.batch.run import Outcome, check_files
from prosecheck.batch.step import Checked, Settings, Task
from prosecheck.cli import console
from prosecheck.cli.inputs import Inputs, read
from prosecheck.core.safe_text import counted
from prosecheck.document import COMMIT_MESSAGE
from prosecheck.engine.claims import Claim, parse_claims, share_out
from prosecheck.grade.verdict import fails
from prosecheck.report import formats
from prosecheck.report.locations import Shown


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
    genre: str | None = None
    no_config: bool = False
    rule_folders: tuple[str, ...] = ()


def run_check(request: Request) -> int:
    """Returns the exit status."""
    update, prune, baseline = request.update_baseline, request.prune_baseline, None
    if request.baseline_path:
        baseline = Baseline(request.baseline_path, must_exist=prune or request.ref is not None)
    claims = (
        parse_claims(request.findings_path, read(request.findings_path).text)
        if request.findings_path
        else None
    )
    inputs = Inputs(
        request.paths, no_config=request.no_config, rule_folders=request.rule_folders, genre=request.genre
    )
    tasks = _tasks_for(inputs, request.stdin_path, request.commit_message)
    if claims is not None:
        tasks = _with_claims(tasks, claims, inputs)
    changed = {} if request.ref is None else _changed_lines(tasks, request.ref, inputs)
    chosen = [task for task in tasks if request.ref is None or task.path in changed]
    beside = [task for task in tasks if request.ref is not None and task.path not in changed]
    kept_terms = {} if baseline is None else baseline.terms_for((t.path for t in tasks), update=update)
    settings = Settings(not request.no_config, request.rule_folders, request.voice, request.genre)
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
    if baseline is not None and (said := baseline.settle(results, outcome.terms, update=update, prune=prune)):
        console.tell(said)
    files = []
    for checked in results:
        config = inputs.config_for(checked.report.path)
        known = {} if baseline is None else baseline.known(checked)
        report = only_new(checked.report, config, known, changed.get(checked.report.path))
        shown = report if request.show_all else formats.from_severity(report, config)
        files.append(Shown(shown, config.catalog.rules, checked.anchors))
    text = formats.render(
        files,
        inputs.errors,
        request.output_format,
        show_all=request.show_all,
        only_news=baseline is not None or request.ref is not None,
        width=0 if request.output else console.width(),
    )
    if request.output and text and (files or not inputs.errors):
        formats.save(request.output, text)
        console.tell(f"Saved the report to {request.output}")
    elif text:
        console.show(text)
    return 2 if inputs.errors else int(any(fails(file.report, request.fail_on) for file in files))


def _without_faults(tasks: list[Task], outcome: Outcome, inputs: Inputs) -> list[Checked]:
    for task, result in zip(tasks, outcome.results, strict=True):
        with inputs.guarding(task.path):
            if not isinstance(result, Checked):
                raise result
            if (voice := result.report.voice) and voice.name is None and voice.note:
                inputs.say_once(f"warning: {voice.note}")
    return [result for result in outcome.results if isinstance(result, Checked)]


def _tasks_for(inputs: Inputs, stdin_path: str | None, is_commit_message: bool) -> list[Task]:
    tasks = []
    for given in inputs.paths:
        path = stdin_path if given == "-" and stdin_path else given
        with inputs.guarding(path):
            # A pipe can be read only once, and a file that is missing is best named as that.
            source = None if given != "-" and os.path.isfile(given) else read(given)
            is_gits = is_commit_message or os.path.basename(path) == "COMMIT_EDITMSG"
            task = Task(path, COMMIT_MESSAGE if is_gits else inputs.loader.format_of(path), source)
            inputs.mention_defaults(inputs.config_for(path))
            if path == given or not inputs.skips(path):
                tasks.append(task)
    return tasks


def _with_claims(tasks: list[Task], claims: list[Claim], inputs: Inputs) -> list[Task]:
    documents = {}
    for task in tasks:
        with inputs.guarding(task.path):
            documents[task.path] = task.document()
    shares = share_out(claims, documents)
    return [
        task._replace(claims=shares[task.path], parsed=documents[task.path])
        for task in tasks
        if task.path in shares
    ]


def _changed_lines(tasks: list[Task], ref: str, inputs: Inputs) -> dict[str, Changed]:
    """For each file that has any."""
    changes, found = Changes(ref), {}
    for task in tasks:
        with inputs.guarding(task.path):
            if (changed := changes.in_file(task)).lines:
                found[task.path] = changed
    for warning in changes.warnings:
        console.warn(warning)
    if len(found) < len(tasks):
        console.tell(f"{len(found):,} of {counted(len(tasks), 'file')} changed since {ref}.")
    return found
