"""From bytes to text, and from an offset to a line and column."""

import codecs
import os
import re
import stat
import unicodedata
from bisect import bisect_right
from typing import NamedTuple

from prosecheck.core.errors import InputError
from prosecheck.core.limits import MAX_BYTES, TOO_LARGE

NO_BREAK_SPACE = "[\u00a0\u2007\u202f]"
_BOMS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
# Left to choose among all encodings, the library misreads a fifth of English text in Windows-1252.
_UNMARKED = ["cp1252", "utf_16_le", "utf_16_be"]


class Decoded(NamedTuple):
    """A file's text as saved, line ends included, and what it takes to write it back."""

    text: str
    encoding: str
    bom: bytes
    tail: str  # The end-of-file mark that DOS tools leave.


def read_bytes(path: str, limit: int = MAX_BYTES) -> bytes:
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


def decode_text(path: str, data: bytes) -> Decoded:
    bom, encoding = next(((bom, name) for bom, name in _BOMS if data.startswith(bom)), (b"", "utf-8"))
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if bom:
            line = data[: error.start].decode(encoding, "replace").count("\n") + 1
            raise InputError(path, f"is {encoding} with a damaged character on line {line}") from None
        text = None
    if not bom and (text is None or "\0" in text):
        from charset_normalizer import from_bytes

        if guess := from_bytes(data, cp_isolation=_UNMARKED, preemptive_behaviour=False).best():
            text, encoding = str(guess), codecs.lookup(guess.encoding).name
    if text is None or "\0" in text:
        raise InputError(path, "is a binary file, or text in an encoding that prose does not read; use UTF-8")
    body = text.lstrip("\ufeff")  # A tool that takes the first mark for text writes a second.
    kept = body.rstrip("\x1a")
    return Decoded(kept, encoding, bom * (len(text) - len(body)), body[len(kept) :])


def read_settings(path: str) -> str:
    """A list, a rule or the like, less what editors and web pages do to it. Each line keeps its number."""
    text = re.sub(r"\r\n?", "\n", decode_text(path, read_bytes(path)).text)
    return re.sub(NO_BREAK_SPACE, " ", composed(text))


def from_text(name: str, text: str) -> str:
    """Text from a program or an editor, held to the terms of a file. Only a byte order mark is dropped."""
    data = re.sub("[\ud800-\udfff]", "\ufffd", text).encode()
    if len(data) > MAX_BYTES:
        raise InputError(name, TOO_LARGE)
    return decode_text(name, data).text


def composed(text: str) -> str:
    """Each letter and its accents as one character, as a block's text has them."""
    return unicodedata.normalize("NFC", text)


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
