"""`prose metrics`"""

import click

from prosecheck.cli import console
from prosecheck.cli.inputs import Inputs
from prosecheck.cli.options import format_option, no_config_option, paths_argument
from prosecheck.report.as_json import envelope
from prosecheck.report.metrics import metrics_entry, metrics_text


@click.command()
@paths_argument
@format_option("text", "json")
@no_config_option
def metrics(paths: tuple[str, ...], output_format: str, no_config: bool) -> None:
    """Count sentences, passives and readability. The JSON also gives each sentence's place.

    \b
    Example:
      prose metrics post.md --format json
    """
    inputs = Inputs(paths, no_config=no_config)
    entries = [metrics_entry(item.source.path, item.document) for item in inputs]
    if output_format == "json":
        console.show(envelope(entries, inputs.errors))
    elif entries:
        console.show("\n\n".join(map(metrics_text, entries)))
    raise SystemExit(2 if inputs.errors else 0)
