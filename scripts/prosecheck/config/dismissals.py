"""The file of findings that a writer has turned down, and which of them bear on a document.

It has one JSON object a line, in order, so that two branches seldom touch the same place.
"""

import os
import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from prosecheck.config import places
from prosecheck.core.errors import ConfigError, InputError
from prosecheck.core.safe_text import printable_json
from prosecheck.files.json_file import load_json
from prosecheck.files.lines_file import editing_lines
from prosecheck.files.paths import relative
from prosecheck.files.text import composed, decode_text, read_bytes

NO_FILE = "-"
# Both sides of a conflict are some writer's decisions, so both count.
_NO_ENTRY = re.compile(r"\s*$|[<=>|]{7}")
_EDIT_COPY = re.compile(r"-human-edits(?=\.\w+$)", re.IGNORECASE)
_DRAFT = re.compile(r"(final-)?draft(-[0-9]+)?\.\w+", re.IGNORECASE)


class Dismissal(NamedTuple):
    """`sentence` is a checksum. It is empty, as `quote` is, for a finding about the whole text."""

    rule: str
    quote: str
    sentence: str
    file: str = NO_FILE  # From the project's root.
    reason: str = ""

    @property
    def key(self) -> tuple[str, str, str, str]:
        return self.file, self.rule, self.quote, self.sentence


class Dismissals:
    """Those of the project that `place`, a file or a folder, belongs to."""

    def __init__(self, place: str) -> None:
        self.root = places.project_root(place)
        self.path = os.path.join(self.root, places.PROJECT_FOLDER, places.DISMISSALS_FILE)
        self._by_file: dict[str, list[Dismissal]] = {}
        for entry in self._parse(self._lines()):
            self._by_file.setdefault(entry.file, []).append(entry)
        self._lost = {name for name in self._by_file if not os.path.lexists(os.path.join(self.root, name))}

    def all(self) -> list[Dismissal]:
        return [entry for entries in self._by_file.values() for entry in entries]

    def name_of(self, path: str) -> str:
        """A writer's edit copy goes by the name of its draft."""
        if path == NO_FILE:
            return path
        name = relative(path, self.root)
        return _EDIT_COPY.sub("", composed(name))

    def bearing_on(self, path: str) -> tuple[Dismissal, ...]:
        """A file's own, and those of the files that its text may have come from.

        The Judge's rounds move a text through the drafts of one folder. Where a file has been renamed,
        or the text has no file, the sentence alone decides.
        """
        name = self.name_of(path)
        folder, _, base = name.rpartition("/")
        is_draft, found = _DRAFT.fullmatch(base), []
        for other, entries in self._by_file.items():
            if other == name or (is_draft and other != NO_FILE and other.rpartition("/")[0] == folder):
                found += entries
            elif name == NO_FILE or other in self._lost:
                found += (entry for entry in entries if entry.sentence)
        return tuple(found)

    def add(self, path: str, entries: Iterable[Dismissal]) -> list[Dismissal]:
        """Returns them as stored, under the name of `path`."""
        added = [entry._replace(file=self.name_of(path)) for entry in entries]
        self._change(added, ())
        return added

    def remove(self, entries: Iterable[Dismissal]) -> None:
        self._change((), {entry.key for entry in entries})

    def _change(self, added: Collection[Dismissal], removed: Collection[object]) -> None:
        if not (added or removed):
            return
        with editing_lines(self.path) as lines:
            # A line is kept as written, since a later release may have added to it.
            kept = {entry.key: line for entry, line in self._parse(lines).items() if entry.key not in removed}
            kept |= {entry.key: _line(entry) for entry in added if entry.reason or entry.key not in kept}
            lines[:] = [kept[key] for key in sorted(kept)]

    def _lines(self) -> list[str]:
        if not os.path.lexists(self.path):
            return []
        try:
            return re.split(r"\r\n?|\n", decode_text(self.path, read_bytes(self.path)).text)
        except InputError as error:
            raise ConfigError(self.path, None, error.reason) from None

    def _parse(self, lines: list[str]) -> dict[Dismissal, str]:
        entries = {}
        for number, line in enumerate(lines, 1):
            if not _NO_ENTRY.match(line):
                try:
                    entries[dismissal_of(load_json(line))] = line
                except (ValueError, RecursionError):
                    reason = "is not a dismissal as prose writes one; mend the line, or delete it"
                    raise ConfigError(self.path, number, reason) from None
        return entries


def dismissal_of(value: object) -> Dismissal:
    """Raises ValueError for anything but the JSON of one."""
    given = Dismissal._field_defaults | value if isinstance(value, dict) else {}
    if not all(isinstance(given.get(name), str) for name in Dismissal._fields) or "\0" in given["file"]:
        raise ValueError("expected a rule, a quote and a sentence")
    return Dismissal(*(given[name] for name in Dismissal._fields))


def _line(entry: Dismissal) -> str:
    fields = {"file": entry.file} | entry._asdict()
    return printable_json({name: value for name, value in fields.items() if value or name != "reason"})
