"""What keeps a hook from holding a command twice. It stores checksums, and never the text."""

import contextlib
import os
import time
from zlib import crc32

from prosecheck.files.cache_folder import private_folder
from prosecheck.hook.record import Silence

_KEEP_SECONDS = 7 * 24 * 60 * 60


class Once:
    """A session has a file for each kind of text, with a line for each call that was held or let through."""

    def __init__(self, session: str, kind: str, call: str, text: str) -> None:
        folder = private_folder("held")
        if not folder:
            raise Silence("the cache cannot be written, so it could not be sure to speak only once")
        self._folder, self._path = folder, os.path.join(folder, f"{kind}-{_checksum(session)}")
        self._call, self._text = _checksum(call), _checksum(text)

    def was_heard(self) -> bool:
        """The try after one that was held passes whatever it says, and so does any text that was seen."""
        try:
            with open(self._path, encoding="ascii", errors="replace") as stream:
                lines = [line.split() for line in stream]
        except FileNotFoundError:
            return False
        # Two handlers can match one call, and the second must not count as the next try.
        if lines and lines[-1][:1] == ["held"] and self._call not in lines[-1]:
            self._note("passed")
            return True
        return any(self._text in line for line in lines)

    def note_telling(self) -> None:
        """If this fails, the hook fails with it and says nothing."""
        self._note("held")
        with contextlib.suppress(OSError):
            for entry in os.scandir(self._folder):
                if time.time() - entry.stat().st_mtime > _KEEP_SECONDS:
                    os.unlink(entry.path)

    def _note(self, outcome: str) -> None:
        with open(self._path, "a", encoding="ascii") as stream:
            stream.write(f"{outcome} {self._call} {self._text}\n")


def _checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"
