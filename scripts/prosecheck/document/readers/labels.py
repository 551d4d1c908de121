"""Labels: what a reader sees outside the run of the text, such as a title in front matter or alt text."""

import re
from collections.abc import Iterator

from prosecheck.document import model
from prosecheck.document.model import Block, Comment, Setting
from prosecheck.document.readers.masking import hide_template_tags
from prosecheck.document.readers.passage import Passage

TITLE, WORDING = Setting(model.HEADING), Setting()

# These are compiled on first use, since many texts need none of them.
_MARKUP = (
    r"(?P<code>(?:\{[\w:-]{1,40}\})?(`++)[^`]{1,300}`++|\$[^\s$][^$]{0,200}(?<!\s)\$(?!\d)"
    r"|<code\b[^<>]*+>[^<]*+</code>|\[\[[^\[\]]{1,300}\]\]|\{[^{}]{1,200}\}|\\(?![ntu])[a-zA-Z]{2,}+)"
    r"|(?P<entity>&#?\w{1,30};)|\\u(?P<point>(?![dD][89a-fA-F])[\da-fA-F]{4})"
    r"|(?P<space>\\[nt]|\\?\r?\n[ \t>]*+)"
    r"|\\(?=\W)|(?<=\w')'|</?[a-zA-Z][^<>]{0,300}>|\[(?=[^\[\]]{1,300}\]\()|\]\([^()]{0,600}\)"
    r"|(?<![\w*])[*_]{1,3}(?=\w)|(?<=\S)[*_]{1,3}(?![\w*])"
)
_TITLE_KEYS = "title|subtitle|linktitle|sidebar_label|sidebartitle"
# In YAML or TOML. A parser refuses much that site generators take, and gives no place in a value.
VALUE = (
    r"(?:[|>][-+\d]{0,2}[ \t\r]*+((?:\n(?:[ \t].*+|\r?$))++)|(?:\r?\n[ \t]++(?![\w-]++:\s|- ))?"
    r"""(?:(?P<three>\"{3}|'{3})([\s\S]{0,5000}?)(?P=three)"""
    r"""|"((?:[^"\\]|\\[\s\S]){0,5000}+)"|'((?:[^']|\'\'){0,5000}+)'"""
    r"|((?![\s\[{&*!#])(?:\S|[ \t\r](?!#)|\n(?=[ \t]))++)))"
)
_FIELD = (
    rf"(?mi)^[\"']?(?:(?P<title>{_TITLE_KEYS})|description|summary|abstract|excerpt)[\"']?[ \t]*+[:=][ \t]*+"
    + VALUE
)
_ATTRIBUTE = (
    r"""(?i)(?<![\w:.-])(?:(?P<title>title|label)|alt|caption|description|fig-(?:cap|alt))\s*+=\s*+"""
    r"""(?:"(?P<double>[^"]{1,2000}+)"|'(?P<single>[^']{1,2000}+)')"""
)
_FILE_NAME = r"\S*[\w][._/-]\w\S*"  # Editors fill in alt text with one, and code samples are titled by one.


def label(text: str, start: int, end: int, setting: Setting = WORDING) -> list[Block]:
    """The stretch as one label, less any Markdown, HTML or escapes in it; or none, if it has no words."""
    passage = Passage(text, start, end)
    if re.fullmatch(_FILE_NAME, passage.text.strip()[:200]):
        return []
    return list(filter(None, [read_markup(passage).build(setting)]))


def read_markup(passage: Passage) -> Passage:
    passage.text = hide_template_tags(passage.text)
    for match in re.finditer(_MARKUP, passage.text):
        if match["code"]:
            passage.hide(*match.span())
        elif match["entity"]:
            from html import unescape  # Its table of entities is slow to load.

            passage.cut(*match.span(), unescape(match[0]))
        elif match["point"]:
            passage.cut(*match.span(), chr(int(match["point"], 16)))
        else:
            passage.cut(*match.span(), " " if match["space"] else "")
    return passage


def labels_at(pattern: str, text: str, start: int, end: int) -> Iterator[Block]:
    """Each match's last group holds the words, and a group named `title` says that they are one."""
    for match in re.compile(pattern).finditer(text, start, end):
        setting = TITLE if match.groupdict().get("title") else WORDING
        yield from label(text, *match.span(match.lastindex or 0), setting)


def front_matter_labels(text: str, end: int) -> list[Block]:
    if not end:
        return []
    # Below a TOML table's header, `title` is that table's and not the page's.
    table = re.compile(r"(?m)^\[").search(text, 0, end) if text.lstrip().startswith("+") else None
    return list(labels_at(_FIELD, text, 0, table.start() if table else end))


def front_matter_comments(text: str, end: int) -> list[Comment]:
    found = re.compile(r"(?<!\S)#[ \t]*+(prose-ignore\b.*)").finditer(text, 0, end) if end else ()
    return [Comment(*match.span(), match[1].strip()) for match in found]


def attribute_labels(text: str, start: int, end: int) -> list[Block]:
    """The attributes of a tag that a page shows."""
    return list(labels_at(_ATTRIBUTE, text, start, end)) if text.find("=", start, end) >= 0 else []
