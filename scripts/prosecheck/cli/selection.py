"""For `prose check`: which files are read and how, and which of their findings are new."""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING

from prosecheck.batch.step import Checked, Task
from prosecheck.cli import console
from prosecheck.cli.inputs import Inputs, read
from prosecheck.detect.consistency.house_terms import House
from prosecheck.detect.handed_in import Claim, share_out
from prosecheck.document import format_of
from prosecheck.document.commit_message import COMMIT_MESSAGE
from prosecheck.report.safe_text import counted

if TYPE_CHECKING:
    from prosecheck.batch.baseline import Baseline
    from prosecheck.batch.changes import Changed


def tasks_for(inputs: Inputs, stdin_path: str | None, is_commit_message: bool) -> list[Task]:
    tasks = []
    for given in inputs.paths:
        path = stdin_path if given == "-" and stdin_path else given
        with inputs.guarding(path):
            # A pipe can be read only once, and a file that is missing is best named as that.
            source = None if given != "-" and os.path.isfile(given) else read(given)
            is_gits = is_commit_message or os.path.basename(path) == "COMMIT_EDITMSG"
            task = Task(path, COMMIT_MESSAGE if is_gits else format_of(path), source)
            inputs.mention_defaults(inputs.config_for(path))
            if path == given or not inputs.skips(path):
                tasks.append(task)
    return tasks


def with_claims(tasks: list[Task], claims: list[Claim], inputs: Inputs) -> list[Task]:
    documents = {}
    for task in tasks:
        with inputs.guarding(task.path):
            documents[task.path] = task.document()
    shares = share_out(claims, documents)
    return [task._replace(claims=shares[task.path]) for task in tasks if task.path in shares]


def changed_lines(tasks: list[Task], ref: str, inputs: Inputs) -> dict[str, "Changed"]:
    """For each file that has any."""
    from prosecheck.batch.changes import Changes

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


def settle_baseline(
    baseline: "Baseline", results: Sequence[Checked], terms: House, *, update: bool, prune: bool
) -> None:
    """Write the baseline if that is due."""
    before = len(baseline)
    if not results:
        return
    if prune:
        baseline.prune(results)
        dropped = counted(before - len(baseline), "finding")
        console.tell(f"Dropped {dropped} from {baseline.path}.")
    elif update:
        baseline.record(results, terms)
        console.tell(f"Updated {baseline.path} with today's findings in {counted(len(results), 'file')}.")
    elif not baseline.exists and os.environ.get("CI", "").lower() not in ("", "0", "false"):
        # A job starts afresh each time, so a baseline written here would hide every finding for good.
        console.warn(
            f"there is no {baseline.path}, so every finding counts. "
            "In CI, only --update-baseline writes one: run that where you can commit the file."
        )
    elif not baseline.exists:
        found = sum(len(checked.report.findings) for checked in results)
        baseline.record(results, terms)
        console.tell(
            f"There was no {baseline.path}, so prose wrote it, with {counted(found, 'finding')}. "
            "Commit it: from now on, the same command reports only new findings."
        )
