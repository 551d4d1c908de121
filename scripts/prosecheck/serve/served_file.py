"""The one file that the server was started on. No request can name another."""

import os
import secrets
import threading

from prosecheck.core.errors import InputError
from prosecheck.files import cache
from prosecheck.files.atomic import write_atomic
from prosecheck.files.text import read_bytes
from prosecheck.serve.saving import for_the_box, from_the_box


class ChangedElsewhere(InputError):
    def __init__(self, name: str) -> None:
        super().__init__(name, "was changed elsewhere, so it was not saved")


class ServedFile:
    """A version is a digest of the file's bytes."""

    def __init__(self, path: str) -> None:
        self.path, self.name = os.path.abspath(path), os.path.basename(path)
        for_the_box(path, read_bytes(path))
        # Every account on a machine can reach a port. The key is kept, so that a page outlasts a restart.
        self.key: str = cache.cached(("page", os.path.realpath(path)), "", lambda: secrets.token_hex(16))
        self._lock = threading.Lock()

    def read(self) -> dict[str, str]:
        data = read_bytes(self.path)
        return {"name": self.name, "text": for_the_box(self.name, data), "version": cache.digest(data).hex()}

    def write(self, text: str, version: str) -> str:
        """Only over the `version` that the page has seen. Returns the new one."""
        with self._lock:
            old = read_bytes(self.path)
            if cache.digest(old).hex() != version:
                raise ChangedElsewhere(self.name)
            new = from_the_box(self.name, old, text)
            if new != old:
                write_atomic(self.path, new)
            return cache.digest(new).hex()
