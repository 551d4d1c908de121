"""From a caller's text or path to a document and its settings."""

import os

from prosecheck.config import ConfigLoader, places
from prosecheck.config.globs import glob_spec
from prosecheck.config.model import Config
from prosecheck.core.errors import InputError, ProseError
from prosecheck.document import FORMATS, format_of, parse, parse_source
from prosecheck.document.model import Document
from prosecheck.document.source import read_source
from prosecheck.files.text import composed, from_text

TextOrPath = str | os.PathLike[str]
ConfigChoice = bool | str | os.PathLike[str]
NO_PATH = "-"


class _Loader(ConfigLoader):
    def matches(self, path: str, globs: list[str]) -> bool:
        """Outside a project the command counts globs from the working folder, which a call must not."""
        if places.project_level(path).root:
            return super().matches(path, globs)
        return glob_spec(tuple(globs)).match_file(composed(os.path.basename(path)))


def read(
    source: TextOrPath, format: str | None, config: ConfigChoice, name: str = NO_PATH
) -> tuple[str, Document]:
    """`name` stands in for the path of a text."""
    formats = sorted(set(FORMATS.values()))
    if format is not None and format not in formats:
        raise ProseError(f"format must be one of {', '.join(formats)}, not {format!r}")
    if isinstance(source, str):
        if format == "docx":
            raise ProseError("a Word file must be given as a pathlib.Path, not as a str")
        return name, parse(from_text(name, source), format or "markdown", name)
    if not isinstance(source, os.PathLike):
        raise TypeError(f"expected text as a str or a file as a pathlib.Path, not {type(source).__name__}")
    path = os.fspath(source)
    saved = read_source(path)
    format = format or format_of(path, settings(source, config).values["formats"])
    return path, parse_source(saved, format, path)


def settings(source: TextOrPath, choice: ConfigChoice) -> Config:
    if not isinstance(choice, bool):
        place = os.path.abspath(choice)
        if not os.path.exists(place) and not os.path.splitext(place)[1]:
            raise InputError(
                os.fspath(choice), "is missing: config takes a project's folder, or a file in it"
            )
        return _Loader().for_path(place)
    if choice and not isinstance(source, str):
        return _Loader().for_path(os.path.abspath(source))
    return ConfigLoader(use_files=False).for_path(NO_PATH)
