"""`prose fix`"""

import click

from prosecheck.cli import console
from prosecheck.cli.inputs import Inputs
from prosecheck.cli.options import genre_option, no_config_option, paths_argument, rules_option
from prosecheck.core.errors import InputError
from prosecheck.core.findings import LOW, SEVERITIES
from prosecheck.core.safe_text import one_line
from prosecheck.document import why_not_judged
from prosecheck.document.source import READ_ONLY
from prosecheck.engine.fixes import fix_document, save_fixed
from prosecheck.report.changes import fix_summary, unified_diff


@click.command()
@paths_argument
@click.option("--diff", is_flag=True, help="Show the changes and write nothing.")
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
    """
    if "-" in paths:
        raise click.UsageError("fix changes files in place, so it cannot take standard input")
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
                if warning := save_fixed(item.source, fixed):
                    console.warn(warning)
                console.show(fix_summary(item.source.path, fixed))
            elif fixed.changes:
                console.show(unified_diff(item.source, fixed.text))
            else:
                console.tell(f"{item.source.path}: nothing to fix safely")
        except InputError as error:
            inputs.fail(error)
    raise SystemExit(2 if inputs.errors else 0)
