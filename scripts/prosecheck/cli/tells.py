"""`prose tells`"""

import click

from prosecheck.api.entries import whole_tells_entry
from prosecheck.cli import console
from prosecheck.cli.inputs import Inputs
from prosecheck.cli.options import format_option, genre_option, no_config_option, paths_argument, rules_option
from prosecheck.detect.scan import Scan
from prosecheck.engine.backends import BACKENDS, chosen_backend, why_backend_is_ignored
from prosecheck.engine.tells import find_tells
from prosecheck.report.as_json import envelope
from prosecheck.report.tells import render_tells


@click.command()
@paths_argument
@format_option("text", "json")
@click.option(
    "--backend",
    type=click.Choice(BACKENDS),
    help="Who judges the tells that take reading: the default is local; jev sends the text to TypeSafe.",
)
@click.option(
    "--by",
    type=click.Choice(["document", "paragraph"]),
    default="document",
    help="Ask Jev once, or once a paragraph.",
)
@genre_option
@no_config_option
@rules_option
def tells(
    paths: tuple[str, ...],
    output_format: str,
    backend: str | None,
    by: str,
    genre: str | None,
    no_config: bool,
    rule_folders: tuple[str, ...],
) -> None:
    """List every tell with its line, the costliest first. There is no score.

    \b
    Examples:
      prose tells post.md
      prose tells post.md --backend jev --by paragraph
    """
    inputs = Inputs(paths, no_config=no_config, rule_folders=rule_folders, genre=genre)
    if not backend and (reason := why_backend_is_ignored()):
        console.warn(reason)
    entries = []
    for source, document, config in inputs:
        with inputs.guarding(source.path):
            chosen = backend or chosen_backend(config)
            found = find_tells(source.path, document, config, backend=chosen, by=by)
            if output_format == "json":
                entries.append(whole_tells_entry(Scan(document, config), found))
            else:
                gap = "\n" * (source.path != inputs.paths[0])
                console.show(gap + render_tells(found, config.catalog.rules, console.width()))
    if output_format == "json":
        console.show(envelope(entries, inputs.errors))
    raise SystemExit(2 if inputs.errors else 0)
