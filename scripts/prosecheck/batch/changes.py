"""The lines of a file that differ from a commit's, and the findings that touch them."""

import hashlib
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from prosecheck.batch.git import Snapshot
from prosecheck.batch.step import Task
from prosecheck.catalog.rule import Rule
from prosecheck.config import ConfigLoader
from prosecheck.config.discovery import repository_root
from prosecheck.core.errors import InputError, ProseError
from prosecheck.core.findings import Finding
from prosecheck.document.source import decode

_ALIKE = 0.5  # The share of lines that a renamed file keeps, as git has it.


class Changed(NamedTuple):
    lines: frozenset[int]
    is_mostly_new: bool = False

    def touches(self, finding: Finding, rule: Rule) -> bool:
        """A figure for the whole document is not the fault of whoever mends the line that it quotes."""
        if rule.measure and rule.id != "long-paragraph":
            return self.is_mostly_new
        return not self.lines.isdisjoint(range(finding.line, finding.end_line + 1))


class Changes:
    def __init__(self, ref: str) -> None:
        if not ref or ref.startswith("-") or ".." in ref:
            raise ProseError(f"--changed takes one branch, tag or commit, such as origin/main, not {ref!r}")
        self._ref = ref
        self._snapshots: dict[str, Snapshot] = {}
        self._gone: dict[str, list[list[str]]] = {}

    @property
    def warnings(self) -> list[str]:
        return [snapshot.warning for snapshot in self._snapshots.values() if snapshot.warning]

    def in_file(self, task: Task) -> Changed:
        path, source = os.path.realpath(task.path), task.read()
        snapshot, lines = self._snapshot(task.path), _lines(source.text)
        if not (blob := snapshot.blobs.get(path)):
            return _compare(self._before_renaming(snapshot, lines), lines)
        if source.layout is None and blob == _object_name(source.encode(source.text), blob):
            return Changed(frozenset())
        return _compare(_stored_lines(snapshot, path, blob), lines)

    def _snapshot(self, path: str) -> Snapshot:
        root = repository_root(os.path.dirname(os.path.realpath(path)))
        if root is None:
            raise ProseError(f"--changed needs a git repository, and {path} is not in one")
        return self._of_repository(root)

    def _of_repository(self, root: str) -> Snapshot:
        if root not in self._snapshots:
            outer = repository_root(os.path.dirname(root))
            is_working_here = Path(os.path.realpath(".")).is_relative_to(root)
            if is_working_here or not outer or not os.path.exists(os.path.join(outer, ".gitmodules")):
                self._snapshots[root] = Snapshot(root, self._ref)
            else:
                self._snapshots[root] = self._of_submodule(root, self._of_repository(outer))
        return self._snapshots[root]

    def _of_submodule(self, root: str, outer: Snapshot) -> Snapshot:
        """The ref is a name in the outer repository, which knows the commit that the submodule was at."""
        with suppress(ProseError):
            return Snapshot(root, outer.submodules.get(root, self._ref))
        snapshot = Snapshot(root, "HEAD")
        snapshot.warning = (
            f"{root} has no commit that matches {self._ref}, so only uncommitted lines count there"
        )
        return snapshot

    def _before_renaming(self, snapshot: Snapshot, lines: list[str]) -> list[str]:
        """The most similar of the documents that have gone; no lines, where the file is new."""
        if snapshot.root not in self._gone:
            loader = ConfigLoader()
            self._gone[snapshot.root] = [
                _stored_lines(snapshot, path, blob)
                for path, blob in snapshot.blobs.items()
                if not os.path.lexists(path) and loader.is_document(path)
            ]
        own = set(lines) - {""}
        best = max(self._gone[snapshot.root], key=lambda old: len(own.intersection(old)), default=[])
        return best if len(own.intersection(best)) >= _ALIKE * len(own) else []


def _object_name(data: bytes, like: str) -> str:
    """Git's name for these bytes, which spares asking it for each file that is as it was."""
    stored = b"blob %d\0%b" % (len(data), data)
    return hashlib.new("sha1" if len(like) == 40 else "sha256", stored, usedforsecurity=False).hexdigest()


def _stored_lines(snapshot: Snapshot, path: str, blob: str) -> list[str]:
    try:
        return _lines(decode(path, snapshot.read(blob)).text)
    except InputError:
        return []


def _lines(text: str) -> list[str]:
    return [line.rstrip() for line in re.split(r"\r\n?|\n", text)]


def _compare(before: list[str], after: list[str]) -> Changed:
    changed = frozenset(_changed_lines(before, after))
    written = [number for number, line in enumerate(after, 1) if line]
    return Changed(changed, len(changed.intersection(written)) > _ALIKE * len(written))


def _changed_lines(before: list[str], after: list[str]) -> Iterator[int]:
    """Blank lines are left out of the matching, where they would pair at random and slow it."""
    numbers = [number for number, line in enumerate(after, 1) if line]
    old, new = list(filter(None, before)), list(filter(None, after))
    for kind, _, _, start, end in SequenceMatcher(None, old, new, len(new) > 2000).get_opcodes():
        if kind != "equal":
            yield from numbers[start:end]
