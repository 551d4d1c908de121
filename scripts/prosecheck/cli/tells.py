"""`prose tells`"""

import click

from prosecheck.cli import console
from prosecheck.cli.inputs import Inputs, no_config_option, paths_argument, rules_option
from prosecheck.metrics.readability import measure
from prosecheck.report.as_json import envelope
from prosecheck.report.tells import render_tells, tells_entry
from prosecheck.telling import BACKENDS, chosen_backend, find_tells


@click.command()
@paths_argument
@click.option("--format", "output_format", type=click.Choice(["text", "json"]), default="text")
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
@no_config_option
@rules_option
def tells(
    paths: tuple[str, ...],
    output_format: str,
    backend: str | None,
    by: str,
    no_config: bool,
    rule_folders: tuple[str, ...],
) -> None:
    """List every tell with its line, the costliest first. There is no score.

    \b
    Examples:
      prose tells post.md
      prose tells post.md --backend jev --by paragraph
    """
    inputs = Inputs(paths, no_config=no_config, rule_folders=rule_folders)
    entries = []
    for source, document, config in inputs:
        found = find_tells(source.path, document, config, backend=backend or chosen_backend(config), by=by)
        if output_format == "json":
            figures = {name: round(value, 2) for name, value in measure(document)._asdict().items()}
            entries.append(tells_entry(found) | {"metrics": figures})
        else:
            console.show(
                "\n" * (source.path != inputs.paths[0])
                + render_tells(found, config.catalog.rules, console.width())
            )
    if output_format == "json":
        console.show(envelope(entries, inputs.errors))
    raise SystemExit(2 if inputs.errors else 0)
