"""`prose fix`"""

import os
from collections import Counter

import click

from prosecheck.cli import console
from prosecheck.cli.inputs import Input, Inputs
from prosecheck.cli.options import no_config_option, paths_argument, rules_option
from prosecheck.document import why_not_judged
from prosecheck.document.source import READ_ONLY, read_bytes, read_source
from prosecheck.errors import InputError
from prosecheck.findings import LOW, SEVERITIES
from prosecheck.fixing import Fixed, fix_document
from prosecheck.report.diff import unified_diff
from prosecheck.report.safe_text import counted, one_line
from prosecheck.storage import write_atomic


@click.command()
@paths_argument
@click.option("--diff", is_flag=True, help="Show the changes and write nothing.")
@click.option(
    "--severity",
    type=click.Choice(SEVERITIES[1:], case_sensitive=False),
    default=LOW,
    help="Fix only findings of this severity or worse.",
)
@no_config_option
@rules_option
def fix(
    paths: tuple[str, ...], diff: bool, severity: str, no_config: bool, rule_folders: tuple[str, ...]
) -> None:
    """Apply the fixes that cannot change meaning.

    Every other byte stays as it is, and a second run changes nothing.

    \b
    Examples:
      prose fix --diff post.md
      prose fix docs/ --severity critical
    """
    if "-" in paths:
        raise click.UsageError("fix changes files in place, so it cannot take standard input")
    inputs = Inputs(paths, no_config=no_config, rule_folders=rule_folders)
    for item in inputs:
        if item.source.layout is not None:
            if item.source.path in paths:
                inputs.fail(InputError(item.source.path, READ_ONLY))
            else:  # One Word file in a folder must not fail every run.
                console.tell(f"{one_line(item.source.path)}: {READ_ONLY}")
            continue
        fixed = fix_document(item.source.path, item.document, item.config, severity)
        try:
            if reason := why_not_judged(item.document):
                console.tell(f"{item.source.path}: {reason}")
            elif not diff:
                _write(item, fixed)
                console.show(_summary(item.source.path, fixed))
            elif fixed.changes:
                console.show(unified_diff(item.source, fixed.text))
            else:
                console.tell(f"{item.source.path}: nothing to fix safely")
        except InputError as error:
            inputs.fail(error)
    raise SystemExit(2 if inputs.errors else 0)


def _write(item: Input, fixed: Fixed) -> None:
    source = item.source
    if not fixed.changes:
        return
    if read_source(source.path) != source:
        raise InputError(source.path, "changed while it was being checked; run the fix again")
    if source.encode(source.text) != read_bytes(source.path):
        raise InputError(source.path, f"is in {source.encoding}, and saving would change other bytes too")
    has_other_names = os.stat(source.path).st_nlink > 1
    write_atomic(source.path, source.encode(fixed.text))
    if has_other_names:
        console.warn(f"{one_line(source.path)} was hard-linked, and its other names keep the old text")


def _summary(path: str, fixed: Fixed) -> str:
    total = counted(len(fixed.changes), "change") if fixed.changes else "nothing to fix safely"
    lines = [f"{one_line(path)}: {total}"]
    places: dict[str, list[int]] = {}
    for change in fixed.changes:
        what = f"{_quoted(change.before)} -> {_quoted(change.after)} ({change.rule})"
        places.setdefault(what, []).append(change.line)
    for what, numbers in places.items():
        more = f" and {counted(len(numbers) - 1, 'more place')}" if len(numbers) > 1 else ""
        lines.append(f"  line {numbers[0]}{more}: {what}")
    if fixed.left:
        tally = ", ".join(
            f"{rule} {count}" for rule, count in Counter(f.rule for f in fixed.left).most_common()
        )
        lines.append(f"  Left for you, since no one change is sure to keep the meaning: {tally}")
    return "\n".join(lines)


def _quoted(text: str) -> str:
    return f"'{one_line(text)}'" if '"' in text else f'"{one_line(text)}"'
