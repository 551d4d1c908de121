"""From the paths on a command line to documents, each with its configuration."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from prosecheck.cli import console
from prosecheck.config import ConfigLoader
from prosecheck.config.discovery import documents_under
from prosecheck.config.model import Config
from prosecheck.core.errors import ConfigError, InputError
from prosecheck.core.limits import MAX_BYTES, TOO_LARGE
from prosecheck.core.safe_text import shown_path
from prosecheck.document import parse_source
from prosecheck.document.model import Document
from prosecheck.document.source import Source, decode, read_source

NO_CONFIGURATION = (
    "No configuration found, so the built-in defaults are in use. "
    "/prose:init creates one for this project, and /prose:init --global one for all (in a shell: prose init)."
)


class Input(NamedTuple):
    source: Source
    document: Document
    config: Config


def read(path: str) -> Source:
    """A file, or standard input for "-"."""
    if path != "-":
        return read_source(path)
    data = sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
    if len(data) > MAX_BYTES:
        raise InputError(path, TOO_LARGE)
    return decode(path, data)


class Inputs:
    """A file that cannot be used is named on standard error and kept in `errors`; the others go on."""

    def __init__(
        self,
        paths: Sequence[str],
        *,
        no_config: bool = False,
        rule_folders: tuple[str, ...] = (),
        genre: str | None = None,
    ) -> None:
        self.errors: list[InputError] = []
        self.loader = ConfigLoader(use_files=not no_config, rule_folders=rule_folders, genre=genre)
        self._said: set[str] = {NO_CONFIGURATION} if no_config else set()
        self.paths = self._expand(paths)

    def __iter__(self) -> Iterator[Input]:
        for path in self.paths:
            with self.guarding(path):
                source = read(path)
                yield Input(
                    source, parse_source(source, self.loader.format_of(path), path), self.config_for(path)
                )

    @contextmanager
    def guarding(self, path: str) -> Iterator[None]:
        """A fault in one file, or in the settings of its project, stops that file only."""
        try:
            yield
        except InputError as error:
            self.fail(error)
        except ConfigError as error:
            self.errors.append(InputError(path, f"was not checked: {error}"))
            self.say_once(f"error: {error}")

    def config_for(self, path: str) -> Config:
        config = self.loader.for_path(path)
        for warning in config.warnings:
            self.say_once(f"warning: {warning}")
        return config

    def mention_defaults(self, config: Config) -> None:
        if not config.is_configured:
            self.say_once(NO_CONFIGURATION)

    def fail(self, error: InputError) -> None:
        self.errors.append(error)
        console.complain(str(error).replace("\n", "\\n"))  # A file's name must not start a line of a CI log.

    def skips(self, path: str) -> bool:
        if is_excluded := self.loader.matches(path, self.config_for(path).values["exclude"]):
            console.tell(f"{shown_path(path)}: skipped, because the configuration excludes it")
        return is_excluded

    def say_once(self, message: str) -> None:
        if message not in self._said:
            self._said.add(message)
            console.tell(message)

    def _expand(self, paths: Sequence[str]) -> list[str]:
        found: dict[str, str] = {}
        for path in paths:
            with self.guarding(path):
                for file in self._documents(path):
                    found.setdefault(os.path.realpath(file), file)
        return list(found.values())

    def _documents(self, path: str) -> list[str]:
        if path != "-" and os.path.isdir(path):
            if inside := list(documents_under(path, self.loader, self.fail)):
                return inside
            raise InputError(path, "holds no document to check, or only ignored and excluded ones")
        return [] if os.path.exists(path) and self.skips(path) else [path]
