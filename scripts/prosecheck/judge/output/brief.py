"""All that a model needs for a round, in one printout: the marks, the code's findings, and the texts."""

from prosecheck.config.model import Config
from prosecheck.core.safe_text import fenced, one_line, printable
from prosecheck.detect.scan import Scan
from prosecheck.judge.decisions.items import BRACKETS, IN_DOUBT, MUST_FIX, Item
from prosecheck.judge.decisions.judgement import Judgement
from prosecheck.judge.header import body_start
from prosecheck.judge.passes import reading_list
from prosecheck.report.reading_list import render_reading_list, with_texts


def brief_page(judgement: Judgement, config: Config) -> str:
    manuscript = judgement.manuscript
    rules = [rule for rules in reading_list(config, manuscript.blueprint).values() for rule in rules]
    document = (manuscript.copy.path, Scan(manuscript.document, config))
    edited = sorted({manuscript.lines.line_of(change.start) for change in manuscript.changes})
    blocks = [
        f"DRAFT: {one_line(manuscript.draft.path)}",
        render_reading_list([document], lambda *_: rules, None, short=True),
        "## Brackets, and what the code found",
        "\n".join(map(_line, judgement.items)) or "None.",
        *map(one_line, judgement.inspection.notes),
    ]
    if edited:
        blocks.append(f"The writer edited lines {', '.join(map(str, edited))}.")
    if outline := manuscript.outline:
        blocks += [
            "## Blueprint",
            fenced("\n".join(outline.text[body_start(outline.text) :].strip().splitlines()), ""),
        ]
    return with_texts(printable("\n\n".join(blocks)), {manuscript.copy.path: manuscript.copy.text})


def _line(item: Item) -> str:
    """The advice is given only where the model has to act on it."""
    lead = f"- {item.id} line {item.line}"
    if item.group == BRACKETS:
        kind = f" ({IN_DOUBT})" if item.rule == IN_DOUBT else " (structural)" * item.structural
        return f"{lead}{kind}: {one_line(item.quote, 80)}"
    found = f'{lead} {item.rule}: "{one_line(item.quote, 60)}"'
    is_owed = item.group == MUST_FIX and item.wordings is None
    return f"{found} Needs wording. {one_line(item.message)}" if is_owed else found
