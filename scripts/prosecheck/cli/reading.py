"""`prose reading`"""

import click

from prosecheck.batch.run import check_files
from prosecheck.batch.step import Checked, Settings, Task
from prosecheck.cli import console
from prosecheck.cli.inputs import Inputs, read
from prosecheck.cli.options import genre_option, no_config_option, paths_argument, rules_option
from prosecheck.detect.scan import Scan
from prosecheck.document import format_of
from prosecheck.engine.reading_list import reading_rules
from prosecheck.judge.passes import reading_rules_for
from prosecheck.report.reading_brief import MOST_READ, found_by_code, passed_over, worst_first
from prosecheck.report.reading_list import render_reading_list, with_texts


@click.command()
@paths_argument
@click.option("--voice", metavar="NAME", help="The voice profile: a name or a file.")
@click.option("--judge", is_flag=True, help="The questions of the Judge's five passes, in their order.")
@click.option("--brief", is_flag=True, help="Shorter questions, with what the code found and the text.")
@genre_option
@no_config_option
@rules_option
def reading(
    paths: tuple[str, ...],
    voice: str | None,
    judge: bool,
    brief: bool,
    genre: str | None,
    no_config: bool,
    rule_folders: tuple[str, ...],
) -> None:
    """Print what a reader should look for, to hand back with `check --findings`.

    \b
    Examples:
      prose reading post.md
    """
    if judge and brief:
        raise click.UsageError("for the Judge's brief, run `prose judge brief`")
    inputs = Inputs(paths, no_config=no_config, rule_folders=rule_folders, genre=genre)
    if brief:
        console.show(_brief(inputs, Settings(not no_config, rule_folders, voice, genre)))
        raise SystemExit(2 if inputs.errors else 0)
    documents = ((source.path, Scan(document, config)) for source, document, config in inputs)
    rules_for = reading_rules_for if judge else lambda _, config: reading_rules(config)
    if text := render_reading_list(documents, rules_for, voice):
        console.show(text)
    raise SystemExit(2 if inputs.errors else 0)


def _brief(inputs: Inputs, settings: Settings) -> str:
    tasks, reports = {}, []
    for path in inputs.paths:
        with inputs.guarding(path):
            tasks[path] = Task(path, format_of(path), read(path))
    for path, result in zip(tasks, check_files(list(tasks.values()), settings).results, strict=True):
        with inputs.guarding(path):
            if not isinstance(result, Checked):
                raise result
            reports.append(result.report)
    chosen = worst_first(reports)[:MOST_READ]
    scans = {r.path: Scan(tasks[r.path].document(), inputs.config_for(r.path)) for r in chosen}
    blocks = [
        render_reading_list(
            scans.items(), lambda _, config: reading_rules(config), settings.voice, short=True
        ),
        *(found_by_code(report, scans[report.path].config.catalog.rules) for report in chosen),
        passed_over(reports),
    ]
    texts = {path: scan.document.source for path, scan in scans.items() if scan.document.format != "docx"}
    return with_texts("\n\n".join(filter(None, blocks)), texts)
