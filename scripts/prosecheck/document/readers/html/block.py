"""The prose in a block of HTML that stands in a Markdown file."""

import re
from collections.abc import Iterator

from prosecheck.document import model
from prosecheck.document.model import Block, Setting
from prosecheck.document.readers.builder import BlockBuilder
from prosecheck.document.readers.labels import attribute_labels

CODE_TAGS = ("code", "kbd", "samp", "tt", "var", "pre", "math", "script", "style", "svg", "textarea")
MARK_TAGS = {
    **dict.fromkeys(("i", "em", "q", "cite", "dfn"), model.EMPHASIS),
    **dict.fromkeys(("b", "strong"), model.STRONG),
    **dict.fromkeys(("s", "del", "strike"), model.STRUCK),
    "a": model.LINK,
}
_INLINE_TAGS = ("span", "sup", "sub", "small", "u", "ins", "mark", "abbr", "img", "font")
_LABEL_TAGS = ("td", "th", "summary", "caption", "figcaption", "dt")
# Any other element may be a program's input, as is a `div` for a diagram or a formula.
_HOLDS_PROSE = (
    r"(?i)\s*</?(?:p|div|details|summary|h[1-6]|[uod]l|li|table|t[rdh]|blockquote|figure|figcaption|center"
    r"|section|aside)\b(?![^>]{0,200}(?:mermaid|math|highlight|code))"
    r"|\s*<!--\s*(?:prose-|vale )"  # A line that opens on a silencing comment is HTML to its end.
)
_MARKUP = (
    rf"(?is)(?P<code><(?P<element>{'|'.join(CODE_TAGS)})\b.*?(?:</(?P=element)>|\Z)|`[^`<]{{1,200}}`)"
    r"|<!--.*?(?:-->|\Z)|<(?P<closing>/?)(?P<tag>[a-z][\w-]*)(?:\"[^\"<]*\"|'[^'<]*'|[^<>\"'])*+>"
    r"|(?P<entity>&#?\w{1,30};)|(?P<wrap>\n[ \t>]*)"
)


def read_html(text: str, start: int, end: int, outer: Setting) -> Iterator[Block]:
    if not re.compile(_HOLDS_PROSE).match(text, start, end):
        return
    from html import unescape  # Its table of entities is slow to load.

    builder, done, opened = BlockBuilder(outer), start, dict[str, int]()
    for match in re.compile(_MARKUP).finditer(text, start, end):
        builder.add_verbatim(text[done : match.start()], done)
        tag, done = (match["tag"] or "").lower(), match.end()
        if match["code"]:
            builder.add_opaque(*match.span())
        elif match["entity"] or match["wrap"]:
            builder.add_standing_for(unescape(match["entity"] or " "), *match.span())
        elif tag == "br":
            builder.add_line_break(*match.span())
        elif tag in MARK_TAGS and not match["closing"]:
            opened[tag] = match.start()
        elif tag in opened:
            builder.mark(MARK_TAGS[tag], opened.pop(tag), done)
        elif tag and tag not in _INLINE_TAGS:
            yield from filter(None, [builder.build()])
            if tag == "blockquote":
                outer = outer._replace(quoted=not match["closing"])
            builder = BlockBuilder(outer if match["closing"] else setting_of(tag, outer, start))
    builder.add_verbatim(text[done:end], done)
    yield from filter(None, [builder.build()])


def tag_labels(text: str, start: int, end: int) -> Iterator[Block]:
    for match in re.compile(_MARKUP).finditer(text, start, end):
        if match["tag"]:
            yield from attribute_labels(text, *match.span())


def setting_of(tag: str, outer: Setting, group: int) -> Setting:
    if re.fullmatch("h[1-6]", tag):
        return Setting(model.HEADING, int(tag[1]), outer.quoted)
    if tag == "li":
        return Setting(model.ITEM, outer.level + 1, outer.quoted, group)
    return Setting(model.CELL, 0, outer.quoted, group, row=1) if tag in _LABEL_TAGS else outer
