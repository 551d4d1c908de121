"""The words of one Word paragraph as they stand once every tracked change is accepted."""

import re
from xml.etree.ElementTree import Element

from prosecheck.document import model
from prosecheck.document.readers.docx.layout import BREAK, NOTE, Stretch
from prosecheck.document.readers.docx.styles import HIDDEN, Styles

REMOVED = ("del", "moveFrom")
_UNREAD = frozenset((*REMOVED, "pPr", "rPr", "sdtPr", "rt"))
_CHARACTERS = {"tab": "\t", "ptab": "\t", "noBreakHyphen": "-"}
_LINE_ENDS = str.maketrans("\r\n", "  ")
_BREAK = "\v"  # XML cannot hold one, so it is never the writer's own.
_LINK_FIELD = re.compile(r'\s*HYPERLINK\s+(\\l\s+)?"?([^"\s]+)')


class Runs:
    def __init__(self, styles: Styles, addresses: dict[str, str], comments: dict[str, str]) -> None:
        self.length = 0
        self.stretches: list[Stretch] = []
        self.boxes: list[Element] = []
        self.notes: list[tuple[str, str]] = []
        self._styles, self._addresses, self._comments = styles, addresses, comments
        self._pieces: list[str] = []
        self._latest: dict[str, int] = {}
        self._instructions: list[list[str]] = []  # Of the fields whose results have not begun.
        self._fields: list[tuple[int, str] | None] = []

    def text(self, line_break: str) -> str:
        return "".join(self._pieces).replace(_BREAK, line_break).translate(_LINE_ENDS)

    def read(self, parent: Element, kinds: frozenset[str] = frozenset()) -> None:
        for element in parent:
            tag, start = element.tag, self.length
            if tag == "t":
                self._add(element.text or "", kinds)
            elif tag == "r":
                self.read(element, kinds | self._styles.run(element.find("rPr")))
            elif tag in _CHARACTERS:
                self._add(_CHARACTERS[tag], kinds)
            elif tag in ("br", "cr"):
                self._add(_BREAK, kinds | {BREAK})
            elif tag == "oMath":
                self.read(element, kinds | {model.CODE})
            elif tag == "sym":  # A symbol font's own code, which is no Unicode character.
                self._add("\u25a1", kinds | {model.CODE})
            elif tag == "fldChar":
                self._field(element.get("fldCharType"))
            elif tag == "instrText" and self._instructions:
                self._instructions[-1].append(element.text or "")
            elif tag in ("footnoteReference", "endnoteReference"):
                self.notes.append((tag.removesuffix("Reference"), element.get("id", "")))
            elif tag == "commentReference" and (words := self._comments.get(element.get("id", ""))):
                self.stretches.append(Stretch(NOTE, start, start, words))
            elif tag == "txbxContent":
                self.boxes.append(element)
            elif tag == "AlternateContent":
                self.read(one_version(element), kinds)
            elif tag == "inline" and next(element.iter("txbxContent"), None) is None:
                self._picture(element, kinds)
            elif tag in ("hyperlink", "fldSimple"):
                self.read(element, kinds)
                self._link(start, self._address(element))
            elif tag not in _UNREAD:
                self.read(element, kinds)

    def _add(self, text: str, kinds: frozenset[str]) -> None:
        if not text or self._instructions or HIDDEN in kinds:
            return
        start, self.length = self.length, self.length + len(text)
        self._pieces.append(text)
        for kind in sorted(kinds):  # Word splits a stretch wherever someone once typed or spelled.
            latest = self._latest.get(kind)
            if latest is not None and self.stretches[latest].end == start:
                self.stretches[latest] = self.stretches[latest]._replace(end=self.length)
            else:
                self._latest[kind] = len(self.stretches)
                self.stretches.append(Stretch(kind, start, self.length))

    def _picture(self, element: Element, kinds: frozenset[str]) -> None:
        about, start = element.find("docPr"), self.length
        described = "" if about is None else " ".join(about.get("descr", "").split())
        self._add(f"[picture: {described}]" if described else "[picture]", kinds & {HIDDEN})
        if start < self.length:
            self.stretches.append(Stretch(model.FIGURE, start, self.length, described))

    def _field(self, step: str | None) -> None:
        """A field is an instruction, which may hold other fields, and then the result that is shown."""
        if step == "begin":
            self._fields.append(None)
            self._instructions.append([])
        elif step == "separate" and self._fields and self._fields[-1] is None:
            self._fields[-1] = (self.length, _address_in("".join(self._instructions.pop())))
        elif step == "end" and self._fields:
            if result := self._fields.pop():
                self._link(*result)
            else:
                self._instructions.pop()

    def _address(self, element: Element) -> str:
        anchor = f"#{element.get('anchor')}" if element.get("anchor") else ""
        address = self._addresses.get(element.get("id", ""), "") + anchor
        return address or _address_in(element.get("instr", ""))

    def _link(self, start: int, address: str) -> None:
        if address and start < self.length:
            self.stretches.append(Stretch(model.LINK, start, self.length, address))


def one_version(alternatives: Element) -> Element:
    """Word saves a text box twice, for new and for old programs. Only the old form of an emoji is text."""
    with_content = (one for one in alternatives if any(e.tag in ("t", "drawing") for e in one.iter()))
    return next(with_content, Element("Choice"))


def _address_in(instruction: str) -> str:
    match = _LINK_FIELD.match(instruction)
    return "#" * bool(match[1]) + match[2] if match else ""
