"""A report cut down to what is new."""

from collections.abc import Collection

from prosecheck.batch.changes import Changed
from prosecheck.config.model import Config
from prosecheck.core.findings import Finding
from prosecheck.core.results import Report
from prosecheck.core.safe_text import counted
from prosecheck.grade.verdict import rescored


def only_new(report: Report, config: Config, known: Collection[Finding], changed: Changed | None) -> Report:
    """The gate has seen the old tells, so a new one beside them is graded as having company."""
    rules = config.catalog.rules
    new = [
        finding
        for finding in report.findings
        if finding not in known and (changed is None or changed.touches(finding, rules[finding.rule]))
    ]
    if changed:
        elsewhere = {remark for remark in report.idle_comments if remark.line not in changed.lines}
        report = report._replace(
            idle_comments=tuple(remark for remark in report.idle_comments if remark not in elsewhere),
            notes=tuple(note for note in report.notes if note not in {remark.text for remark in elsewhere}),
        )
    if not (old := len(report.findings) - len(new)):
        return report
    note = f"The report and the score leave out {counted(old, 'old finding')}."
    return rescored(report, new, config)._replace(
        worst_paragraphs=(), old_findings=old, notes=(*report.notes, note)
    )
