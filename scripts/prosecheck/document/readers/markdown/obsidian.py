"""Obsidian's comments, callouts, wikilinks, embeds, highlights and names of blocks."""

import re

from prosecheck.document import model
from prosecheck.document.model import Comment, Element
from prosecheck.document.readers.labels import TITLE, label
from prosecheck.document.readers.markdown.overlay import BLANK, INVISIBLE, Overlay

# Outside a vault the signs may be R's or a diagram's, so only at a line's edges do they span paragraphs.
_COMMENT = (
    r"(?:(?<=[^\W\d]) )?(?<![\d%])%%(?P<short>(?:[^%\n]|%(?!%)|\n(?![ \t\r]*+\n))*+)%%"
    r"|(?:^ {0,3}%%|(?<= )%%(?=[ \t\r]*+$))(?P<long>(?:[^%]|%(?!%))*+)%%(?=[ \t\r]*+$)"
)
_CALLOUT = (
    r"^[ \t>]*(?:(?:[-*+]|\d{1,9}[.)]) ++)?(?P<sign>>)[ \t]*+"
    r"\[!(?P<kind>[\w-]++)[^\[\]\n]*+\](?![(\[])[+-]?(?P<title>.*)"
)
_WIKILINK = (
    r"(?P<embed>!)?\[\[(?P<target>(?:[^\[\]|`\n\\]|\\(?!\|)){1,300}+)"
    r"(?:\\?\|(?P<alias>[^\[\]`\n]{0,300}+))?\]\](?![(]|\[(?!\[))"
)
_HIGHLIGHT = r"==(?<![\w=/+]==)(?P<words>[^\s=>](?:[^=`\n]{0,600}+))(?<!\s)==(?![\w=])"
_BLOCK_NAME = r"\^(?<!\S\^)[A-Za-z0-9-]++(?=[ \t\r]*+$)"
_QUOTATIONS = ("quote", "cite")


def hide_obsidian(page: Overlay) -> None:
    if "%%" in page.text:
        page.each(_COMMENT, _comment)
    if "[!" in page.text:
        page.each(_CALLOUT, _callout)
    if "[[" in page.text:
        page.each(_WIKILINK, _wikilink)
    if "==" in page.text:
        page.each(_HIGHLIGHT, lambda page, match: page.keep_inside("", match.span(), match.span("words")))
    if "^" in page.text:
        page.each(_BLOCK_NAME, lambda page, match: page.paint(*match.span(), BLANK))


def _comment(page: Overlay, match: re.Match[str]) -> None:
    (start, end), text = match.span(), page.text
    page.comments.append(Comment(start, end, (match["short"] or match["long"] or "").strip()))
    before = text[max(0, start - 200) : start].rpartition("\n")[2]
    stands_alone = not before.strip(" \t>") and not text[end : end + 200].partition("\n")[0].strip()
    page.paint(start, end, BLANK if stands_alone else INVISIBLE)


def _callout(page: Overlay, match: re.Match[str]) -> None:
    if match["kind"].lower() not in _QUOTATIONS:
        page.callouts.add(match.start("sign"))
        page.labels += label(page.text, *match.span("title"), TITLE)
    page.paint(match.end("sign"), match.end(), BLANK)


def _wikilink(page: Overlay, match: re.Match[str]) -> None:
    """A note's name is an address, though a reader sees it. An alias is the writer's wording."""
    if match["embed"] or not (match["alias"] or "").strip():
        page.paint(*match.span())
    else:
        page.keep_inside(model.LINK, match.span(), match.span("alias"))
        # The scheme says that this is no path: a vault finds a note by its name, in any folder.
        page.elements.append(Element(model.LINK, *match.span(), f"wikilink:{match['target']}"))
