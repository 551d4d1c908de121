"""The report as a Markdown page."""

from prosecheck.core.safe_text import markdown_text
from prosecheck.report.groups import Place, RuleGroup
from prosecheck.report.outline import Outline, Part, Section, Table

# Also tells `--output` that a file is a report, and so may be replaced.
OPENING = "# Prose check: "


def render_markdown(outline: Outline) -> str:
    blocks = [
        OPENING + markdown_text(outline.path),
        f"**{markdown_text(outline.result)}**",
        markdown_text(outline.byline),
    ]
    return "\n\n".join([*blocks, *map(markdown_section, outline.sections)])


def markdown_section(section: Section, level: int = 2) -> str:
    heading = [f"{'#' * level} {section.title}"] * bool(section.title)
    return "\n\n".join([*heading, *map(markdown_part, section.parts)])


def markdown_part(part: Part) -> str:
    if isinstance(part, Table):
        rows = [[markdown_text(cell) for cell in row] for row in (part.header, *part.rows)]
        rows.insert(1, ["---"] * len(part.header))
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)
    if isinstance(part, RuleGroup):
        places = "\n".join(map(_place, part.places))
        return "\n\n".join(
            filter(
                None,
                (f"### {part.severity} {markdown_text(part.heading)}", markdown_text(part.advice), places),
            )
        )
    if isinstance(part, list):
        return "\n".join(f"- {markdown_text(item)}" for item in part)
    return markdown_text(part)


def _place(place: Place) -> str:
    said = filter(None, (place.quote and f'"{place.quote}"', place.note))
    return f"- Line {place.line}: {markdown_text(' · '.join(said))}"
