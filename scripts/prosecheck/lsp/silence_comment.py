"""Where to put a comment that silences one finding.

Each place is tried on a copy, and serves only if it silences the finding and leaves the prose as it was.
"""

import re
from collections.abc import Iterator

from prosecheck.core.findings import Edit, Finding, Hit
from prosecheck.document import parse
from prosecheck.document.model import PARAGRAPH, Document
from prosecheck.engine.fixes import apply_edits
from prosecheck.files.text import line_end_of
from prosecheck.grade.silence import Silencer

_HTML = "<!-- prose-ignore %s -->"
# The comment, the line ends after it, and whether it can also stand inside a line.
_COMMENTS = {
    "markdown": (_HTML, 1, True),
    "html": (_HTML, 1, True),
    "mdx": ("{/* prose-ignore %s */}", 1, True),
    "rst": (".. prose-ignore %s", 2, False),
    "asciidoc": ("// prose-ignore %s", 1, False),
    "latex": ("%% prose-ignore %s", 1, False),
}


def silencing_edit(document: Document, finding: Finding) -> Edit | None:
    if document.format not in _COMMENTS:
        return None
    return next((edit for edit in _candidates(document, finding) if _works(edit, document, finding)), None)


def _candidates(document: Document, finding: Finding) -> Iterator[Edit]:
    template, breaks, can_be_inline = _COMMENTS[document.format]
    source, block, comment = document.source, document.block(finding.block), template % finding.rule
    line_end = line_end_of(source)

    def above(offset: int) -> Edit:
        start = max(source.rfind("\n", 0, offset), source.rfind("\r", 0, offset)) + 1
        line = source[start:offset]
        indent = line[: len(line) - len(line.lstrip(" \t"))]
        return Edit(start, start, indent + comment + line_end * breaks)

    first = above(block.span.start)
    if can_be_inline and block.setting.group >= 0:  # A line of its own would split the list or the table.
        end = re.compile(r"[^\r\n|]*?(?=[ \t]*(?:[\r\n|]|\Z))").match(source, block.span.end)
        yield Edit(end.end(), end.end(), " " + comment) if end else first
    if block.setting.group >= 0:
        yield above(block.setting.group)
    is_overlined = re.search(
        r"(?:^|[\r\n])(([^\w\s])\2{2,}[ \t]*(?:\r\n?|\n))\Z", source[: first.start][-300:]
    )
    if document.format == "rst" and block.kind != PARAGRAPH and is_overlined:
        yield above(first.start - len(is_overlined[1]))
    yield first
    if can_be_inline:
        yield Edit(block.span.end, block.span.end, " " + comment)


def _works(edit: Edit, document: Document, finding: Finding) -> bool:
    after = parse(apply_edits(document.source, [edit]), document.format)
    shift = len(edit.text) * (edit.start <= finding.start)
    hit = Hit(finding.block, finding.start + shift, finding.end + shift, rule=finding.rule)
    return _shape(after) == _shape(document) and Silencer(after).silences(hit)


def _shape(document: Document) -> list[object]:
    blocks = [(block.text, block.setting._replace(group=0)) for block in document.blocks]
    return [*blocks, *(element.kind for element in document.elements)]
