"""From a Word file's bytes to its text, one paragraph to a line, and the layout of each."""

from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from prosecheck.document import model
from prosecheck.document.readers.docx.layout import ENTRY, Cell, Paragraph
from prosecheck.document.readers.docx.package import Package
from prosecheck.document.readers.docx.runs import REMOVED, Runs, one_version
from prosecheck.document.readers.docx.styles import GENERATED, Styles, value

_DEFAULT_MAIN = "word/document.xml"


def unpack(path: str, data: bytes) -> tuple[str, tuple[Paragraph, ...]]:
    package = Package(path, data)
    main = package.relations("").get("officeDocument", _DEFAULT_MAIN)
    if not package.has(main) or main.startswith(("xl/", "ppt/")):
        package.refuse("is a zip archive, but holds no Word document")
    reader = _Reader(package, main)
    return "".join(line + "\n" for line in reader.lines), tuple(reader.layout)


class _Reader:
    def __init__(self, package: Package, main: str) -> None:
        self.lines: list[str] = []
        self.layout: list[Paragraph] = []
        self._package = package
        self._addresses = parts = package.relations(main)
        styles, numbering, comments = (
            package.elements(parts.get(kind, f"word/{kind}.xml"))
            for kind in ("styles", "numbering", "comments")
        )
        self._styles = Styles(styles, numbering)
        self._comments = dict(_silencing(comments))
        self._cited: set[tuple[str, str]] = set()
        self._tables = 0
        self._read(package.elements(main, depth=2))
        for kind in ("footnote", "endnote"):
            self._read_notes(kind, parts.get(f"{kind}s", f"word/{kind}s.xml"))

    def _read_notes(self, kind: str, part: str) -> None:
        """A note whose mark was deleted goes with it."""
        first, self._addresses = len(self.layout), self._package.relations(part)
        for note in self._package.elements(part):
            if (kind, note.get("id")) in self._cited:
                self._read(note)
        self.layout[first:] = [
            one._replace(kind=ENTRY) if one.kind == model.PARAGRAPH else one for one in self.layout[first:]
        ]

    def _read(self, elements: Iterable[Element], cell: Cell | None = None) -> None:
        runs: Runs | None = None
        properties: Element | None = None
        for element in _unwrapped(elements, "p", "tbl", "altChunk"):
            if element.tag == "altChunk":
                self._package.refuse("has text embedded in another format. Open it in Word and save it again")
            if element.tag == "p":
                runs = runs or Runs(self._styles, self._addresses, self._comments)
                runs.read(element)
                properties = element.find("pPr")
                if _is_removed(properties, "rPr"):
                    continue  # Without its mark, a paragraph runs on into the next.
            if runs and (runs.length or element.tag == "p"):
                self._add(runs, properties, cell)
            runs = None
            if element.tag == "tbl":
                self._read_table(element)
        if runs and runs.length:
            self._add(runs, properties, cell)

    def _read_table(self, table: Element) -> None:
        self._tables = number = self._tables + 1
        rows = (row for row in _unwrapped(table, "tr") if not _is_removed(row, "trPr"))
        for down, row in enumerate(rows):
            cells = (cell for cell in _unwrapped(row, "tc") if value(cell, "tcPr", "cellDel") is None)
            for across, cell in enumerate(cells):
                self._read(cell, Cell(number, down, across))

    def _add(self, runs: Runs, properties: Element | None, cell: Cell | None) -> None:
        paragraph = self._styles.paragraph(properties)
        if paragraph.kind == GENERATED:  # A table of contents would repeat each heading's findings.
            self.lines.append("")
            self.layout.append(Paragraph(model.PARAGRAPH))
        else:
            # Code keeps its lines, by a separator that starts no new paragraph.
            self.lines.append(runs.text("\u2028" if paragraph.kind == model.CODE else " "))
            self.layout.append(paragraph._replace(cell=cell, stretches=tuple(runs.stretches)))
        self._cited.update(runs.notes)
        for box in runs.boxes:
            self._read(box)


def _unwrapped(elements: Iterable[Element], *tags: str) -> Iterator[Element]:
    """Content controls and tracked insertions may wrap paragraphs, rows and cells."""
    for element in elements:
        if element.tag in tags:
            yield element
        elif element.tag not in REMOVED:
            yield from _unwrapped(
                one_version(element) if element.tag == "AlternateContent" else element, *tags
            )


def _is_removed(element: Element | None, properties: str) -> bool:
    return any(value(element, properties, tag) is not None for tag in REMOVED)


def _silencing(comments: Iterable[Element]) -> Iterator[tuple[str, str]]:
    for comment in comments:
        lines = ("".join(text.text or "" for text in line.iter("t")) for line in comment.findall("p"))
        words = " ".join(" ".join(lines).split())[:500]
        if words[:6].lower() == "prose-":
            # Word's corrections give the first word a capital, and make a dash of the "--" before a reason.
            yield comment.get("id", ""), "p" + words[1:].replace(" – ", " -- ").replace(" — ", " -- ")
