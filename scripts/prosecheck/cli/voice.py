"""`prose voice`"""

import json
import os
from typing import Any

import click

from prosecheck import learning
from prosecheck.cli import console
from prosecheck.cli.inputs import Inputs
from prosecheck.cli.options import format_option, no_config_option, paths_argument
from prosecheck.config import ConfigLoader
from prosecheck.config.lists import read_text
from prosecheck.config.model import Config
from prosecheck.detect.scan import Scan
from prosecheck.document import is_document, why_not_judged
from prosecheck.errors import ConfigError, InputError, ProseError
from prosecheck.report.as_json import SCHEMA, envelope
from prosecheck.report.colors import style
from prosecheck.report.outline import Table
from prosecheck.report.safe_text import one_line, printable, shown_path
from prosecheck.report.text import table_lines, wrapped
from prosecheck.voice import blending, comparing, library, listing, saving
from prosecheck.voice.profile import Profile

_WORDS_TO_COMPARE = 300

_name_option = click.option("--name", metavar="NAME", help="What to call the profile.")
_output_option = click.option(
    "-o", "--output", metavar="FILE", help="Save the profile there, in place of printing it."
)
_force_option = click.option("--force", is_flag=True, help="Replace a profile that exists already.")


@click.group()
def voice() -> None:
    """Learn a writer's voice, and manage the profiles that drafts are held to.

    \b
    Examples:
      prose voice analyze posts/ -o .style/voice.yaml
      prose voice compare draft.md --voice blog --voice docs
    """


@voice.command()
@click.argument("paths", nargs=-1, required=True, metavar="SAMPLE...", type=click.Path(readable=False))
@_name_option
@_output_option
@_force_option
@no_config_option
def analyze(
    paths: tuple[str, ...], name: str | None, output: str | None, force: bool, no_config: bool
) -> None:
    """Learn a profile from files, folders or standard input (-).

    Three pieces of one kind, with 500 words or more in all, are the least that show steady habits.
    The YAML goes to standard output and a summary of the evidence to standard error; with -o, the
    summary goes to standard output.

    \b
    Examples:
      prose voice analyze posts/ -o .style/voice.yaml
      prose voice analyze one.md two.md three.md --name blog
    """
    inputs = Inputs(paths, no_config=no_config)
    items = list(inputs)
    if not items and inputs.errors:
        raise SystemExit(2)
    documents = [(item.source.path, item.document) for item in items]
    config = items[0].config if items else None
    analysis = learning.analyze(documents, name or _name_in(output) or learning.DEFAULT_NAME, config)
    for warning in analysis.warnings:
        console.warn(warning)
    _deliver(analysis.profile, output, force, analysis.summary)
    raise SystemExit(2 if inputs.errors else 0)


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
        basis, notes = comparing.basis(profiles), []
        if len(document.words) < _WORDS_TO_COMPARE and len(profiles) > 1:
            notes.append(f"Under {_WORDS_TO_COMPARE} words, so the order is rough.")
        if basis == comparing.HABITS and any("fingerprint" in profile.data for profile in profiles):
            notes.append("Ranked by tone and habits, since not every profile has a usable fingerprint.")
        voices = [nearness._asdict() for nearness in comparing.compare(Scan(document, config), profiles)]
        entries.append({"path": source.path, "basis": basis, "voices": voices, "notes": notes})
    if output_format == "json":
        console.show(envelope(entries, inputs.errors))
    elif entries:
        console.show("\n\n".join(map(_ranking, entries)))
    raise SystemExit(2 if inputs.errors else 0)


@voice.command()
@click.argument("names", nargs=-1, required=True, metavar="PROFILE PROFILE...")
@click.option("--weights", metavar="70,30", help="One for each profile; by default, equal.")
@_name_option
@_output_option
@_force_option
def blend(
    names: tuple[str, ...], weights: str | None, name: str | None, output: str | None, force: bool
) -> None:
    """Mix profiles, given by name or file. Numbers are weighted means; what any avoids stays avoided.

    \b
    Examples:
      prose voice blend technical conversational --weights 70,30 -o mix.yaml
    """
    if len(names) < 2:
        raise ProseError("a blend needs two profiles or more")
    shares, config = blending.shares(weights, len(names)), _config()
    profiles = [listing.require(wanted, config) for wanted in names]
    _deliver(blending.blend(profiles, shares, name or _name_in(output)), output, force, [])


@voice.command("list")
@format_option("text", "json")
def list_profiles(output_format: str) -> None:
    """List your profiles and the built-in ones, and mark the one that the check uses.

    \b
    Examples:
      prose voice list
    """
    entries, errors = listing.entries(_config())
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
    profile = listing.require(name, _config())
    console.show(printable(saving.as_yaml({"name": profile.name} | profile.data).rstrip()))


@voice.command()
@click.argument("file")
@_name_option
@click.option("--global", "personal", is_flag=True, help="Store it in ~/.claude/style, for every project.")
@click.option(
    "--active", is_flag=True, help="Store it as voice.yaml, which the check uses unless told otherwise."
)
@_force_option
def save(file: str, name: str | None, personal: bool, active: bool, force: bool) -> None:
    """Validate a YAML profile, and store it where the check finds it: .style/voices/NAME.yaml.

    \b
    Examples:
      prose voice save mix.yaml --name docs
      prose voice save blog.yaml --global
    """
    profile = library.load_profile(file)
    _expect_content(profile, file)
    name, text = name or profile.name, read_text(file)
    path = saving.place_for(name, personal=personal, active=active)
    saving.write_profile(
        path, text if profile.data.get("name") == name else saving.renamed(text, name), force=force
    )
    usage = "The check now holds drafts to it." if active else f"Use it with --voice {name}."
    chosen = _config().voice_file if active else None
    if chosen and not os.path.samefile(chosen, path):
        usage = f"In this project, {chosen} comes first."
    console.show(printable(f"Saved {name} as {path}. {usage}"))


def _config() -> Config:
    return ConfigLoader().for_path("-")


def _expect_content(profile: Profile, path: str) -> None:
    if not profile.data.keys() - {"name", "version"}:
        raise ConfigError(path, None, "describes no voice; `prose voice show technical` prints an example")


def _name_in(output: str | None) -> str | None:
    stem = os.path.splitext(os.path.basename(output or ""))[0]
    return None if stem in ("", "voice", "-") else stem


def _deliver(profile: dict[str, Any], output: str | None, force: bool, summary: list[str]) -> None:
    text = saving.as_yaml(profile)
    lines = [part for line in summary for part in wrapped(line, console.width(), "") or [""]]
    if output in (None, "-"):
        console.show(text.rstrip())
        if lines:
            console.tell("\n".join(["", *lines]))
        return
    if os.path.splitext(output)[1] and is_document(output):
        raise InputError(output, "names a document; a profile's file ends in .yaml")
    saving.write_profile(output, text, force=force)
    console.show("\n".join([*lines, *[""] * bool(lines), f"Saved {shown_path(output)}."]))


def _ranking(entry: dict[str, Any]) -> str:
    lines = [style(shown_path(entry["path"]), bold=True), *entry["notes"]]
    for nearness in entry["voices"]:
        lines.append(f"  {nearness['distance']:.2f}  {one_line(nearness['name'])}")
        for difference in nearness["differences"] or ["No habit differs by much."]:
            lines += wrapped(difference, console.width(), "        - ")
    return "\n".join(lines)
