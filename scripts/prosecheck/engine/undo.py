"""The copies that `prose fix` keeps in the cache folder, and taking a run back."""

import json
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from prosecheck.core.errors import InputError
from prosecheck.core.safe_text import shown_path
from prosecheck.files.atomic import write_atomic
from prosecheck.files.cache import Store, digest
from prosecheck.files.cache_folder import is_private, private_folder
from prosecheck.files.text import read_bytes

_FOLDER = "undo"


class Copy(NamedTuple):
    """The first line of a kept file, which the old bytes follow. `before` and `after` are checksums."""

    run: int
    started_in: str
    path: str
    before: str
    after: str
    is_undone: bool = False

    @property
    def kept_at(self) -> Path:
        return Path(private_folder(_FOLDER) or "", f"{digest(self.path).hex()}-{self.run}")

    def save(self, old: bytes) -> None:
        write_atomic(str(self.kept_at), json.dumps(self).encode() + b"\n" + old, disposable=True)


class Run:
    """One run of `prose fix`, which keeps a copy of each file before it replaces it."""

    def __init__(self) -> None:
        self._began = time.time_ns()
        self.has_copies = False

    def replace(self, path: str, old: bytes, new: bytes) -> bool:
        """Whether a copy could be kept."""
        here, target = os.path.realpath("."), os.path.realpath(path)
        copy, is_kept = Copy(self._began, here, target, digest(old).hex(), digest(new).hex()), False
        if private_folder(_FOLDER):
            Store(_FOLDER).sweep()
            with suppress(InputError):
                copy.save(old)
                is_kept = True
        try:
            write_atomic(path, new)
        except InputError:
            if is_kept:  # Or it would hide the run before it, which did change something.
                copy.kept_at.unlink(missing_ok=True)
            raise
        self.has_copies |= is_kept
        return is_kept


def _copies() -> Iterator[Copy]:
    folder = private_folder(_FOLDER)
    for path in Path(folder).glob("[!.]*-*") if folder else ():
        with suppress(OSError, ValueError, TypeError), path.open("rb") as stream:
            copy = Copy(*json.loads(stream.readline()))
            if is_private(os.fstat(stream.fileno())) and tuple(map(type, copy)) == (
                int,
                str,
                str,
                str,
                str,
                bool,
            ):
                yield copy


def last_run(paths: Sequence[str]) -> list[Copy]:
    """The files of the last run that changed any of these paths, or else anything from the working folder."""
    roots = [os.path.realpath(path) for path in paths or (".",)]
    near = [
        copy
        for copy in _copies()
        if any(map(Path(copy.path).is_relative_to, roots)) or (not paths and copy.started_in == roots[0])
    ]
    name = paths[0] if len(paths) == 1 else "These paths" if paths else "This folder"
    if not near:
        raise InputError(name, "has no run of prose fix to take back; a copy is kept for 30 days")
    last = max(copy.run for copy in near)
    if left := sorted(copy for copy in near if copy.run == last and not copy.is_undone):
        return left
    raise InputError(name, "has had its last run of prose fix taken back already")


def restore(copy: Copy) -> None:
    """Put the old bytes back, but never over anything that the run did not write."""
    name = shown_path(copy.path)
    old = read_bytes(str(copy.kept_at), 2**30).partition(b"\n")[2]
    if digest(old).hex() != copy.before:
        raise InputError(name, "cannot be restored, because its copy in the cache folder is damaged")
    now = digest(read_bytes(copy.path)).hex()
    if now == copy.after:
        write_atomic(copy.path, old)
    elif now != copy.before:
        raise InputError(name, "has changed since prose fix wrote it, so it is left as it is")
    with suppress(InputError):
        copy._replace(is_undone=True).save(b"")
