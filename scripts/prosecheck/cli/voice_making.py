"""The `prose voice` commands that write a profile: analyze, blend and save."""

import os
from typing import Any

import click

from prosecheck.cli import console
from prosecheck.cli.inputs import Inputs
from prosecheck.cli.options import no_config_option
from prosecheck.config import ConfigLoader
from prosecheck.config.lists import read_text
from prosecheck.core.errors import ConfigError, InputError, ProseError
from prosecheck.core.safe_text import printable, shown_path
from prosecheck.document import is_document
from prosecheck.engine.tells import find_tells
from prosecheck.report.text import wrapped
from prosecheck.voice import learning, library, listing, storage
from prosecheck.voice.blend import blend_profiles, shares
from prosecheck.voice.profile import Profile

_name_option = click.option("--name", metavar="NAME", help="What to call the profile.")
_output_option = click.option(
    "-o", "--output", metavar="FILE", help="Save the profile there, in place of printing it."
)
_force_option = click.option("--force", is_flag=True, help="Replace a profile that exists already.")


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="SAMPLE...", type=click.Path(readable=False))
@_name_option
@_output_option
@_force_option
@click.option("--no-passages", is_flag=True, help="Keep none of the samples' own sentences in the profile.")
@no_config_option
def analyze(
    paths: tuple[str, ...],
    name: str | None,
    output: str | None,
    force: bool,
    no_passages: bool,
    no_config: bool,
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
    name = name or _name_in(output) or learning.DEFAULT_NAME
    analysis = learning.analyze(documents, find_tells, name, config, with_passages=not no_passages)
    for warning in analysis.warnings:
        console.warn(warning)
    _deliver(analysis.profile, output, force, analysis.summary)
    raise SystemExit(2 if inputs.errors else 0)


@click.command()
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
    parts, config = shares(weights, len(names)), ConfigLoader().for_path("-")
    profiles = [listing.require(wanted, config) for wanted in names]
    _deliver(blend_profiles(profiles, parts, name or _name_in(output)), output, force, [])


@click.command()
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
    path = storage.place_for(name, personal=personal, active=active)
    storage.write_profile(
        path, text if profile.data.get("name") == name else storage.renamed(text, name), force=force
    )
    usage = "The check now holds drafts to it." if active else f"Use it with --voice {name}."
    chosen = ConfigLoader().for_path("-").voice_file if active else None
    if chosen and not os.path.samefile(chosen, path):
        usage = f"In this project, {chosen} comes first."
    console.show(printable(f"Saved {name} as {path}. {usage}"))


def _expect_content(profile: Profile, path: str) -> None:
    if not profile.data.keys() - {"name", "version"}:
        raise ConfigError(path, None, "describes no voice; `prose voice show technical` prints an example")


def _name_in(output: str | None) -> str | None:
    stem = os.path.splitext(os.path.basename(output or ""))[0]
    return None if stem in ("", "voice", "-") else stem


def _deliver(profile: dict[str, Any], output: str | None, force: bool, summary: list[str]) -> None:
    text = storage.as_yaml(profile)
    lines = [part for line in summary for part in wrapped(line, console.width(), "") or [""]]
    if output in (None, "-"):
        console.show(text.rstrip())
        if lines:
            console.tell("\n".join(["", *lines]))
        return
    if os.path.splitext(output)[1] and is_document(output):
        raise InputError(output, "names a document; a profile's file ends in .yaml")
    storage.write_profile(output, text, force=force)
    console.show("\n".join([*lines, *[""] * bool(lines), f"Saved {shown_path(output)}."]))
