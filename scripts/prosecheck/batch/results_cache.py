"""Results kept from earlier runs. An entry is used only if all that it was made from is the same.

That is the file's bytes, its settings, every file that those were read from, and the engine's own files.
"""

import os
import pickle
from collections.abc import Iterable, Sequence
from typing import Any

from prosecheck.batch.step import Checked, Settings, Task
from prosecheck.catalog import rule_files
from prosecheck.config import ConfigLoader
from prosecheck.config.model import Config
from prosecheck.core.errors import ProseError
from prosecheck.document import COMMIT_MESSAGE
from prosecheck.files import cache
from prosecheck.files.cache import digest

_PACKAGE = os.path.dirname(os.path.dirname(__file__))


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
        self._store = cache.Store("results")
        self._loader: ConfigLoader = settings.loader()
        self._run = digest(os.getcwd(), settings, cache.stamp(_engine_files()))
        self._projects: dict[tuple[str, ...], tuple[list[str], tuple[Any, ...], bytes]] = {}

    def key_of(self, task: Task) -> bytes | None:
        """None for a task whose result is not kept. Git's settings, which shape a message, are in no key.

        Its `source` must have been read.
        """
        if task.source is None or task.claims is not None or task.format == COMMIT_MESSAGE:
            return None
        try:
            config = self._loader.for_path(task.path)
        except ProseError:
            return None
        own = (task.path, task.format, config.values, config.rule_settings, config.dismissals)
        return digest(self._run, self._project(config), own, task.source.text, task.source.layout)

    def _project(self, config: Config) -> bytes:
        name = (*config.sources, "", *config.voice_folders)
        if name not in self._projects:
            voices = [path for folder in config.voice_folders for path in rule_files(folder)]
            named = [os.path.expanduser(self._settings.voice)] if self._settings.voice else []
            files = [*config.sources, *voices, *named]
            stamp = cache.stamp(files)
            self._projects[name] = files, stamp, digest(stamp, *map(_content, files))
        return self._projects[name][2]

    def load(self, slot: Sequence[str], key: bytes) -> Any:
        """None where there is no whole entry for the key."""
        body = self._store.load((os.getcwd(), self._settings, slot), key)
        value = body and pickle.loads(body)
        return value if _still_holds(value) else None

    def save(self, slot: Sequence[str], key: bytes, value: object) -> None:
        """Nothing is kept once a setting has changed under the run."""
        if all(cache.stamp(files) == stamp for files, stamp, _ in self._projects.values()):
            self._store.save((os.getcwd(), self._settings, slot), key, pickle.dumps(value))

    def sweep(self) -> None:
        self._store.sweep()


def _still_holds(value: object) -> bool:
    """Whether the other files that a result rests on, such as those that it links to, say what they did."""
    if isinstance(value, Checked):
        return all(question(*arguments) == answer for (question, arguments), answer in value.answers.items())
    return not isinstance(value, list | tuple) or all(map(_still_holds, value))


def _content(path: str) -> bytes:
    try:
        with open(path, "rb") as stream:
            return stream.read() if os.path.isfile(path) else b""
    except OSError:
        return b""
