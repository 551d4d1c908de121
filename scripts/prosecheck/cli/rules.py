"""`prose rules`"""

import json

import click

from prosecheck.cli import console
from prosecheck.cli.inputs import Inputs
from prosecheck.cli.options import format_option, no_config_option, rules_option
from prosecheck.core.findings import CATEGORIES
from prosecheck.report.as_json import SCHEMA
from prosecheck.report.outline import Table
from prosecheck.report.rule_page import found_by
from prosecheck.report.text import table_lines


@click.command()
@format_option("text", "json")
@no_config_option
@rules_option
def rules(output_format: str, no_config: bool, rule_folders: tuple[str, ...]) -> None:
    """List every rule, with its severity in this folder: "judge" where only the Judge runs it.

    \b
    Examples:
      prose rules
      prose rules --format json
    """
    config = Inputs((), no_config=no_config, rule_folders=rule_folders).config_for(".")
    judging = config.for_judge()
    ordered = sorted(
        config.catalog.rules.values(), key=lambda rule: (CATEGORIES.index(rule.category), rule.id)
    )
    entries = [
        {
            "rule": rule.id,
            "category": rule.category,
            "severity": (config.chosen_severity(rule.id) or rule.severity)
            if config.is_on(rule.id)
            else ("judge" if judging.is_on(rule.id) else "off"),
            "numbers": rule.numbers,
            "found_by": found_by(rule),
            "title": rule.title,
        }
        for rule in ordered
    ]
    if output_format == "json":
        console.show(json.dumps({"schema": SCHEMA, "rules": entries}, indent=2))
    else:
        header = ("Rule", "Category", "Severity", "Numbers", "Found by", "Title")
        console.show("\n".join(table_lines(Table(header, [tuple(entry.values()) for entry in entries]))))
