"""Workflow commands, which GitHub Actions shows as annotations on a pull request."""

from collections.abc import Iterator, Sequence

from prosecheck.core.errors import InputError
from prosecheck.core.findings import CRITICAL, LOW, RANK, Finding
from prosecheck.core.results import FAIL, WARN, Report
from prosecheck.core.safe_text import one_line, printable
from prosecheck.report.locations import Shown, from_root
from prosecheck.report.outline import result_of
from prosecheck.report.summary import totals

_IN_MESSAGE = {"%": "%25", "\r": "%0D", "\n": "%0A"}
_IN_PROPERTY = _IN_MESSAGE | {":": "%3A", ",": "%2C"}


def render_github(files: Sequence[Shown], errors: Sequence[InputError], *, show_all: bool) -> str:
    """The gravest come first, because GitHub shows only the first few of each level."""
    reports = [file.report for file in files]
    findings = [
        (r.path, f) for r in reports for f in r.findings if show_all or f.severity != LOW or f in r.required
    ]
    findings.sort(key=lambda pair: -RANK[pair[1].severity])
    lines = [_command("error", str(error), error.path, title="prose") for error in errors]
    lines += (_annotation(path, finding) for path, finding in findings)
    lines += (line for report in reports for line in _about_the_file(report))
    return "\n".join([*lines, f"prose: {totals(reports)}"])


def _annotation(path: str, finding: Finding) -> str:
    place = {"line": finding.line, "endLine": finding.end_line}
    if finding.line == finding.end_line:  # GitHub takes columns only then, and includes the last.
        place |= {"col": finding.column, "endColumn": max(finding.column, finding.end_column - 1)}
    quote, message = f'"{one_line(finding.quote, 120)}"', one_line(finding.message)
    return _command(
        {CRITICAL: "error", LOW: "notice"}.get(finding.severity, "warning"),
        message if quote in message else f"{quote}\n{message}",
        path,
        **place,
        title=f"{finding.rule} ({finding.severity.upper()})",
    )


def _about_the_file(report: Report) -> Iterator[str]:
    if report.verdict in (FAIL, WARN):
        level = "error" if report.verdict == FAIL else "warning"
        yield _command(level, result_of(report), report.path, title="prose")
    for remark in report.idle_comments:
        yield _command("notice", remark.text, report.path, line=remark.line, title="prose")


def _command(level: str, message: str, path: str, **properties: object) -> str:
    named = ({} if path == "-" else {"file": from_root(path)}) | properties
    listed = ",".join(f"{name}={_escaped(str(value), _IN_PROPERTY)}" for name, value in named.items())
    return f"::{level} {listed}::{_escaped(message, _IN_MESSAGE)}"


def _escaped(text: str, escapes: dict[str, str]) -> str:
    return printable(text.translate(str.maketrans(escapes)))
