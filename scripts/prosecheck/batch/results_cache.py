"""Results kept from earlier runs. An entry is used only if all that it was made from is the same.

That is the file's bytes, its settings, every file that those were read from, and the engine's own files.
"""

import contextlib
import os
from _blake2 import blake2b  # What `hashlib` hands out, without the wait for OpenSSL.
from collections.abc import Iterable, Sequence
from typing import Any

from prosecheck import storage
from prosecheck.batch.step import Settings, Task
from prosecheck.catalog import rule_files
from prosecheck.config import ConfigLoader
from prosecheck.config.model import Config
from prosecheck.errors import ProseError

_PACKAGE = os.path.dirname(storage.__file__)
_DIGEST_BYTES = 20


def digest(*parts: object) -> bytes:
    """Of texts, bytes and plain values."""
    hashed = blake2b(digest_size=_DIGEST_BYTES)
    for part in parts:
        text = part if isinstance(part, str | bytes) else repr(part)
        data = text if isinstance(text, bytes) else text.encode("utf-8", "surrogatepass")
        hashed.update(len(data).to_bytes(8) + data)
    return hashed.digest()


def _engine_files() -> Iterable[str]:
    import pyromark
    import sentencex

    yield from (str(pyromark.__file__), str(sentencex.__file__))
    for parent, folders, names in os.walk(_PACKAGE):
        folders[:] = sorted(name for name in folders if name != "__pycache__")
        yield from (f"{parent}{os.sep}{name}" for name in sorted(names))


class ResultsCache:
    """One entry for each slot, so a file that changes replaces its old result."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._folder = os.path.join(storage.cache_folder(), "results")
        self._loader: ConfigLoader = settings.loader()
        self._run = digest(os.getcwd(), settings, storage.stamp(_engine_files()))
        self._projects: dict[tuple[str, ...], tuple[list[str], tuple[Any, ...], bytes]] = {}

    def key_of(self, task: Task) -> bytes | None:
        """None for a task whose result is not kept. Its `source` must have been read."""
        if task.source is None or task.claims is not None:
            return None
        try:
            config = self._loader.for_path(task.path)
        except ProseError:
            return None
        own = (task.path, task.format, config.values, config.rule_settings)
        return digest(self._run, self._project(config), own, task.source.text, task.source.layout)

    def _project(self, config: Config) -> bytes:
        name = (*config.sources, "", *config.voice_folders)
        if name not in self._projects:
            voices = [path for folder in config.voice_folders for path in rule_files(folder)]
            named = [os.path.expanduser(self._settings.voice)] if self._settings.voice else []
            files = [*config.sources, *voices, *named]
            stamp = storage.stamp(files)
            self._projects[name] = files, stamp, digest(stamp, *map(_content, files))
        return self._projects[name][2]

    def load(self, slot: Sequence[str], key: bytes) -> Any:
        """None where there is no whole entry for the key."""
        try:
            with open(self._path(slot), "rb") as stream:
                if stream.read(_DIGEST_BYTES) != key:
                    return None
                checksum, body = stream.read(_DIGEST_BYTES), stream.read()
        except OSError:
            return None
        import pickle

        return pickle.loads(body) if checksum == digest(key, body) else None

    def save(self, slot: Sequence[str], key: bytes, value: object) -> None:
        """Nothing is kept once a setting has changed under the run, or where the cache cannot be written."""
        if any(storage.stamp(files) != stamp for files, stamp, _ in self._projects.values()):
            return
        import pickle

        body = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
        with contextlib.suppress(OSError, ProseError):
            os.makedirs(self._folder, mode=0o700, exist_ok=True)
            # The checksum tells a torn entry, so there is no need to wait for the disk.
            storage.write_atomic(self._path(slot), key + digest(key, body) + body, durable=False)

    def sweep(self) -> None:
        storage.sweep(self._folder)

    def _path(self, slot: Sequence[str]) -> str:
        return os.path.join(self._folder, digest(os.getcwd(), self._settings, *slot).hex())


def _content(path: str) -> bytes:
    try:
        with open(path, "rb") as stream:
            return stream.read() if os.path.isfile(path) else b""
    except OSError:
        return b""
