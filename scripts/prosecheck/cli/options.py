"""The arguments and options that several commands share."""

from collections.abc import Callable
from typing import Any

import click

from prosecheck.catalog.rule import GENRES

paths_argument = click.argument(
    "paths", nargs=-1, required=True, metavar="PATH...", type=click.Path(readable=False)
)
no_config_option = click.option("--no-config", is_flag=True, help="Ignore every configuration file.")
rules_option = click.option(
    "--rules",
    "rule_folders",
    multiple=True,
    metavar="DIR",
    type=click.Path(exists=True, file_okay=False),
    help="Add the rules in a folder; one with a built-in rule's name replaces it.",
)
genre_option = click.option(
    "--genre",
    type=click.Choice(GENRES, case_sensitive=False),
    help="The kind of text, which drops the rules that do not apply to it.",
)


def format_option(*formats: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    return click.option(
        "--format", "output_format", type=click.Choice(formats), default="text", help="By default, text."
    )
