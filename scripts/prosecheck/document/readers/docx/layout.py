"""What a Word file knows beyond its words. Its text is kept apart, with one paragraph to a line."""

from typing import NamedTuple

# Kinds of paragraph and of stretch, beside those in `model`.
QUOTE, ENTRY = "quote", "entry"
BREAK, MONOSPACED, NOTE = "break", "monospaced", "note"
OLD_WORD = "is in Word's old .doc format. Save it as .docx"


class Stretch(NamedTuple):
    """In a paragraph's own offsets. `detail` is an address, alternative text or a comment's words."""

    kind: str
    start: int
    end: int
    detail: str = ""


class Cell(NamedTuple):
    table: int
    row: int
    column: int


class Paragraph(NamedTuple):
    """`series` tells one list from another."""

    kind: str
    level: int = 0
    series: str = ""
    ordered: bool = False
    cell: Cell | None = None
    stretches: tuple[Stretch, ...] = ()
