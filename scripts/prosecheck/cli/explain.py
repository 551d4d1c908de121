"""`prose explain`"""

import click

from prosecheck.cli import console
from prosecheck.cli.inputs import Inputs
from prosecheck.cli.options import no_config_option, rules_option
from prosecheck.core.errors import ProseError, did_you_mean
from prosecheck.core.safe_text import printable
from prosecheck.report.rule_page import rule_page


@click.command()
@click.argument("rule")
@no_config_option
@rules_option
def explain(rule: str, no_config: bool, rule_folders: tuple[str, ...]) -> None:
    """Say why a rule matters, with examples. RULE is a name, or a number such as H9 or U14.

    \b
    Examples:
      prose explain binary-contrast
      prose explain H9
    """
    catalog = Inputs((), no_config=no_config, rule_folders=rule_folders).config_for(".").catalog
    named = [
        r for r in catalog.rules.values() if r.id.lower() == rule.lower() or rule.upper() in r.numbers.split()
    ]
    if not named:
        raise ProseError(
            f"unknown rule {rule}{did_you_mean(rule, catalog.rules) or '.'} `prose rules` lists them."
        )
    console.show(printable("\n".join(rule_page(found) for found in named).rstrip()))
