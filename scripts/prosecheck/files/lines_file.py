"""Changing a project's list, which an editor, the page and a command may all do at once."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from prosecheck.core.errors import InputError
from prosecheck.files.atomic import write_atomic
from prosecheck.files.text import decode_text, line_end_of, read_bytes


@contextmanager
def editing_lines(path: str) -> Iterator[list[str]]:
    """The lines, to change in place. They are saved in the file's own encoding and line ends."""
    folder = os.path.dirname(path)
    # A project may be a stranger's, and its link must not lead a write elsewhere.
    if not os.path.realpath(path).startswith(os.path.join(os.path.realpath(os.path.dirname(folder)), "")):
        raise InputError(path, "links to a place outside the project, so it is left as it is")
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise InputError(path, f"could not be written: {error.strerror}") from None
    with _locked(folder):
        old = decode_text(path, read_bytes(path) if os.path.exists(path) else b"")
        lines = re.split(r"\r\n?|\n", old.text.rstrip("\r\n")) if old.text.strip() else []
        yield lines
        end = line_end_of(old.text)
        text = "".join(line + end for line in lines)
        try:
            write_atomic(path, old.bom + text.encode(old.encoding))
        except UnicodeEncodeError:
            write_atomic(path, text.encode())


@contextmanager
def _locked(folder: str) -> Iterator[None]:
    with ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):  # Some network drives have no locks.
                stack.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
                fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
