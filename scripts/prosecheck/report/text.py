"""The report for a terminal."""

import textwrap
from collections.abc import Iterator

from click import style

from prosecheck.catalog.rule import Rule
from prosecheck.core.results import Report
from prosecheck.core.safe_text import one_line, shown_path
from prosecheck.report.groups import RuleGroup, by_habit, rule_group
from prosecheck.report.outline import Outline, Part, Section, Table, is_listed

COLOURS = {
    **{"pass": "green", "warn": "yellow", "fail": "red"},
    **{"CRITICAL": "red", "HIGH": "magenta", "MEDIUM": "yellow", "LOW": "cyan"},
}


def render_text(outline: Outline, width: int) -> str:
    """With colour codes, which `console.show` strips where the output is no terminal."""
    colour = COLOURS.get(outline.verdict or "")
    lines = [style(line, bold=True, fg=colour) for line in wrapped(outline.result, width, "")]
    lines.append(style(one_line(f"{outline.path} · {outline.byline}"), dim=True))
    return "\n\n".join(["\n".join(lines), *(text_section(section, width) for section in outline.sections)])


def finding_lines(report: Report, rules: dict[str, Rule], *, show_all: bool) -> Iterator[str]:
    """One line a finding, for a run over many files. Repeats share a line."""
    path = shown_path(report.path)
    for habit in by_habit([f for f in report.findings if show_all or is_listed(f, report)], rules):
        group = rule_group(habit, rules, show_all=show_all)
        severity = style(group.severity, fg=COLOURS[group.severity])
        for place in group.places:
            said = " ".join(filter(None, (place.quote and f'"{place.quote}"', group.advice, place.note)))
            yield f"{path}:{place.line}:{place.column} {severity} {group.rule}: {one_line(said)}"
    yield from (f"{path}:{remark.line} {one_line(remark.text)}" for remark in report.idle_comments)
    if report.timed_out or report.verdict is None:
        yield from (f"{path}: {one_line(note)}" for note in report.notes)


def text_section(section: Section, width: int) -> str:
    lines = [style(section.title, bold=True)] * bool(section.title)
    for index, part in enumerate(section.parts):
        lines += [""] * (index > 0 and not isinstance(part, RuleGroup))
        lines += part_lines(part, width)
    return "\n".join(lines)


def part_lines(part: Part, width: int) -> Iterator[str]:
    if isinstance(part, Table):
        yield from table_lines(part)
    elif isinstance(part, RuleGroup):
        severity = style(part.severity, fg=COLOURS[part.severity])
        yield f"  {severity} {style(one_line(part.heading), bold=True)}"
        yield from wrapped(part.advice, width, "    ")
        positions = [f"{place.line}:{place.column}" for place in part.places]
        margin = max(map(len, positions), default=0)
        for position, place in zip(positions, part.places, strict=True):
            lead = f"    {position:<{margin}}  "
            for text in filter(None, (place.quote and f'"{place.quote}"', place.note)):
                yield from wrapped(text, width, lead)
                lead = " " * len(lead)
    elif isinstance(part, list):
        for item in part:
            yield from wrapped(item, width, "  - ")
    else:
        yield from wrapped(part, width, "  ")


def table_lines(table: Table) -> Iterator[str]:
    rows = [[one_line(cell) for cell in row] for row in (table.header, *table.rows)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for index, row in enumerate(rows):
        line = "  " + "  ".join(cell.ljust(size) for cell, size in zip(row, widths, strict=True)).rstrip()
        yield line if index else style(line, dim=True)


def wrapped(text: str, width: int, lead: str) -> list[str]:
    """A width of 0 keeps each item on one line, for grep and for a model."""
    text = one_line(text)
    if not text or not width or len(lead) + len(text) <= width:
        return [lead + text] if text else []
    return textwrap.wrap(
        text, width, initial_indent=lead, subsequent_indent=" " * len(lead), break_on_hyphens=False
    )
