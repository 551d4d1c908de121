"""An open buffer: where it lives, what format it has, and whether its settings have changed."""

import os
from typing import Any, NamedTuple
from urllib.parse import unquote_to_bytes, urlsplit

from prosecheck.catalog import rule_files
from prosecheck.config import ConfigLoader, places
from prosecheck.document import COMMIT_MESSAGE, FORMATS, format_of, is_document
from prosecheck.document.source import is_docx
from prosecheck.files import cache

_LANGUAGES = {
    **{name: name for name in FORMATS.values()},
    **dict.fromkeys(("gitcommit", "git-commit"), COMMIT_MESSAGE),
    **dict.fromkeys(("quarto", "rmd"), "markdown"),
    "tex": "latex",
    "plaintext": "text",
    "restructuredtext": "rst",
}
_SETTINGS = ("config.yaml", "stoplist.txt", "wordlist.txt", "voice.yaml", places.DISMISSALS_FILE)


class Buffer(NamedTuple):
    """`place` is the file, or for a buffer without one the workspace; None where there is neither."""

    uri: str
    place: str | None
    format: str | None  # None for what is not prose.
    text: str
    version: int

    @property
    def file(self) -> str | None:
        """The file under whose name a decision can be kept."""
        return None if self.format == COMMIT_MESSAGE else path_of(self.uri)


def opened(uri: str, language: str, text: str, version: int, workspace: str | None) -> Buffer:
    path = path_of(uri)
    name = path or uri.partition("?")[0]
    if os.path.basename(name) == "COMMIT_EDITMSG":
        format: str | None = COMMIT_MESSAGE
    elif is_docx(name) or (path and _is_a_list_of_ours(path)):
        format = None
    elif name.endswith(".ipynb") and language == "markdown":  # An editor may show a notebook as that.
        format = language
    elif path and (loader := ConfigLoader()).is_document(path):
        format = loader.format_of(path)
    else:
        format = format_of(name) if is_document(name) else _LANGUAGES.get(language)
    return Buffer(uri, path or workspace, format, text, version)


def path_of(uri: str) -> str | None:
    """None for any address but a local file's."""
    try:
        parts = urlsplit(uri)
        path = os.fsdecode(unquote_to_bytes(parts.path))
    except ValueError:
        return None
    if parts.scheme != "file" or not path.strip("/") or "\0" in path:
        return None
    is_remote = parts.netloc not in ("", "localhost")
    if os.name == "nt":
        return os.path.normpath(f"//{parts.netloc}{path}" if is_remote else path.removeprefix("/"))
    return None if is_remote else path


def _is_a_list_of_ours(path: str) -> bool:
    """Each line of a stoplist would be a finding."""
    return os.path.basename(path) in _SETTINGS


def settings_stamp(place: str | None) -> tuple[Any, ...]:
    """Changes when a file that shapes the check there changes, comes or goes."""
    levels = [places.global_level(), *([places.project_level(place)] if place else [])]
    files = [path for level in levels for name in _SETTINGS for path in level.candidates(name)]
    folders = [path for level in levels for name in ("rules", "voices") for path in level.candidates(name)]
    return cache.stamp([*files, *(path for folder in folders for path in rule_files(folder))])
