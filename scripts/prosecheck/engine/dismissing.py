"""From a writer's description of findings, such as a line and a rule, to their dismissals."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from prosecheck.config.dismissals import Dismissal, Dismissals
from prosecheck.config.model import Config
from prosecheck.core.errors import InputError, did_you_mean
from prosecheck.core.findings import Finding
from prosecheck.core.safe_text import one_line
from prosecheck.detect.scan import Scan
from prosecheck.document import format_of, parse_source
from prosecheck.document.anchors import checksum
from prosecheck.document.model import Document, Span
from prosecheck.document.source import read_source
from prosecheck.engine.claims import find_quote, nearest
from prosecheck.engine.decisions import described, word_to_allow
from prosecheck.engine.pipeline import examine
from prosecheck.grade.dismissed import dismissal_for

_STOPLIST = "a stoplist hit cannot be dismissed. Reword it, or take the entry off the stoplist"


class Wanted(NamedTuple):
    """What is left empty matches anything."""

    line: int | None = None
    column: int | None = None
    rule: str = ""
    quote: str = ""
    reason: str = ""
    takes_all: bool = False


class Listed(NamedTuple):
    """`lines` are where its sentence starts and ends. `state` is `active`, `lapsed` or `no-file`."""

    entry: Dismissal
    lines: tuple[int, int] | None
    state: str


class Picker:
    def __init__(self, path: str, document: Document, config: Config) -> None:
        self._path, self._document, self._config = path, document, config
        # As if nothing were dismissed, so that to say it twice is no error.
        self._findings = examine(Scan(document, config._replace(dismissals=()))).findings

    def dismissals(self, wanted: Wanted) -> list[Dismissal]:
        rules, found = self._config.catalog.rules, self._matching(wanted)
        places = [(f.rule, f.start, f.end) for f in found]
        if not found and wanted.rule and wanted.quote:  # Such as a model's, or one that takes other files.
            places = [(wanted.rule, *place) for place in self._quoted(wanted)[:1]]
        if not places:
            raise InputError(self._path, "has no such finding; prose check --all lists those that it has")
        entries = [dismissal_for(rules[rule], self._document, start, end) for rule, start, end in places]
        distinct = list(dict.fromkeys(filter(None, entries)))
        if not distinct:
            raise InputError(self._path, _STOPLIST)
        if len(set(entries)) > 1 and not wanted.takes_all:
            raise self._too_many(found)
        return [entry._replace(reason=one_line(wanted.reason)) for entry in distinct]

    def words(self, wanted: Wanted) -> list[str]:
        found = self._matching(wanted)
        words = list(dict.fromkeys(filter(None, (word_to_allow(f, self._config) for f in found))))
        if not words:
            raise InputError(self._path, "has no such finding on a word that the wordlist can allow")
        if len(words) > 1 and not wanted.takes_all:
            raise self._too_many(found)
        return words

    def _matching(self, wanted: Wanted) -> list[Finding]:
        rules = self._config.catalog.rules
        if wanted.rule and wanted.rule not in rules:
            raise InputError(self._path, f"unknown rule {wanted.rule}{did_you_mean(wanted.rule, rules)}")
        found = [f for f in self._findings if wanted.rule in ("", f.rule)]
        found = [f for f in found if wanted.column in (None, f.column)]
        if not wanted.quote:
            return [f for f in found if wanted.line in (None, f.line)]
        places, line_of = self._quoted(wanted), self._document.lines.line_of
        if wanted.line and places:  # As in a model's findings, the line only tells equal quotes apart.
            places = [place for place in places if line_of(place.start) == line_of(places[0].start)]
        found = [f for f in found if any(f.start < end and start < f.end for start, end in places)]
        return [f for f in found if f.quote == wanted.quote] or found

    def _quoted(self, wanted: Wanted) -> list[Span]:
        own = [Span(f.start, f.end) for f in self._findings if f.quote == wanted.quote]
        return nearest(self._document, own + find_quote(self._document, wanted.quote), wanted.line)

    def _too_many(self, found: list[Finding]) -> InputError:
        lines = [f"\n  {f.line}:{f.column} {described(f.rule, f.quote)}" for f in found[:20]]
        advice = "Narrow it with FILE:LINE:COLUMN or --rule, or give --all"
        return InputError(self._path, f"has several such findings. {advice}:{''.join(lines)}")


def listed(store: Dismissals, path: str) -> list[Listed]:
    """The dismissals of a file, with those that it has taken over; or of every file under a folder."""
    name = store.name_of(path)
    if not os.path.isdir(path):
        placed = _placed(store.bearing_on(path), path)
        return [item for item in placed if item.entry.file == name or item.state == "active"]
    by_file: dict[str, list[Dismissal]] = {}
    for entry in store.all():
        if name == "." or entry.file.startswith(name + "/"):
            by_file.setdefault(os.path.join(store.root, entry.file), []).append(entry)
    return [item for file in sorted(by_file) for item in _placed(by_file[file], file)]


def _placed(entries: Sequence[Dismissal], path: str) -> list[Listed]:
    if not os.path.isfile(path):
        return [Listed(entry, None, "no-file") for entry in entries]
    document = parse_source(read_source(path), format_of(path), path)
    spans = {checksum(s.text): s.locate() for block in reversed(document.blocks) for s in block.sentences}
    found, line_of = [], document.lines.line_of
    for entry in entries:
        span = spans.get(entry.sentence)
        lines = (line_of(span.start), line_of(span.end - 1)) if span else None
        found.append(Listed(entry, lines, "active" if span or not entry.sentence else "lapsed"))
    return sorted(found, key=lambda item: item.lines or (0, 0))


def to_take_back(store: Dismissals, path: str, wanted: Wanted) -> list[Dismissal]:
    found = [
        entry
        for entry, lines, _ in listed(store, path)
        if wanted.rule in ("", entry.rule)
        and (entry.quote.startswith(wanted.quote[:60]))
        and (wanted.line is None or (lines and lines[0] <= wanted.line <= lines[1]))
    ]
    if not found:
        raise InputError(path, "has no such dismissal; --list shows those that it has")
    if len({entry[:3] for entry in found}) > 1 and not wanted.takes_all:
        advice = "Narrow it with FILE:LINE, --rule or --quote, or give --all"
        raise InputError(path, f"has {len(found):,} such dismissals. {advice}")
    return found
