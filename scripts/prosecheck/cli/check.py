"""`prose check`"""

import os

import click

from prosecheck.catalog.rule import Rule
from prosecheck.checking import check_document
from prosecheck.cli import console
from prosecheck.cli.inputs import Inputs, no_config_option, paths_argument, read, rules_option
from prosecheck.detect.handed_in import Claim, parse_claims, share_out
from prosecheck.errors import InputError
from prosecheck.findings import RANK
from prosecheck.report import as_json, markdown
from prosecheck.report.outline import outline
from prosecheck.report.text import render_text
from prosecheck.results import FAIL, WARN, Report
from prosecheck.storage import write_atomic

_FAILING = {"fail": (FAIL,), "warn": (FAIL, WARN), "never": ()}
Checked = tuple[Report, dict[str, Rule]]


@click.command()
@paths_argument
@click.option("--format", "output_format", type=click.Choice(["text", "markdown", "json"]), default="text")
@click.option("--voice", metavar="NAME", help="The voice profile to hold the text to: a name or a file.")
@click.option("--all", "show_all", is_flag=True, help="List every finding, LOW ones included.")
@click.option(
    "--findings", "findings_path", metavar="FILE", help="A reader's findings as JSON, or - for stdin."
)
@click.option(
    "--fail-on", type=click.Choice(list(_FAILING)), default="fail", help="Which verdict exits with 1."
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
        report = check_document(
            source.path, document, config, voice=voice, claims=shares.get(source.path, claims)
        )
        if report.voice and report.voice.name is None and report.voice.note:
            inputs.say_once(f"warning: {report.voice.note}")
        lowest = 0 if show_all else RANK[config.values["severity_threshold"]]
        shown = tuple(finding for finding in report.findings if RANK[finding.severity] >= lowest)
        checked.append((report._replace(findings=shown), config.catalog.rules))
    return checked


def _render(
    checked: list[Checked], errors: list[InputError], output_format: str, show_all: bool, width: int
) -> str:
    if output_format == "json":
        return as_json.envelope([as_json.report_entry(report) for report, _ in checked], errors)
    outlines = [outline(report, rules, show_all=show_all) for report, rules in checked]
    if output_format == "markdown":
        return "\n\n".join(map(markdown.render_markdown, outlines))
    return "\n\n\n".join(render_text(item, width) for item in outlines)


def _save(path: str, text: str) -> None:
    if os.path.exists(path):
        earlier = read(path).text
        is_json_report = earlier.startswith('{\n  "schema": ')
        if earlier and not (earlier.startswith(markdown.OPENING) or is_json_report):
            raise InputError(path, "exists and is not a prose report, so it is left as it is")
    write_atomic(path, text.encode("utf-8", "replace"))
    console.tell(f"Saved the report to {path}")
