"""The report for a terminal."""

import textwrap
from collections.abc import Iterator

from click import style

from prosecheck.core.safe_text import one_line
from prosecheck.report.groups import RuleGroup
from prosecheck.report.outline import Outline, Part, Section, Table

COLOURS = {
    **{"pass": "green", "warn": "yellow", "fail": "red"},
    **{"CRITICAL": "red", "HIGH": "magenta", "MEDIUM": "yellow", "LOW": "cyan"},
}


def render_text(outline: Outline, width: int) -> str:
    """With colour codes, which `console.show` strips where the output is no terminal."""
    lines = [
        style(one_line(outline.path), bold=True),
        style(one_line(outline.byline), dim=True),
        "",
    ]
    lines.append(style(outline.result, bold=True, fg=COLOURS.get(outline.verdict or "")))
    return "\n\n".join(["\n".join(lines), *(text_section(section, width) for section in outline.sections)])


def text_section(section: Section, width: int) -> str:
    lines = [style(section.title, bold=True, fg=COLOURS.get(section.title))] * bool(section.title)
    for index, part in enumerate(section.parts):
        lines += [""] * (index > 0 and not isinstance(part, RuleGroup))
        lines += part_lines(part, width)
    return "\n".join(lines)


def part_lines(part: Part, width: int) -> Iterator[str]:
    if isinstance(part, Table):
        yield from table_lines(part)
    elif isinstance(part, RuleGroup):
        yield "  " + style(one_line(part.heading), bold=True)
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
