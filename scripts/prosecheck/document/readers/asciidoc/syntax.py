"""The patterns of AsciiDoc's lines."""

import re

DELIMITER = re.compile(r"([-.=*_+/])\1{3,}+|--|[|,:!]={3,}+|```(?!`)([^`]*+)")
ATTRIBUTES = re.compile(r"\[(?:\[[^\[\]]++\]|[\w.#%{,\"'].*|)\]")
ATTRIBUTE_ENTRY = re.compile(r":!?\w[\w-]*+!?:(?:[ \t].*)?")
MACRO = re.compile(r"(\w[\w-]*+)::(?!\s)[^\[]*+\[(.*)\]")
HEADING = re.compile(r"(={1,6}|#{1,6})[ \t]+")
UNDERLINE = re.compile(r"([=~^+-])\1++")
UNDERLINE_LEVELS = "=-~^+"
BLOCK_TITLE = re.compile(r"\.(?=\.?[^\s.])")
BREAK = re.compile(r"'{3,}|<{3,}|([-*_])( ?)\1\2\1")
BULLET = re.compile(
    r"(?:(?P<sign>-|\*{1,5}|•)(?:[ \t]+\[[ x*]\])?|(?P<dots>\.{1,5})|(?P<number>\d{1,9}\.)"
    r"|(?P<letter>[a-z]\.)"
    r"|(?P<capital>[A-Z]\.)|(?P<roman>[ivxIVX]{1,6}\))|(?P<callout><(?:\d{1,3}|\.)>))[ \t]+"
)
TERM = re.compile(r"(?<=[^\s:;])(:{2,4}|;;)(?:[ \t]+|$)")
ADMONITION = re.compile(r"(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION):[ \t]+")
STYLE = re.compile(r"\[([\w-]*+)[^,\]]*+(?:, ?([\w+#-]++)(?!=))?")
DESCRIPTION = re.compile(r":description:[ \t]+")
# An image's first attribute, unless it has a name.
ALT_TEXT = r'(?:(?<=\[)|\balt=)(?:"([^"]*+)"|([^,=\]]++)(?=[,\]]))'
NOT_BARS = re.compile(r"\bformat=\"?[cdt]sv|\bseparator=")
QUOTE_SIGN = re.compile(r"^[ \t]*+>[> ]*+", re.MULTILINE)

CODE_STYLES = frozenset(("source", "listing", "literal"))
UNREAD_STYLES = frozenset("comment pass stem latexmath asciimath plantuml mermaid graphviz ditaa".split())
QUOTE_STYLES = frozenset(("quote", "verse"))
