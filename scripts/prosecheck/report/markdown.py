"""The report as a Markdown page."""

from prosecheck.report.outline import Outline, Part, RuleGroup, Table
from prosecheck.report.safe_text import markdown_text

# Also tells `--output` that a file is a report, and so may be replaced.
OPENING = "# Prose check: "


def render_markdown(outline: Outline) -> str:
    blocks = [OPENING + markdown_text(outline.path), markdown_text(outline.byline), f"**{outline.result}**"]
    for section in outline.sections:
        blocks += [f"## {section.title}"] * bool(section.title)
        blocks += map(markdown_part, section.parts)
    return "\n\n".join(blocks)


def markdown_part(part: Part) -> str:
    if isinstance(part, Table):
        rows = [[markdown_text(cell) for cell in row] for row in (part.header, *part.rows)]
        rows.insert(1, ["---"] * len(part.header))
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)
    if isinstance(part, RuleGroup):
        places = "\n".join(
            f'- Line {place.position}: "{markdown_text(place.quote)}" {markdown_text(place.note)}'.rstrip()
            for place in part.places
        )
        return "\n\n".join(
            filter(None, (f"### {markdown_text(part.heading)}", places, markdown_text(part.advice)))
        )
    if isinstance(part, list):
        return "\n".join(f"- {markdown_text(item)}" for item in part)
    return markdown_text(part)
