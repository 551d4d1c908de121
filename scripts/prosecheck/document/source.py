"""A document's file: its text, and what it takes to write that back."""

from typing import NamedTuple

from prosecheck.core.errors import InputError
from prosecheck.core.limits import MAX_BYTES, MAX_DOCX_BYTES, TOO_LARGE
from prosecheck.document.readers.docx.layout import OLD_WORD, Paragraph
from prosecheck.files.text import decode_text, read_bytes

READ_ONLY = "is a Word file, which prose reads but never changes. Make the changes in Word"


class Source(NamedTuple):
    """A file's text as saved, line ends included, and what it takes to write it back."""

    path: str
    text: str
    encoding: str = "utf-8"
    bom: bytes = b""
    tail: str = ""  # The end-of-file mark that DOS tools leave.
    layout: tuple[Paragraph, ...] | None = None  # Only a Word file has one.

    def editable(self) -> "Source":
        if self.layout is not None:
            raise InputError(self.path, READ_ONLY)
        return self

    def encode(self, text: str) -> bytes:
        self.editable()
        try:
            return self.bom + (text + self.tail).encode(self.encoding)
        except UnicodeEncodeError as error:
            character = error.object[error.start]
            raise InputError(self.path, f"is in {self.encoding}, which cannot hold {character!r}") from None


def is_docx(path: str) -> bool:
    return path.lower().endswith(".docx")


def read_source(path: str) -> Source:
    return decode(path, read_bytes(path, MAX_DOCX_BYTES if is_docx(path) else MAX_BYTES))


def decode(path: str, data: bytes) -> Source:
    if is_docx(path) or (path == "-" and data.startswith(b"PK\3\4") and b"word/" in data):
        return _word_file(path, data)
    if path.lower().endswith(".doc"):
        raise InputError(path, OLD_WORD)
    return Source(path, *decode_text(path, data))


def _word_file(path: str, data: bytes) -> Source:
    from prosecheck.document.readers.docx.text import unpack

    text, layout = unpack(path, data)
    if len(text) > MAX_BYTES:
        raise InputError(path, f"{TOO_LARGE} of text")
    return Source(path, text, layout=layout)
