"""Entries kept between runs. One that is stale, damaged or another user's is as good as absent."""

import marshal
import os
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import blake2b
from typing import Any

from prosecheck.core.errors import InputError
from prosecheck.core.version import VERSION
from prosecheck.files.atomic import write_atomic
from prosecheck.files.cache_folder import is_private, private_folder

_KEPT_SECONDS = 30 * 24 * 3600
_SWEEP_SECONDS = 24 * 3600
_DIGEST_BYTES = 20


def digest(*parts: object) -> bytes:
    """Of texts, bytes and plain values."""
    hashed = blake2b(digest_size=_DIGEST_BYTES)
    for part in parts:
        text = part if isinstance(part, str | bytes) else repr(part)
        data = text if isinstance(text, bytes) else text.encode("utf-8", "surrogatepass")
        hashed.update(len(data).to_bytes(8) + data)
    return hashed.digest()


def stamp(paths: Iterable[str]) -> tuple[Any, ...]:
    """A value that changes when one of the files changes, appears or goes."""
    marks: list[Any] = [VERSION, sys.hexversion]
    for path in paths:
        try:
            status = os.stat(path)
            marks.append((path, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
        except OSError:
            marks.append(path)
    return tuple(marks)


class Store:
    """One folder of the cache. A slot holds one entry, good only for the key that it was saved with."""

    def __init__(self, name: str) -> None:
        self._folder = private_folder(name)

    def load(self, slot: object, key: bytes) -> bytes | None:
        if self._folder:
            with suppress(OSError), open(os.path.join(self._folder, digest(slot).hex()), "rb") as stream:
                checksum, body = stream.read(_DIGEST_BYTES), stream.read()
                if is_private(os.fstat(stream.fileno())) and checksum == digest(key, body):
                    return body
        return None

    def save(self, slot: object, key: bytes, body: bytes) -> None:
        if self._folder:
            with suppress(InputError):
                path = os.path.join(self._folder, digest(slot).hex())
                write_atomic(path, digest(key, body) + body, disposable=True)

    def sweep(self) -> None:
        """Once a day at most, drop the entries that nothing has read or written for a month."""
        if not self._folder:
            return
        marker, now = os.path.join(self._folder, "swept"), time.time()
        with suppress(OSError):
            if not os.path.exists(marker) or now - os.stat(marker).st_mtime >= _SWEEP_SECONDS:
                with open(marker, "w"), os.scandir(self._folder) as entries:
                    for entry in entries:
                        status = entry.stat()
                        if entry.is_file() and now - max(status.st_mtime, status.st_atime) > _KEPT_SECONDS:
                            os.unlink(entry.path)


def cached(slot: object, key: object, build: Callable[[], Any]) -> Any:
    """Plain data from the cache while `key` holds, else from `build`."""
    store = Store("compiled")
    if body := store.load(slot, digest(key)):
        return marshal.loads(body)
    value = build()
    with suppress(ValueError):  # A profile may hold a date, which is no plain data.
        store.save(slot, digest(key), marshal.dumps(value))
    store.sweep()
    return value
