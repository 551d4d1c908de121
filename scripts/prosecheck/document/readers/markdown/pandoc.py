"""What Quarto and R Markdown add: citations, spans, lines of TeX, grid tables, and the captions of chunks."""

import re
from collections.abc import Iterator

from prosecheck.document import model
from prosecheck.document.model import Block, Element, Setting
from prosecheck.document.readers import cells
from prosecheck.document.readers.labels import VALUE, labels_at, read_markup
from prosecheck.document.readers.markdown.overlay import BLANK, INVISIBLE, Overlay

_CITATION = r"\[(?<![\]\\!]\[)(?:[^\[\]@`]{0,80}+(?<=[\s-]))?@[\w{][^\[\]`]{0,400}+\](?![(\[:])"
_REFERENCE = r"\\@ref\([\w:/-]++\)|\(ref:[\w/-]++\)|\\(?:[a-z]{0,5}ref|cite[a-z]*+)\{[^{}`\n]*+\}"
_UNSEEN = r"\\(?:index|label)\{[^{}`\n]*+\}"
_SPAN = r"\[(?<![\]!]\[)(?P<words>[^\[\]`]{1,600}+)\](?=\{[.#\w])"
_TEX_LINE = r"^\\[a-zA-Z]{2,}+\*?(?:\[[^\]\n]*+\]|\{[^\n]*\})*+(?=[ \t\r]*+$)"
_GRID = r"^(?P<grid>\+[-=:]{2}[-=:+]*+[ \t\r]*+(?:\n[|+].*+){2,}+)"
_CAPTION = (
    r"(?m)(?:\A.*?\bfig\.cap *+= *+(?=[\"'])|^[ \t]*+(?:#|//|%%|--)\| (?:fig|tbl)[.-](?:cap|alt):[ \t]*+)"
    + VALUE
)


def hide_pandoc(page: Overlay) -> None:
    # A changelog may define [@name] as a link to a person.
    if "@" in page.text and not re.search(r"\n\[@[^\]\n]++\]:", page.text):
        page.each(_CITATION, _hide)
    if "\\" in page.text or "(ref:" in page.text:
        page.each(_REFERENCE, _hide)
        page.each(_UNSEEN, lambda page, match: page.paint(*match.span(), INVISIBLE))
    if "]{" in page.text:
        page.each(_SPAN, lambda page, match: page.keep_inside("", match.span(), match.span("words")))
    if "\n\\" in page.text:
        page.each(_TEX_LINE, lambda page, match: page.paint(*match.span(), BLANK))
    if "-+" in page.text and "\n+" in page.text:
        page.each(_GRID, _grid)


def _hide(page: Overlay, match: re.Match[str]) -> None:
    page.paint(*match.span())


def _grid(page: Overlay, match: re.Match[str]) -> None:
    start, end = match.span("grid")
    found = cells.grid_cells(page.text, start, end)
    page.labels += cells.cell_labels(page.text, found, Setting(group=start), read_markup)
    page.elements.append(Element(model.TABLE, start, end))
    page.paint(start, end, BLANK)


def chunk_captions(text: str, elements: list[Element]) -> Iterator[Block]:
    for kind, start, end, language in elements:
        if kind == model.CODE and language.startswith("{"):
            # An option may run on, with the comment's sign at the head of each line.
            code = re.sub(r"(?m)^[ \t]*+#\|(?=  )", lambda sign: " " * len(sign[0]), text[start:end])
            starts, ends = range(start, end), range(start + 1, end + 1)
            yield from (one.moved(starts, ends) for one in labels_at(_CAPTION, code, 0, len(code)))
