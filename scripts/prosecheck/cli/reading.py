"""`prose reading`"""

import click

from prosecheck.cli import console
from prosecheck.cli.inputs import Inputs
from prosecheck.cli.options import genre_option, no_config_option, paths_argument, rules_option
from prosecheck.detect.scan import Scan
from prosecheck.engine.reading_list import reading_rules
from prosecheck.judge.passes import reading_rules_for
from prosecheck.report.reading_list import render_reading_list


@click.command()
@paths_argument
@click.option("--voice", metavar="NAME", help="The voice profile: a name or a file.")
@click.option("--judge", is_flag=True, help="The questions of the Judge's five passes, in their order.")
@genre_option
@no_config_option
@rules_option
def reading(
    paths: tuple[str, ...],
    voice: str | None,
    judge: bool,
    genre: str | None,
    no_config: bool,
    rule_folders: tuple[str, ...],
) -> None:
    """Print what a reader should look for, to hand back with `check --findings`.

    \b
    Examples:
      prose reading post.md
    """
    inputs = Inputs(paths, no_config=no_config, rule_folders=rule_folders, genre=genre)
    documents = ((source.path, Scan(document, config)) for source, document, config in inputs)
    rules_for = reading_rules_for if judge else lambda _, config: reading_rules(config)
    if text := render_reading_list(documents, rules_for, voice):
        console.show(text)
    raise SystemExit(2 if inputs.errors else 0)
