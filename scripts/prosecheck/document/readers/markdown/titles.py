"""The titles of admonitions and tabs, and the words in shortcodes, on lines that the parser never sees."""

import re
from collections.abc import Iterator

from prosecheck.document.model import Block
from prosecheck.document.readers.labels import TITLE, attribute_labels, label

_TITLED_LINE = (
    r"(?m)^[ \t]*+(?:(?:[-*+]|\d{1,9}[.)]) ++)?(?:"
    r'(?:(?:!!!|\?\?\?\+?) ?[A-Za-z][\w -]*+|===[!+]{0,2} ++)"(.*)"'  # MkDocs
    r"|/{3,}+ [a-z-]++ \|(.*)"
    r"|:{3,}+[ \t]*+[A-Za-z][\w-]*+(?:\[(.*)\]|[ \t]++([^{\n]++$))"  # Docusaurus and VitePress
    r"|:{3,}+[^{\n]*+(?P<attributes>\{.*=.*))"
)
_SHORTCODE = r"\{\{[<%](?!/\*)[^{}]{1,2000}+\}\}"


def titles(text: str, start: int) -> Iterator[Block]:
    """Those in code too: only the parser can tell them apart."""
    if any(sign in text for sign in (":::", "!!!", "???", '= "', "/// ")):
        for line in re.compile(_TITLED_LINE).finditer(text, start):
            if line["attributes"]:
                yield from attribute_labels(text, *line.span("attributes"))
            else:
                yield from label(text, *line.span(line.lastindex or 0), TITLE)
    for shortcode in re.compile(_SHORTCODE).finditer(text, start) if "{{" in text else ():
        yield from attribute_labels(text, *shortcode.span())
