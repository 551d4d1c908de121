"""The findings that a team has accepted for now, and telling new ones from them."""

import json
import os
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from prosecheck.batch.step import Checked
from prosecheck.core.errors import InputError
from prosecheck.core.findings import Finding
from prosecheck.core.safe_text import counted
from prosecheck.detect.consistency.house_terms import House, subject_of
from prosecheck.document.source import decode
from prosecheck.files.atomic import write_atomic
from prosecheck.files.json_file import load_json
from prosecheck.files.paths import relative

VERSION = 1
_KEY = "prose_baseline"


class Entry(NamedTuple):
    rule: str
    quote: str
    context: str


class Baseline:
    """`files` is keyed by paths from the baseline's own folder, so that it serves from any other.

    `terms` are the spellings as the whole site had them, which a run over a few pages would settle otherwise.
    """

    def __init__(self, path: str, *, must_exist: bool = False) -> None:
        self.path = path
        self.exists = os.path.exists(path)
        if must_exist and not self.exists:
            raise InputError(path, "is missing: write it first, with just --baseline FILE")
        self.files, self.terms = _read(path) if self.exists else ({}, {})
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

    def settle(self, results: Sequence[Checked], terms: House, *, update: bool, prune: bool) -> str:
        """Write the file if that is due. Returns what the user should be told."""
        before = len(self)
        if not results or (self.exists and not (update or prune)):
            return ""
        if prune:
            self._prune(results)
            return f"Dropped {counted(before - len(self), 'finding')} from {self.path}."
        if not update and os.environ.get("CI", "").lower() not in ("", "0", "false"):
            # A job starts afresh each time, so a baseline written here would hide every finding for good.
            return (
                f"warning: there is no {self.path}, so every finding counts. "
                "In CI, only --update-baseline writes one: run that where you can commit the file."
            )
        self._record(results, terms)
        if update:
            return f"Updated {self.path} with today's findings in {counted(len(results), 'file')}."
        found = sum(len(checked.report.findings) for checked in results)
        return (
            f"There was no {self.path}, so prose wrote it, with {counted(found, 'finding')}. "
            "Commit it: from now on, the same command reports only new findings."
        )

    def _record(self, results: Iterable[Checked], terms: House) -> None:
        """Accept what these files hold now. The entries of other files stay."""
        self.terms = terms
        self._save({self._name(one.report.path): list(_entries(one).values()) for one in results})

    def _prune(self, results: Iterable[Checked]) -> None:
        """Drop what has been mended, and accept nothing."""
        kept = {}
        for checked in results:
            found = _entries(checked)
            kept[self._name(checked.report.path)] = [found[finding] for finding in self.known(checked)]
        self._save(kept)

    def terms_for(self, paths: Iterable[str], *, update: bool) -> House:
        """An update that covers every file settles the spellings anew."""
        return {} if update and self.files.keys() - self._gone <= set(map(self._name, paths)) else self.terms

    def _name(self, path: str) -> str:
        return relative(os.path.realpath(path), self._folder)

    @cached_property
    def _gone(self) -> set[str]:
        return {name for name in self.files if not os.path.lexists(os.path.join(self._folder, name))}

    def _entries_for(self, checked: Checked) -> list[Entry]:
        """A renamed file takes over from the one that has gone, if it has most of that one's findings."""
        if (name := self._name(checked.report.path)) in self.files:
            return self.files[name]
        own = set(_entries(checked).values())
        gone = (self.files[name] for name in sorted(self._gone))
        best = max(gone, key=lambda entries: len(own.intersection(entries)), default=[])
        return best if 2 * len(own.intersection(best)) > len(set(best)) else []

    def _save(self, fresh: dict[str, list[Entry]]) -> None:
        files = {name: entries for name, entries in self.files.items() if name not in self._gone} | fresh
        self.files = {name: sorted(files[name]) for name in sorted(files) if files[name]}
        self._gone = set()
        parts = ",".join(f"\n    {_json(name)}: {_rows(rows, '    ')}" for name, rows in self.files.items())
        terms = _rows(sorted(self.terms.values()), "  ")
        text = f'{{\n  "{_KEY}": {VERSION},\n  "files": {{{parts}\n  }},\n  "terms": {terms}\n}}\n'
        write_atomic(self.path, text.encode("utf-8", "backslashreplace"))


def _entries(checked: Checked) -> dict[Finding, Entry]:
    in_order = sorted(checked.anchors.items(), key=lambda item: item[0].start)
    return {finding: Entry(finding.rule, anchor.quote, anchor.context) for finding, anchor in in_order}


def _rows(rows: Iterable[object], indent: str) -> str:
    """One a line, so that a diff shows just what was accepted or mended."""
    return "[" + ",".join(f"\n{indent}  {_json(row)}" for row in rows) + f"\n{indent}]"


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _read(path: str) -> tuple[dict[str, list[Entry]], House]:
    with open(path, "rb") as stream:  # A large site's baseline may pass the size limit of a document.
        text = decode(path, stream.read()).text
    if not text.strip():
        return {}, {}
    if f'"{_KEY}"' not in text:
        raise InputError(path, "is not a prose baseline, so it is left as it is")
    try:
        stored = load_json(text)
        if stored[_KEY] > VERSION:
            raise InputError(path, f"is a version {stored[_KEY]} baseline; upgrade prose to read it")
        files = {name: [Entry(*row) for row in rows] for name, rows in stored["files"].items()}
        terms = {subject_of(forms[0]): tuple(forms) for forms in stored["terms"]}
        rows = chain(terms.values(), *files.values())
        if all(isinstance(part, str) for row in rows for part in row):
            return files, terms
    except json.JSONDecodeError as error:
        cause = "has a merge conflict" if "\n<<<<<<< " in text else "is not valid JSON"
        raise InputError(
            path, f"{cause} at line {error.lineno}; mend it, or delete it to start anew"
        ) from None
    except (LookupError, TypeError, AttributeError, RecursionError):
        pass
    raise InputError(path, "is a damaged baseline; restore it, or delete it to start anew")
