"""A rewrite in progress: a draft in a scratch folder, which reaches the writer only as a new file."""

import itertools
import json
import os
import re
from typing import NamedTuple

from prosecheck.document.source import Source, line_end_of, read_source
from prosecheck.errors import InputError
from prosecheck.storage import write_atomic

ROUNDS = 3
_RECORD, _VERSION = "rewrite.json", 1


class Rewrite(NamedTuple):
    folder: str
    original: str
    voice: str | None
    rounds: int = 0

    @property
    def draft(self) -> str:
        return os.path.join(self.folder, "draft" + os.path.splitext(self.original)[1])

    @property
    def shown(self) -> str:
        """The original's path as a patch names it."""
        return self.original.removeprefix(os.path.join(os.getcwd(), ""))

    def record(self) -> None:
        entry = {"version": _VERSION, "original": self.original, "voice": self.voice, "rounds": self.rounds}
        write_atomic(os.path.join(self.folder, _RECORD), json.dumps(entry).encode())


def begin(folder: str, original: Source, voice: str | None) -> Rewrite:
    """The draft is UTF-8 with LF, which is all that a model's tools edit safely."""
    if os.path.lexists(os.path.join(folder, _RECORD)):
        raise InputError(folder, "holds a rewrite already; each text needs a new scratch folder")
    rewrite = Rewrite(folder, os.path.abspath(original.path), voice)
    write_atomic(rewrite.draft, _with_line_ends(original.text, "\n").encode(), replace=False)
    rewrite.record()
    return rewrite


def resume(folder: str) -> Rewrite:
    path = os.path.join(folder, _RECORD)
    if not os.path.exists(path):
        raise InputError(folder, "holds no rewrite; run `start` first")
    try:
        entry = json.loads(read_source(path).text)
    except (ValueError, RecursionError):
        entry = None
    match entry:
        case {"version": 1, "original": str(original), "voice": str() | None as voice, "rounds": int(rounds)}:
            return Rewrite(folder, original, voice, rounds)
    raise InputError(path, "is damaged; start again in a new scratch folder")


def like_original(text: str, original: Source) -> str:
    """With the original's line ends, so that a diff shows only the words that changed."""
    closing = "\n" * original.text.endswith(("\n", "\r"))
    text = text if text.endswith(("\n", "\r")) else text + closing
    return _with_line_ends(text, line_end_of(original.text))


def save_copy(text: str, original: Source) -> str:
    """Under the first free name beside the original, in its encoding if that can hold the text."""
    try:
        data = original.encode(text)
    except InputError:
        data = text.encode()
    stem, extension = os.path.splitext(original.path)
    stem = re.sub(r"\.rewrite(?:-\d+)?$", "", stem)
    marks = itertools.chain(["rewrite"], (f"rewrite-{number}" for number in itertools.count(2)))
    names = (f"{stem}.{mark}{extension or '.txt'}" for mark in marks)
    path = next(name for name in names if not os.path.lexists(name))
    write_atomic(path, data, replace=False)
    return path


def _with_line_ends(text: str, ending: str) -> str:
    return re.sub(r"\r\n?|\n", ending, text)
