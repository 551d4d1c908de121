"""Whether a change of words leaves the markup around them as it was."""

import re

from prosecheck.document.model import CELL, HEADING, Block, Document
from prosecheck.files.text import composed

_REACH = 200
# What a change may neither take out nor put in. A notebook's lines are strings of JSON.
_SPECIAL = {"latex": r"[\\{}$%&#_^~\"`]|''", "notebook": r'["\\\x00-\x1f]'}
_PLAIN_WORDS = r"[^\W_]+(?:[ .-][^\W_]+)*"
# What would open a list, a field, a title, an admonition or the like at the head of a line.
_OPENS_MARKUP = r"[^\w\"'(]|\(?(?:\d+|[A-Za-z]|[ivxIVX]+)[.)](?:\s|$)|[A-Z]+:\s|$"


def keeps_markup(document: Document, block: Block, start: int, end: int, text: str) -> bool:
    if document.format == "docx":
        return False  # prose never writes to one, so it offers no edit.
    if document.format in _SPECIAL and re.search(
        _SPECIAL[document.format], document.source[start:end] + text
    ):
        return False
    if block.is_label:
        return _keeps_label(document, block, start, end, text)
    if document.format in ("html", "mdx"):
        return _keeps_tags(document, start, end, text)
    if document.format not in ("rst", "asciidoc"):
        return True
    source = document.source
    before = re.split(r"[\r\n]", source[max(0, start - _REACH) : start])[-1]
    after = re.split(r"[\r\n]", source[end : end + _REACH])[0]
    if block.kind == HEADING and not before.startswith(("=", "#")):
        # An underline has to fit its title, and links name a section by its words, in any case.
        return text.lower() == composed(source[start:end]).lower()
    if document.format == "asciidoc" and "`" in before[-1:] + after[:1] and text in ('"', "'"):
        return False  # "`this`" is AsciiDoc's way to ask for curly quotes.
    *above, last = re.split(r"\r\n?|\n", before + text + after)
    opens_line = bool(above) or not before.strip()
    return not (opens_line and re.match(_OPENS_MARKUP, last.strip()))


def _keeps_label(document: Document, block: Block, start: int, end: int, text: str) -> bool:
    """It may stand in quotes of any kind, or in a column that is drawn to fit it."""
    is_plain = all(
        re.fullmatch(_PLAIN_WORDS, words) for words in (composed(document.source[start:end]), text)
    )
    is_drawn = block.kind == CELL and document.source.startswith(("+", "="), block.setting.group)
    return is_plain and not (is_drawn and len(text) != end - start)


def _keeps_tags(document: Document, start: int, end: int, text: str) -> bool:
    source = document.source
    old, new = (re.findall(r"[<>{}&]", re.sub(r"&#?\w+;", "", words)) for words in (source[start:end], text))
    before = source[max(0, start - _REACH) : start]
    if old != new or before.endswith(("<", "&")):
        return False
    # In MDX, these words at the head of a line open JavaScript.
    line = re.split(r"[\r\n]", before + text)[-1] + source[end : end + len("import ")]
    return document.format == "html" or not line.startswith(("import ", "export "))
