"""Plain text: paragraphs between blank lines, with the lists, headings and code that people type."""

import re
from collections.abc import Iterator

from prosecheck.document import model
from prosecheck.document.model import Comment, Document, Element, Setting
from prosecheck.document.readers.builder import BlockBuilder
from prosecheck.document.readers.masking import blank, hide, hide_math, hide_template_tags, level_white_space
from prosecheck.document.sentences import run_in_list

_FENCE = re.compile(r"^[ \t]*```.*\n(?:.*\n)*?(?:[ \t]*```.*|.*\Z)", re.MULTILINE)
_INLINE_CODE = re.compile(r"`[^`\n]{1,200}`")
_COMMENT = re.compile(r"<!--([^<>]{0,500})-->")
_CHUNK = re.compile(r"^[^\S\n]*\S.*(?:\n[^\S\n]*\S.*)*", re.MULTILINE)
_BULLET = re.compile(r"[ \t]*(?:[-*•]|(\d{1,3})[.)])[ \t]+")
_HASH_HEADING = re.compile(r"(#{1,6})[ \t]+")
_UNDERLINE = re.compile(r"([=~-])\1{2,}\s*")


def read_plain(source: str) -> Document:
    text = level_white_space(source)
    elements = [Element(model.CODE, *match.span()) for match in _FENCE.finditer(text)]
    text = _INLINE_CODE.sub(lambda match: hide(match[0]), _FENCE.sub(blank, text))
    comments = [Comment(*match.span(), match[1].strip()) for match in _COMMENT.finditer(text)]
    text = hide_math(hide_template_tags(_COMMENT.sub(blank, text)))
    blocks = []
    for chunk in _CHUNK.finditer(text):
        for setting, lines in _parts(chunk):
            builder = BlockBuilder(setting)
            for start, end in lines:
                builder.add_verbatim(text[start : end + 1], start)
            if block := builder.build():
                blocks.append(block)
    return Document(source, "text", blocks, elements, comments)


def _parts(chunk: re.Match[str]) -> Iterator[tuple[Setting, list[tuple[int, int]]]]:
    """The blocks in a run of lines with no blank one among them, each as its lines' spans."""
    lines = chunk[0].split("\n")
    is_quote = all(line.lstrip().startswith(">") for line in lines)
    line_is_paragraph = _is_unwrapped(lines)
    setting, start, previous = Setting(quoted=is_quote), chunk.start(), ":"
    spans: list[tuple[int, int]] = []
    for line in lines:
        end, skip = start + len(line), len(line) - len(line.lstrip("> \t")) if is_quote else 0
        bullet = _BULLET.match(line) if len(run_in_list(line)) < 2 else None
        heading = _HASH_HEADING.match(line) if start == chunk.start() else None
        if (_UNDERLINE.fullmatch(line) and len(spans) == 1) or heading:
            own = [(start + heading.end(), end)] if heading else spans
            yield Setting(model.HEADING, len(heading[1]) if heading else 1 + (line[0] != "=")), own
            spans, line = [], ":"
        # A wrapped line may begin with "-" or "1999." by chance, so a list needs a lead-in.
        elif bullet and (setting.kind == model.ITEM or previous.rstrip().endswith(":")):
            yield setting, spans
            setting = Setting(model.ITEM, 1, group=chunk.start(), ordered=bool(bullet[1]))
            spans = [(start + bullet.end(), end)]
        elif line_is_paragraph:
            yield setting, spans
            setting, spans = Setting(quoted=is_quote), [(start + skip, end)]
        else:
            spans.append((start + skip, end))
        start, previous = end + 1, line
    yield setting, spans


def _is_unwrapped(lines: list[str]) -> bool:
    """Whether each line is a paragraph, as a word processor saves text."""
    long_lines = [line.rstrip() for line in lines if len(line) > 100]
    several_sentences = sum(len(line) > 200 and ". " in line for line in long_lines)
    return several_sentences >= 2 and all(line[-1] in ".?!:\"”'’)…*—" for line in long_lines)
