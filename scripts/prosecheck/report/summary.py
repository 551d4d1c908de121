"""The summary of a run over several files."""

from collections import Counter
from collections.abc import Sequence

from prosecheck.core.findings import LOW
from prosecheck.core.results import FAIL, PASS, WARN, Report
from prosecheck.core.safe_text import counted, shown_path
from prosecheck.report.groups import tally
from prosecheck.report.outline import VERDICTS, Part, Section, Table

_FILES_LISTED = 20
_RULES_NAMED = 6
_WORST_FIRST = (FAIL, WARN, PASS, None)


def summary(reports: Sequence[Report], listed: Sequence[Report], *, show_all: bool) -> Section:
    """The totals of `reports`, and the worst of those `listed`: few enough for the first to stay in view."""
    ranked = sorted(listed, key=lambda r: (_WORST_FIRST.index(r.verdict), r.score or 0, -len(r.findings)))
    rows: list[tuple[str, ...]] = [
        (
            "-" if report.score is None else str(report.score),
            VERDICTS.get(report.verdict or "", "not judged"),
            shown_path(report.path),
            report.reason if report.verdict in (FAIL, WARN) else "",
        )
        for report in ranked[: None if show_all else _FILES_LISTED]
    ]
    parts: list[Part] = [Table(("Score", "Verdict", "File", "Why"), rows)] if rows else []
    if rest := len(ranked) - len(rows):
        parts.append(f"And {counted(rest, 'more file')}, which --all lists.")
    if charged := [finding for report in reports for finding in report.findings if finding.severity != LOW]:
        parts.append(f"Most often, LOW aside: {tally(charged, _RULES_NAMED)}.")
    return Section(f"Summary of {counted(len(reports), 'file')}", [*parts, totals(reports)])


def totals(reports: Sequence[Report]) -> str:
    verdicts = Counter(report.verdict for report in reports)
    results = ", ".join(
        f"{verdicts[verdict]:,} {VERDICTS.get(verdict or '', 'not judged')}"
        for verdict in _WORST_FIRST
        if verdicts[verdict]
    )
    found, old = sum(len(r.findings) for r in reports), sum(r.old_findings for r in reports)
    findings = f"{counted(found, 'new finding')}, and {old:,} old" if old else counted(found, "finding")
    if declined := sum(len(report.declined) for report in reports):
        findings += f"; {declined:,} more dismissed"
    return f"{results}. {findings}." if results else "No file was checked."
