"""MyST, which brings the directives and roles of Sphinx to Markdown."""

import re

from prosecheck.core.limits import check_block_depth
from prosecheck.document import model
from prosecheck.document.model import Comment, Element, Setting
from prosecheck.document.readers import cells
from prosecheck.document.readers.labels import TITLE, label, read_markup
from prosecheck.document.readers.markdown.overlay import BLANK, INVISIBLE, Overlay
from prosecheck.document.readers.rst import syntax as sphinx

_FENCE = re.compile(
    r"(?m)^[ \t>]*+(?:(?:[-*+]|\d{1,9}[.)]) ++)?(?P<fence>`{3,}+(?![^`\n]*+`)|~{3,}+|:{3,}+)[ \t]*+"
    r"(?:\{(?P<name>[A-Za-z][\w:+-]*+)\}[ \t]*+)?(?P<rest>.*)"
)
_OPTIONS = re.compile(
    r"(?m)\n[ \t>]*+---[ \t\r]*+(?:\n(?![ \t>]*+(?:---|```|:::)).*+)*+\n[ \t>]*+---[ \t\r]*+$"
    r"|(?:\n[ \t>]*+:[\w-]++:(?!\S).*+(?:\n[ \t>]*+:  .*+)*+)*+"
)
_SHOWN_OPTION = re.compile(r"(?m)^[ \t>]*+:?(?:alt|caption|title|header|footer):[ \t]++(.*)")
_ROLE = r"\{(?P<role>[A-Za-z][\w:+-]{0,40}+)\}(?P<signs>`++)(?P<inside>[^`]{1,600}+)(?P=signs)"
# A target, a break between cells, or a comment. A wrapped line may part "50" from its "%".
_LINE = (
    r"^(?:[ \t]*+\([^\s()][^()\n]*+\)=|\+\+\+(?: .*)?|(?<!\d\n)(?<!\d\r\n)%(?!%)(?P<comment>.*))[ \t\r]*+$"
)

# Of Jupyter Book and its extensions, beyond those of Sphinx.
_TITLED = sphinx.TITLED | frozenset(
    "margin aside exercise theorem lemma definition example remark corollary proposition conjecture axiom "
    "criterion observation assumption algorithm".split()
)
_OPENS_ON_PROSE = sphinx.ADMONITIONS | sphinx.QUOTATIONS
_PROSE = _OPENS_ON_PROSE | sphinx.CONTAINERS | sphinx.VERSION_NOTES | _TITLED | {"solution", "proof", "div"}
_NO_PROSE = frozenset(
    "math mermaid graphviz toctree raw include eval-rst bibliography code-cell autosummary tableofcontents "
    "index image".split()
) | {name for name, kind in sphinx.ELEMENTS.items() if kind == model.CODE}
_TABLES = {"list-table": cells.list_cells, "csv-table": cells.csv_cells}


def hide_myst(page: Overlay) -> None:
    _hide_directives(page)
    page.each(_ROLE, _role)
    page.each(_LINE, _line)


def _hide_directives(page: Overlay) -> None:
    """A directive of prose loses its fences. One that is unknown is code, unless its fence is of colons."""
    opened: list[str] = []  # The fences of the directives of prose that are open.
    place = 0
    while line := _FENCE.search(page.text, place):
        fence, name, place = line["fence"], (line["name"] or "").lower().rpartition(":")[2], line.end()
        is_colons = fence[0] == ":"
        if not name and opened and fence.startswith(opened[-1]) and not line["rest"].strip():
            opened.pop()
            page.paint(*line.span("fence"), BLANK)
        elif name and name not in _TABLES and (name in _PROSE or (is_colons and name not in _NO_PROSE)):
            opened += [] if is_colons else [fence]  # Any line of colons is hidden later.
            check_block_depth(len(opened))
            place = _open(page, line, name)
        elif name or not is_colons:
            place = _skip(page, line, name)
    page.dry()


def _open(page: Overlay, line: re.Match[str], name: str) -> int:
    start, words = line.start("fence"), line.start("rest")
    if name in sphinx.VERSION_NOTES and (version := sphinx.VERSION.match(page.text, words, line.end())):
        words = version.end()
    elif name not in _OPENS_ON_PROSE:
        words = line.end()
    page.paint(start, words, INVISIBLE if page.text[words : line.end()].strip() else BLANK)
    end = _read_head(page, line, name)
    page.paint(line.end(), end, BLANK)
    if name in sphinx.QUOTATIONS:
        is_inside = page.quotations and start < page.quotations[-1][1]
        page.quotations += [] if is_inside else [(start, _closing(page.text, line, end)[0])]
    return end


def _read_head(page: Overlay, line: re.Match[str], name: str) -> int:
    """The title and the options that a reader sees. Gives the end of the options."""
    options = _OPTIONS.match(page.text, line.end())
    end = options.end() if options else line.end()
    if name in _TITLED:
        page.labels += label(page.text, *line.span("rest"), TITLE)
    for option in _SHOWN_OPTION.finditer(page.text, line.end(), end):
        page.labels += label(page.text, *option.span(1))
    return end


def _closing(text: str, line: re.Match[str], place: int) -> tuple[int, int]:
    fence = line["fence"]
    found = re.compile(rf"(?m)^[ \t>]*+({fence}{fence[0]}*+)[ \t\r]*+$").search(text, place)
    return found.span(1) if found else (len(text), len(text))


def _skip(page: Overlay, line: re.Match[str], name: str) -> int:
    body = _read_head(page, line, name) if name else line.end()
    start, (last, end) = line.start("fence"), _closing(page.text, line, body)
    if name in _TABLES:
        found = _TABLES[name](page.text, body, last)
        page.labels += cells.cell_labels(page.text, found, Setting(group=start), read_markup)
        page.elements.append(Element(model.TABLE, start, end))
        page.paint(start, end, BLANK)
    elif line["fence"][0] == ":":
        page.put(start, "~" * len(line["fence"]))
        page.put(last, "~" * (end - last))
    return end


def _role(page: Overlay, match: re.Match[str]) -> None:
    role, (first, last) = match["role"].removeprefix("std:"), match.span("inside")
    words, _, address = match["inside"].removesuffix(">").rpartition("<")
    if role in sphinx.LINK_ROLES and match["inside"].endswith(">") and words.strip():
        page.keep_inside(model.LINK, match.span(), (first, first + len(words.rstrip())))
        page.elements.append(Element(model.LINK, *match.span(), f"{role}:{address}"))
    elif role in sphinx.WORD_ROLES:
        page.keep_inside(sphinx.WORD_ROLES[role], match.span(), (first, last))
    else:
        page.paint(*match.span())


def _line(page: Overlay, match: re.Match[str]) -> None:
    if match["comment"] is not None:
        page.comments.append(Comment(*match.span(), match["comment"].strip()))
    page.paint(*match.span(), BLANK)
