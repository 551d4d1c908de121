"""Whether a page of Markdown has an anchor, under any generator's way of naming them.

Generators differ in what they do with punctuation and accents, so only letters and digits are compared.
The source is read, since a heading's anchor takes in its code, which the prose leaves out.
"""

import re
import unicodedata
from functools import lru_cache
from html import unescape

# Given by the browser, the forge or the theme: the top, a line, a footnote, a route, a fragment of text.
_PROVIDED = r"(?i)(?:top|readme|toc|comments|content|L\d+(?:-L\d+)?|(?:fn|footnote)\S*|[/!^].*|.*[=:].*)?"
# A page with one of these has headings that its own source lacks.
_GENERATES = (
    r"--8<--|\{!|\{\{\s*#(?:include|rustdoc_include) [^}\n]{0,200}\.md|\{\{[<%]"
    r"|\{%-?\s*(?:include|for|render)|@include|!INCLUDE|\{(?:include|eval-rst|auto\w+)\}"
    r"|(?m:^::: ?\w+[.\w]*\n[ \t]+\w+:|^::: ?\w+\.\w)"
    r"|(?m:^import .{0,200} from |^#.{0,200}\{\{|^\{\{[^\n]{0,200}\}\}$)"
)
_NAMES = (
    r"(?m)^[ \t>*-]{0,12}#{1,6}[ \t]*(.+)",
    r"(?m)^(.+)\n[ \t>]{0,12}(?:=+|-+)[ \t]*$",
    r"(?is)<h[1-6][^<>]{0,300}>(.{1,300}?)</h",
    r"(?m)^(?:title|:name:|:label:|#\| label):? (.+)",
    r"""(?i)\b(?:id|name)\s?=\s?["'{]*([^\s"'<>{}]+)""",
    r"[{\[][:/* ]{0,4}#([^\s{}\[\]*]+)",
    r"(?m)^\((.+)\)=",
)


def has_anchor(source: str, anchor: str) -> bool:
    if re.fullmatch(_PROVIDED, anchor, re.DOTALL):
        return True
    keys, anchor = _keys(source), anchor.removeprefix("user-content-")
    # A repeated heading gets a number, and Python-Markdown gives one to a heading with no ASCII in it.
    return keys is None or _key(anchor) in keys or _key(re.sub(r"[-_]\d+$", "", anchor)) in keys


@lru_cache(maxsize=64)
def _keys(source: str) -> frozenset[str] | None:
    """None where they cannot be known."""
    source = re.sub(r"\r\n?", "\n", source.lstrip("\ufeff"))
    if re.search(_GENERATES, source):
        return None
    keys = {""}
    for name in (name[:400] for pattern in _NAMES for name in re.findall(pattern, source)):
        worded = re.sub(r"\]\([^()]*\)|\]\[[^\[\]]*\]|\[\^[^\[\]]*\]", "", name)
        shown = re.sub(r"!\[[^\[\]]*\]\([^()]*\)", "", name)
        untagged = re.sub(r"(`[^`]*`)|<[^<>]*>|\{[^{}]*\}|\]\([^()]*\)|\]\[[^\[\]]*\]", r"\1", shown)
        for text in map(unescape, (name, worded, untagged, re.sub(r":[\w+-]+:", "", untagged))):
            key = _key(text)
            # Pandoc and kramdown drop a heading's number, and some generators spell "&" out.
            keys |= {key, key.lstrip("0123456789"), _key(text.replace("&", "and"))}
            keys.add(key.encode("ascii", "ignore").decode())
    return frozenset(keys)


def _key(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).lower()))
