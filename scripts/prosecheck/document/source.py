"""From bytes to text and back, and from an offset to a line and column."""

import codecs
import os
import re
import stat
from bisect import bisect_right
from typing import TYPE_CHECKING, NamedTuple

from prosecheck.errors import InputError
from prosecheck.limits import MAX_DOCX_BYTES

if TYPE_CHECKING:
    from prosecheck.document.docx_layout import Paragraph

MAX_BYTES = 10 * 1024 * 1024

_BOMS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
TOO_LARGE = f"is too large: the limit is {MAX_BYTES // 1024 // 1024} MB"
READ_ONLY = "is a Word file, which prose reads but never changes. Make the changes in Word"
OLD_WORD = "is in Word's old .doc format. Save it as .docx"
NO_BREAK_SPACE = "[\u00a0\u2007\u202f]"
_BINARY = "is a binary file, not text"


class Source(NamedTuple):
    """A file's text as saved, line ends included, and what it takes to write it back."""

    path: str
    text: str
    encoding: str = "utf-8"
    bom: bytes = b""
    tail: str = ""  # The end-of-file mark that DOS tools leave.
    layout: "tuple[Paragraph, ...] | None" = None  # Only a Word file has one.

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


def read_bytes(path: str) -> bytes:
    limit = MAX_DOCX_BYTES if is_docx(path) else MAX_BYTES
    try:
        mode = os.stat(path).st_mode
        if stat.S_ISDIR(mode):
            raise InputError(path, "is a folder, not a file")
        with open(path, "rb") as stream:
            data = stream.read(limit + 1)
    except FileNotFoundError:
        raise InputError(path, "is missing: no such file") from None
    except PermissionError:
        raise InputError(path, "cannot be read: no permission") from None
    except OSError as error:
        raise InputError(path, f"cannot be read: {error.strerror}") from None
    if len(data) > limit:
        raise InputError(path, f"is too large: the limit is {limit >> 20} MB")
    return data


def read_source(path: str) -> Source:
    return decode(path, read_bytes(path))


def decode(path: str, data: bytes) -> Source:
    if is_docx(path) or (path == "-" and data.startswith(b"PK\3\4") and b"word/" in data):
        return _word_file(path, data)
    if path.lower().endswith(".doc"):
        raise InputError(path, OLD_WORD)
    bom, encoding = next(((bom, name) for bom, name in _BOMS if data.startswith(bom)), (b"", ""))
    if bom:  # A tool that takes the first mark for text writes a second.
        bom = data[: next(n for n in range(0, len(data) + 1, len(bom)) if not data.startswith(bom, n))]
    body = data[len(bom) :]
    try:
        encoding = encoding or _unmarked_utf16(body) or "utf-8"
        text = body.decode(encoding)
    except UnicodeDecodeError as error:
        if b"\0" in body and not bom:
            raise InputError(path, _BINARY) from None
        if bom or _mostly_utf8(body):
            line = body[: error.start].decode(encoding, "replace").count("\n") + 1
            raise InputError(path, f"is {encoding} with a damaged character on line {line}") from None
        encoding = _legacy_encoding(path, body)
        text = body.decode(encoding)
    sample = text[:8192]
    if "\0" in text or len(re.findall(r"[\x01-\x08\x0e-\x19\x1c-\x1f]", sample)) > len(sample) / 20 + 2:
        raise InputError(path, _BINARY)
    kept = text.rstrip("\x1a")
    return Source(path, kept, encoding, bom, text[len(kept) :])


def composed(text: str) -> str:
    """Each letter and its accents as one character, as a block's text has them."""
    if text.isascii():
        return text
    import unicodedata

    return unicodedata.normalize("NFC", text)


def read_settings(path: str) -> str:
    """A list, a rule or the like, less what editors and web pages do to it. Each line keeps its number."""
    text = re.sub(r"\r\n?", "\n", read_source(path).text)
    return text if text.isascii() else re.sub(NO_BREAK_SPACE, " ", composed(text))


def _word_file(path: str, data: bytes) -> Source:
    from prosecheck.document.docx_text import unpack

    text, layout = unpack(path, data)
    if len(text) > MAX_BYTES:
        raise InputError(path, f"{TOO_LARGE} of text")
    return Source(path, text, layout=layout)


def _mostly_utf8(body: bytes) -> bool:
    """Reading such a file as Windows-1252 would garble every accent and curly quote in it."""
    text = body.decode("utf-8", "replace")
    damaged = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", "ignore")) - damaged >= damaged


def _unmarked_utf16(body: bytes) -> str:
    even, odd = body[0:2000:2], body[1:2000:2]
    if len(odd) > 1 and odd.count(0) > 0.7 * len(odd) and even.count(0) < 0.05 * len(even):
        return "utf-16-le"
    if len(odd) > 1 and even.count(0) > 0.7 * len(even) and odd.count(0) < 0.05 * len(odd):
        return "utf-16-be"
    return ""


def _legacy_encoding(path: str, body: bytes) -> str:
    # English with a few high bytes gives a detector too little to go on, and is nearly always Western.
    high = sum(byte > 127 for byte in body[:65536])
    if high < 0.2 * len(body[:65536]) + 4:
        # Mac Roman keeps its dashes and curly quotes where Windows-1252 has capitals like Ò and Õ.
        if re.search(rb"[a-z]\xd5[a-z]|\xd2[ -~]+\xd3", body) and not re.search(rb"[\x91-\x94]", body):
            return "mac-roman"
        return "latin-1" if re.search(rb"[\x81\x8d\x8f\x90\x9d]", body) else "cp1252"
    from charset_normalizer import from_bytes

    for guess in from_bytes(body):  # The best comes first, but it has to give the same bytes back.
        if body.decode(guess.encoding, "ignore").encode(guess.encoding, "ignore") == body:
            return guess.encoding
    raise InputError(path, _BINARY)


def line_end_of(text: str) -> str:
    found = re.search(r"\r\n?|\n", text)
    return found[0] if found else "\n"


class Lines:
    """Lines and columns from 1, in code points. LF, CRLF and CR each end a line."""

    def __init__(self, text: str) -> None:
        self.starts = [
            0,
            *(match.end() for match in re.finditer(r"\r\n?|\n" if "\r" in text else "\n", text)),
        ]

    def position(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self.starts, offset)
        return line, offset - self.starts[line - 1] + 1

    def line_of(self, offset: int) -> int:
        return bisect_right(self.starts, offset)
