"""What a Word file's styles and numbering make of a paragraph or a run."""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from prosecheck.document import model
from prosecheck.document.readers.docx.layout import ENTRY, MONOSPACED, QUOTE, Paragraph

HIDDEN, GENERATED = "hidden", "generated"

# Word stores the names of its own styles in English, whatever language it shows them in.
_PARAGRAPH_NAMES = {
    GENERATED: re.compile(r"(?:toc|index|contents) ?(?:\d|heading)|table of (?:figures|authorities)"),
    model.HEADING: re.compile(r"heading ?([1-9])|title"),
    model.CODE: re.compile(r".*(?:\bcode|code\b|preformatted|verbatim).*|codeblock|macro(?: text)?"),
    QUOTE: re.compile(r".*quot(?:e|ation).*|block ?text|bibliography"),
    model.ITEM: re.compile(r"list ?(?:bullet|number|continue) ?(\d)?"),
    ENTRY: re.compile(r"definition ?term"),
}
_CODE_NAME = re.compile(r"code\b|\bcode|verbatim|source text|html (?:keyboard|sample|typewriter)")
_MONOSPACED_FONT = re.compile(r"(?i)courier|consolas|menlo|monaco|console|\bmono\b|\bcode\b")
_SWITCHES = {"b": model.STRONG, "i": model.EMPHASIS, "strike": model.STRUCK, "vanish": HIDDEN}
_LONGEST_LINEAGE = 12  # A style can be based on itself.


def value(element: Element | None, *path: str) -> str | None:
    """Empty for a property that is there with no value."""
    for tag in path:
        element = None if element is None else element.find(tag)
    return None if element is None else element.get("val", "")


class Styles:
    def __init__(self, styles: Iterable[Element], numbering: Iterable[Element]) -> None:
        self._styles = {style.get("styleId"): style for style in styles if style.tag == "style"}
        self._shapes: dict[str | None, str | None] = {}
        self._counted: set[tuple[str | None, str | None]] = set()
        self._paragraphs: dict[str | None, Paragraph] = {}
        self._runs: dict[str | None, frozenset[str]] = {}
        for element in numbering:
            if element.tag == "num":
                self._shapes[element.get("numId")] = value(element, "abstractNumId")
            for level in element.findall("lvl"):
                if value(level, "numFmt") not in ("bullet", "none"):
                    self._counted.add((element.get("abstractNumId"), level.get("ilvl")))

    def paragraph(self, properties: Element | None) -> Paragraph:
        name = value(properties, "pStyle")
        if name not in self._paragraphs:
            found = Paragraph(model.PARAGRAPH)
            for title, style in self._lineage(name):
                found = self._formatted(_named(title) or found, style.find("pPr"))
            self._paragraphs[name] = found
        return self._formatted(self._paragraphs[name], properties)

    def run(self, properties: Element | None) -> frozenset[str]:
        name = value(properties, "rStyle")
        if name not in self._runs:
            kinds = frozenset[str]()
            for title, style in self._lineage(name):
                kinds = _switched(kinds, style.find("rPr"))
                kinds |= {model.CODE} if _CODE_NAME.search(title) else set()
            self._runs[name] = kinds
        return _switched(self._runs[name], properties)

    def _lineage(self, name: str | None) -> Iterator[tuple[str, Element]]:
        """A style after those that it is based on. One that the file doesn't define goes by its id."""
        styles: list[tuple[str, Element]] = []
        while name and len(styles) < _LONGEST_LINEAGE:
            style = self._styles.get(name, Element("style"))
            styles.append(((value(style, "name") or name)[:100].lower(), style))
            name = value(style, "basedOn")
        return reversed(styles)

    def _formatted(self, found: Paragraph, properties: Element | None) -> Paragraph:
        if properties is None or found.kind not in (model.PARAGRAPH, model.ITEM):
            return found
        if (outline := _digit(value(properties, "outlineLvl"), 9)) < 9:
            return Paragraph(model.HEADING, outline + 1)
        series = value(properties, "numPr", "numId") or found.series
        if series == "0":
            return Paragraph(model.PARAGRAPH)
        if not series:
            return found
        depth = _digit(value(properties, "numPr", "ilvl"), max(0, found.level - 1))
        is_counted = series in self._shapes and (self._shapes[series], str(depth)) in self._counted
        return Paragraph(model.ITEM, depth + 1, series, is_counted)


def _named(title: str) -> Paragraph | None:
    for kind, names in _PARAGRAPH_NAMES.items():
        if match := names.fullmatch(title):
            level = int(match[1] or 1) if names.groups else 0
            return Paragraph(kind, level, ordered="number" in title)
    return None


def _digit(text: str | None, default: int) -> int:
    return int(text) if text and len(text) == 1 and text in "0123456789" else default


def _switched(kinds: frozenset[str], properties: Element | None) -> frozenset[str]:
    for setting in () if properties is None else properties:
        if kind := _SWITCHES.get(setting.tag):
            kinds = kinds - {kind} if setting.get("val") in ("0", "false", "off") else kinds | {kind}
        elif setting.tag == "rFonts" and _MONOSPACED_FONT.search(setting.get("ascii", "")):
            kinds |= {MONOSPACED}
    return kinds
