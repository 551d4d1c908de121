"""The results of a check in the format asked for, and saving them."""

import os
import re

from click import unstyle

from prosecheck.config.model import Config
from prosecheck.core.errors import InputError
from prosecheck.core.results import Report
from prosecheck.core.safe_text import counted
from prosecheck.document.source import read_source
from prosecheck.files.atomic import write_atomic
from prosecheck.report import as_json, markdown
from prosecheck.report.locations import Shown
from prosecheck.report.outline import outline
from prosecheck.report.summary import summary
from prosecheck.report.text import finding_lines, render_text, text_section

FORMATS = ("text", "markdown", "json", "sarif", "github")
# How a saved report opens, in each format.
_SAVED = re.compile(
    re.escape(markdown.OPENING)
    + r'|\{\s+"schema": \d+,\s+"files"|.+\n(?:.+ · )?\d{4}-\d\d-\d\d · [\d,]+ words?\b'
    + r"|(?:# |(?:.+\n)+\n)?Summary of [\d,]+ files?\n\s+(?:Score +Verdict|\d+ [A-Z]{4})"
    + r"|::(?:error|warning|notice) |prose: (?:\d|No file)"
    + r'|\{\s+"\$schema": ".*sarif.*"(?s:.{0,200})"name": "prose"'
)


def from_severity(report: Report, config: Config) -> Report:
    """Hidden findings still cost points, so the report owns up to them."""
    shown = tuple(finding for finding in report.findings if config.shows(finding.severity))
    if hidden := len(report.findings) - len(shown):
        lowest = config.values["severity_threshold"]
        note = f"severity_threshold hides {counted(hidden, 'finding')} below {lowest.upper()}"
        return report._replace(findings=shown, notes=(*report.notes, f"{note}, but the score is the same."))
    return report


def render(
    files: list[Shown],
    errors: list[InputError],
    output_format: str,
    *,
    show_all: bool,
    only_news: bool,
    width: int,
) -> str:
    """With `only_news`, a file among several that has nothing new gets no page."""
    reports = [file.report for file in files]
    if output_format == "json":
        return as_json.envelope(list(map(as_json.report_entry, reports)), errors)
    if output_format == "sarif":
        from prosecheck.report.sarif import render_sarif

        return render_sarif(files, errors)
    if output_format == "github":
        from prosecheck.report.github import render_github

        return render_github(files, errors, show_all=show_all)
    is_many = len(files) > 1
    paged = [file for file in files if not (only_news and is_many) or _has_news(file.report)]
    totals = [summary(reports, [file.report for file in paged], show_all=show_all)] if is_many else []
    if output_format == "markdown":
        outlines = (outline(file.report, file.rules, show_all=show_all, in_full=True) for file in paged)
        pages = map(markdown.render_markdown, outlines)
        return "\n\n".join([*pages, *(markdown.markdown_section(total, level=1) for total in totals)])
    if not is_many:
        return "".join(render_text(outline(f.report, f.rules, show_all=show_all), width) for f in files)
    lines = "\n".join(line for f in paged for line in finding_lines(f.report, f.rules, show_all=show_all))
    return "\n\n".join(filter(None, (lines, text_section(totals[0], width))))


def _has_news(report: Report) -> bool:
    return bool(report.findings or report.idle_comments) or report.score not in (None, 100)


def save(path: str, text: str) -> None:
    if os.path.exists(path):
        earlier = read_source(path).text
        if earlier and not _SAVED.match(earlier):
            raise InputError(path, "exists and is not a prose report, so it is left as it is")
    write_atomic(path, (unstyle(text) + "\n").encode("utf-8", "replace"))
