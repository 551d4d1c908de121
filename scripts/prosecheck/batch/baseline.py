"""The findings that a team has accepted for now, and telling new ones from them."""

import json
import os
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from prosecheck.batch.step import Checked
from prosecheck.detect.consistency.house_terms import RULE as ACROSS_FILES
from prosecheck.document.source import decode, read_source
from prosecheck.errors import InputError
from prosecheck.findings import Finding
from prosecheck.storage import write_atomic

VERSION = 1
_KEY = "prose_baseline"


class Entry(NamedTuple):
    rule: str
    quote: str
    context: str


class Baseline:
    """`files` is keyed by paths from the baseline's own folder, so that it serves from any other."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.exists = os.path.exists(path)
        self.files = _read(path) if self.exists else {}
        self._folder = os.path.realpath(os.path.dirname(path))

    def __len__(self) -> int:
        return sum(map(len, self.files.values()))

    def known(self, checked: Checked) -> dict[Finding, Entry]:
        """Each entry answers for one finding: that in its own sentence, else any with its words."""
        found, waiting = _entries(checked), Counter(self._entries_for(checked))
        known = {}
        for finding, entry in found.items():
            if waiting[entry]:
                waiting[entry] -= 1
                known[finding] = entry
        spare: dict[tuple[str, str], list[Entry]] = {}
        for entry in waiting.elements():
            spare.setdefault(entry[:2], []).append(entry)
        for finding, entry in found.items():
            if finding not in known and spare.get(entry[:2]):
                known[finding] = spare[entry[:2]].pop()
        return known

    def record(self, results: Iterable[Checked]) -> None:
        """Accept what these files hold now. The entries of other files stay."""
        self._save({self._name(checked): list(_entries(checked).values()) for checked in results})

    def prune(self, results: Iterable[Checked]) -> None:
        """Drop what has been mended, and accept nothing."""
        kept = {}
        for checked in results:
            found = _entries(checked)
            entries = [found[finding] for finding in self.known(checked)]
            terms = [entry for entry in self._entries_for(checked) if entry.rule == ACROSS_FILES]
            others = [entry for entry in entries if entry.rule != ACROSS_FILES]
            kept[self._name(checked)] = others + _still_written(terms, checked.report.path)
        self._save(kept)

    def _name(self, checked: Checked) -> str:
        return os.path.relpath(os.path.realpath(checked.report.path), self._folder).replace(os.sep, "/")

    @cached_property
    def _gone(self) -> set[str]:
        return {name for name in self.files if not os.path.lexists(os.path.join(self._folder, name))}

    def _entries_for(self, checked: Checked) -> list[Entry]:
        """A renamed file takes over from the one that has gone, if it has most of that one's findings."""
        if (name := self._name(checked)) in self.files:
            return self.files[name]
        own = set(_entries(checked).values())
        gone = (self.files[name] for name in sorted(self._gone))
        best = max(gone, key=lambda entries: len(own.intersection(entries)), default=[])
        return best if 2 * len(own.intersection(best)) > len(set(best)) else []

    def _save(self, fresh: dict[str, list[Entry]]) -> None:
        files = {name: entries for name, entries in self.files.items() if name not in self._gone} | fresh
        self.files = {name: sorted(files[name]) for name in sorted(files) if files[name]}
        self._gone = set()
        # One finding a line, so that a diff shows just what was accepted or mended.
        parts = (
            f"    {_json(name)}: [\n" + ",\n".join(f"      {_json(entry)}" for entry in entries) + "\n    ]"
            for name, entries in self.files.items()
        )
        text = f'{{\n  "{_KEY}": {VERSION},\n  "files": {{\n' + ",\n".join(parts) + "\n  }\n}\n"
        write_atomic(self.path, text.encode("utf-8", "backslashreplace"))


def _entries(checked: Checked) -> dict[Finding, Entry]:
    in_order = sorted(checked.anchors.items(), key=lambda item: item[0].start)
    return {finding: Entry(finding.rule, anchor.quote, anchor.context) for finding, anchor in in_order}


def _still_written(entries: list[Entry], path: str) -> list[Entry]:
    """A run over part of a site may not fault a spelling that the whole would, so it stays until it goes."""
    if not entries or not os.path.isfile(path):
        return entries
    text = " ".join(read_source(path).text.split())
    left = Counter({quote: text.count(quote) for quote in {entry.quote for entry in entries}})
    kept = []
    for entry in entries:
        left[entry.quote] -= 1
        kept += [entry] * (left[entry.quote] >= 0)
    return kept


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _read(path: str) -> dict[str, list[Entry]]:
    with open(path, "rb") as stream:  # A large site's baseline may pass the size limit of a document.
        text = decode(path, stream.read()).text
    if not text.strip():
        return {}
    if f'"{_KEY}"' not in text:
        raise InputError(path, "is not a prose baseline, so it is left as it is")
    try:
        stored = json.loads(text)
        if stored[_KEY] != VERSION:
            raise InputError(path, f"is a version {stored[_KEY]} baseline; upgrade prose to read it")
        files = {name: [Entry(*row) for row in rows] for name, rows in stored["files"].items()}
        if all(isinstance(part, str) for rows in files.values() for row in rows for part in row):
            return files
    except json.JSONDecodeError as error:
        cause = "has a merge conflict" if "\n<<<<<<< " in text else "is not valid JSON"
        raise InputError(
            path, f"{cause} at line {error.lineno}; mend it, or delete it to start anew"
        ) from None
    except (KeyError, TypeError, AttributeError, RecursionError):
        pass
    raise InputError(path, "is a damaged baseline; restore it, or delete it to start anew")
