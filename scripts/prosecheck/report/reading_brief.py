"""What a model needs to know of the check before it reads: which files to take, and what is found already."""

from collections.abc import Mapping, Sequence

from prosecheck.catalog.rule import Rule
from prosecheck.core.findings import LOW
from prosecheck.core.results import Report
from prosecheck.core.safe_text import one_line, shown_path

MOST_READ = 10
_MOST_QUOTES = 12
_MOST_SCORES = 40


def worst_first(reports: Sequence[Report]) -> list[Report]:
    return sorted((report for report in reports if report.score is not None), key=lambda r: r.score or 0)


def found_by_code(report: Report, rules: Mapping[str, Rule]) -> str:
    """Enough to dismiss a finding, or not to repeat it. A LOW tell is here because company can raise it."""
    places: dict[str, dict[str, int]] = {}
    for finding in report.findings:
        if finding.severity != LOW or rules[finding.rule].is_tell:
            places.setdefault(finding.rule, {}).setdefault(one_line(finding.quote, 50), finding.line)
    lines = [
        f"- {rule}: "
        + ", ".join(f'{line} "{quote}"' for quote, line in list(quotes.items())[:_MOST_QUOTES])
        + ", and more" * (len(quotes) > _MOST_QUOTES)
        for rule, quotes in places.items()
    ]
    return f"## The code found in {shown_path(report.path)}\n\n" + ("\n".join(lines) or "Nothing.")


def passed_over(reports: Sequence[Report]) -> str:
    """Why some files have no score, and the scores of those that are too many to read."""
    rest = worst_first(reports)[MOST_READ:]
    lines = [f"{shown_path(r.path)}: {one_line(' '.join(r.notes))}" for r in reports if r.score is None]
    lines += [f"{shown_path(report.path)}: {report.score}/100" for report in rest]
    if len(lines) > _MOST_SCORES:
        lines[_MOST_SCORES:] = [f"And {len(lines) - _MOST_SCORES:,} more, which `prose check` lists."]
    return "## Not for reading\n\n" + "\n".join(f"- {line}" for line in lines) if lines else ""
