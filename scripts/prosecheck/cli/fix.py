"""`prose fix`"""

import click

from prosecheck.cli import console
from prosecheck.cli.inputs import Inputs
from prosecheck.cli.options import genre_option, no_config_option, rules_option
from prosecheck.core.errors import InputError
from prosecheck.core.findings import LOW, SEVERITIES
from prosecheck.core.safe_text import one_line, shown_path
from prosecheck.document import why_not_judged
from prosecheck.document.source import READ_ONLY
from prosecheck.engine.fixes import fix_document, save_fixed
from prosecheck.engine.undo import Run, last_run, restore
from prosecheck.report.changes import fix_summary, unified_diff


@click.command()
@click.argument("paths", nargs=-1, metavar="PATH...", type=click.Path(readable=False))
@click.option("--diff", is_flag=True, help="Show the changes and write nothing.")
@click.option("--undo", is_flag=True, help="Take back the last run in this folder, or on these paths.")
@click.option(
    "--severity",
    type=click.Choice(SEVERITIES[1:], case_sensitive=False),
    default=LOW,
    help="Fix only findings of this severity or worse.",
)
@genre_option
@no_config_option
@rules_option
def fix(
    paths: tuple[str, ...],
    diff: bool,
    undo: bool,
    severity: str,
    genre: str | None,
    no_config: bool,
    rule_folders: tuple[str, ...],
) -> None:
    """Apply the fixes that cannot change meaning.

    Every other byte stays as it is, and a second run changes nothing.

    \b
    Examples:
      prose fix --diff post.md
      prose fix docs/ --severity critical
      prose fix --undo
    """
    if "-" in paths:
        raise click.UsageError("fix changes files in place, so it cannot take standard input")
    if undo and diff:
        raise click.UsageError("--undo writes files and --diff writes none, so give one of the two")
    if undo:
        raise SystemExit(_undo(paths))
    if not paths:
        raise click.MissingParameter(param_type="argument", param_hint="'PATH...'")
    run = Run()
    inputs = Inputs(paths, no_config=no_config, rule_folders=rule_folders, genre=genre)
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
                for warning in save_fixed(item.source, fixed, run):
                    console.warn(warning)
                console.show(fix_summary(item.source.path, fixed))
            elif fixed.changes:
                console.show(unified_diff(item.source, fixed.text))
            else:
                console.tell(f"{item.source.path}: nothing to fix safely")
        except InputError as error:
            inputs.fail(error)
    if run.has_copies:
        console.show("To take this back: prose fix --undo")
    raise SystemExit(2 if inputs.errors else 0)


def _undo(paths: tuple[str, ...]) -> int:
    status = 0
    for copy in last_run(paths):
        try:
            restore(copy)
            console.show(f"{shown_path(copy.path)}: restored")
        except InputError as error:
            console.complain(str(error))
            status = 2
    return status
