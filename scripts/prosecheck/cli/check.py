"""`prose check`"""

import os
import re

import click

from prosecheck.catalog.rule import Rule
from prosecheck.checking import check_document
from prosecheck.cli import console
from prosecheck.cli.inputs import Inputs, format_option, no_config_option, paths_argument, read, rules_option
from prosecheck.detect.handed_in import Claim, parse_claims, share_out
from prosecheck.errors import InputError
from prosecheck.findings import RANK
from prosecheck.report import as_json, markdown
from prosecheck.report.outline import outline, summary
from prosecheck.report.safe_text import counted
from prosecheck.report.text import render_text, text_section
from prosecheck.results import FAIL, WARN, Report
from prosecheck.storage import write_atomic

_FAILING = {"fail": (FAIL,), "warn": (FAIL, WARN), "never": ()}
# How a saved report opens, in each format.
_SAVED = re.compile(
    re.escape(markdown.OPENING) + r'|\{\s+"schema": \d+,\s+"files"|.+\n\d{4}-\d\d-\d\d · [\d,]+ words?\b'
)
Checked = tuple[Report, dict[str, Rule]]


@click.command()
@paths_argument
@format_option("text", "markdown", "json")
@click.option("--voice", metavar="NAME", help="The voice profile to hold the text to: a name or a file.")
@click.option("--all", "show_all", is_flag=True, help="List every finding, LOW ones included.")
@click.option(
    "--findings", "findings_path", metavar="FILE", help="A reader's findings as JSON, or - for stdin."
)
@click.option(
    "--fail-on",
    type=click.Choice(list(_FAILING)),
    default="fail",
    help="The verdict from which the exit status is 1; by default, fail.",
)
@click.option("-o", "--output", metavar="FILE", help="Save the report. Only an earlier report is replaced.")
@no_config_option
@rules_option
def check(
    paths: tuple[str, ...],
    output_format: str,
    voice: str | None,
    show_all: bool,
    findings_path: str | None,
    fail_on: str,
    output: str | None,
    no_config: bool,
    rule_folders: tuple[str, ...],
) -> None:
    """Score documents and list what to change.

    A PATH is a file, a folder, or - for standard input. The exit status is 0 for a pass,
    1 for FAIL, and 2 when an input or an argument could not be used.

    \b
    Examples:
      prose check post.md
      prose check docs/ --format json
      git log -1 --format=%B | prose check -
    """
    if findings_path == "-" and "-" in paths:
        raise click.UsageError("standard input can carry the text or the findings, but not both")
    claims = parse_claims(findings_path, read(findings_path).text) if findings_path else None
    inputs = Inputs(paths, no_config=no_config, rule_folders=rule_folders)
    checked = _check_all(inputs, voice, claims, show_all)
    text = _render(checked, inputs.errors, output_format, show_all, 0 if output else console.width())
    if output and checked:
        _save(output, click.unstyle(text) + "\n")
    elif text:
        console.show(text)
    has_failed = any(report.verdict in _FAILING[fail_on] for report, _ in checked)
    raise SystemExit(2 if inputs.errors else int(has_failed))


def _check_all(
    inputs: Inputs, voice: str | None, claims: list[Claim] | None, show_all: bool
) -> list[Checked]:
    loaded = list(inputs) if claims else inputs
    shares = share_out(claims, {item.source.path: item.document for item in loaded}) if claims else {}
    checked = []
    for source, document, config in loaded:
        inputs.mention_defaults(config)
        with inputs.guarding(source.path):
            report = check_document(
                source.path, document, config, voice=voice, claims=shares.get(source.path, claims)
            )
            if report.voice and report.voice.name is None and report.voice.note:
                inputs.say_once(f"warning: {report.voice.note}")
            shown = report if show_all else _from_severity(report, config.values["severity_threshold"])
            checked.append((shown, config.catalog.rules))
    return checked


def _from_severity(report: Report, lowest: str) -> Report:
    """Hidden findings still cost points, so the report owns up to them."""
    shown = tuple(finding for finding in report.findings if RANK[finding.severity] >= RANK[lowest])
    if hidden := len(report.findings) - len(shown):
        note = f"severity_threshold hides {counted(hidden, 'finding')} below {lowest.upper()}"
        return report._replace(findings=shown, notes=(*report.notes, f"{note}, but the score is the same."))
    return report


def _render(
    checked: list[Checked], errors: list[InputError], output_format: str, show_all: bool, width: int
) -> str:
    if output_format == "json":
        return as_json.envelope([as_json.report_entry(report) for report, _ in checked], errors)
    outlines = [outline(report, rules, show_all=show_all) for report, rules in checked]
    totals = [summary([report for report, _ in checked])] if len(checked) > 1 else []
    if output_format == "markdown":
        pages = [markdown.render_markdown(item) for item in outlines]
        return "\n\n".join([*pages, *(markdown.markdown_section(total, level=1) for total in totals)])
    pages = [render_text(item, width) for item in outlines]
    return "\n\n\n".join([*pages, *(text_section(total, width) for total in totals)])


def _save(path: str, text: str) -> None:
    if os.path.exists(path):
        earlier = read(path).text
        if earlier and not _SAVED.match(earlier):
            raise InputError(path, "exists and is not a prose report, so it is left as it is")
    write_atomic(path, text.encode("utf-8", "replace"))
    console.tell(f"Saved the report to {path}")
