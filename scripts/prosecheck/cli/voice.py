"""`prose voice`, with the commands that only read profiles."""

import json
from typing import Any

import click
from click import style

from prosecheck.cli import console
from prosecheck.cli.inputs import Inputs
from prosecheck.cli.options import format_option, no_config_option, paths_argument
from prosecheck.cli.voice_making import analyze, blend, save
from prosecheck.config import ConfigLoader
from prosecheck.core.errors import InputError
from prosecheck.core.safe_text import one_line, printable, shown_path
from prosecheck.detect.scan import Scan
from prosecheck.document import why_not_judged
from prosecheck.report.as_json import SCHEMA, envelope
from prosecheck.report.outline import Table
from prosecheck.report.text import table_lines, wrapped
from prosecheck.voice import distance, listing, storage

_WORDS_TO_COMPARE = 300


@click.group(commands=[analyze, blend, save])
def voice() -> None:
    """Learn a writer's voice, and manage the profiles that drafts are held to.

    \b
    Examples:
      prose voice analyze posts/ -o .style/voice.yaml
      prose voice compare draft.md --voice blog --voice docs
    """


@voice.command()
@paths_argument
@click.option(
    "--voice", "names", multiple=True, metavar="NAME_OR_FILE", help="Once for each; by default, all your own."
)
@format_option("text", "json")
@no_config_option
def compare(paths: tuple[str, ...], names: tuple[str, ...], output_format: str, no_config: bool) -> None:
    """Rank profiles by their distance from a text (0 to 1), and say which habits differ.

    \b
    Examples:
      prose voice compare draft.md --voice technical --voice tutorial
    """
    inputs = Inputs(paths, no_config=no_config)
    entries = []
    for source, document, config in inputs:
        profiles = [listing.require(name, config) for name in names or listing.own_or_built_in(config)]
        if reason := why_not_judged(document):
            inputs.fail(InputError(source.path, reason))
            continue
        basis, notes = distance.basis(profiles), []
        if len(document.words) < _WORDS_TO_COMPARE and len(profiles) > 1:
            notes.append(f"Under {_WORDS_TO_COMPARE} words, so the order is rough.")
        if basis == distance.HABITS and any("fingerprint" in profile.data for profile in profiles):
            notes.append("Ranked by tone and habits, since not every profile has a usable fingerprint.")
        voices = [nearness._asdict() for nearness in distance.compare(Scan(document, config), profiles)]
        entries.append({"path": source.path, "basis": basis, "voices": voices, "notes": notes})
    if output_format == "json":
        console.show(envelope(entries, inputs.errors))
    elif entries:
        console.show("\n\n".join(map(_ranking, entries)))
    raise SystemExit(2 if inputs.errors else 0)


@voice.command("list")
@format_option("text", "json")
def list_profiles(output_format: str) -> None:
    """List your profiles and the built-in ones, and mark the one that the check uses.

    \b
    Examples:
      prose voice list
    """
    entries, errors = listing.entries(ConfigLoader().for_path("-"))
    for error in errors:
        console.warn(str(error))
    if output_format == "json":
        problems = [{"path": error.path, "message": str(error)} for error in errors]
        voices = [entry._asdict() for entry in entries]
        console.show(json.dumps({"schema": SCHEMA, "voices": voices, "errors": problems}, indent=2))
        return
    rows: list[tuple[str, ...]] = [
        (entry.name + " (active)" * entry.active, entry.scope, one_line(entry.description, 90))
        for entry in entries
    ]
    console.show("\n".join(table_lines(Table(("Name", "From", "Description"), rows))))


@voice.command()
@click.argument("name", metavar="NAME_OR_FILE")
def show(name: str) -> None:
    """Print a profile as YAML.

    \b
    Examples:
      prose voice show technical
    """
    profile = listing.require(name, ConfigLoader().for_path("-"))
    console.show(printable(storage.as_yaml({"name": profile.name} | profile.data).rstrip()))


def _ranking(entry: dict[str, Any]) -> str:
    lines = [style(shown_path(entry["path"]), bold=True), *entry["notes"]]
    for nearness in entry["voices"]:
        lines.append(f"  {nearness['distance']:.2f}  {one_line(nearness['name'])}")
        for difference in nearness["differences"] or ["No habit differs by much."]:
            lines += wrapped(difference, console.width(), "        - ")
    return "\n".join(lines)
