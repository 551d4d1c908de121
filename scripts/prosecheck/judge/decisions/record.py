"""What a report stores for `apply`: its items, and a fingerprint of each file that it read.

It is the report's last line, in a comment, so that the two can never part.
"""

import json
import os
from typing import NamedTuple

from prosecheck.core.errors import InputError
from prosecheck.document.source import read_source
from prosecheck.judge import files
from prosecheck.judge.decisions.items import BRACKETS, IN_DOUBT, Item, Wording
from prosecheck.judge.header import read_header
from prosecheck.judge.marks.manuscript import Manuscript, find_copy, fingerprint
from prosecheck.judge.marks.syntax import Pair

FORMAT = 1
_OPENING, _CLOSING = "<!-- prose-judge ", " -->"
_AGAIN = "Run `prose judge report` again"


class Record(NamedTuple):
    """`files` gives a name and a fingerprint by role; `text` is the fingerprint of the writer's text."""

    files: dict[str, list[str]]
    text: str
    items: list[Item]
    route: str
    reason: str


def for_a_comment(value: object) -> str:
    """As JSON that cannot close an HTML comment."""
    return json.dumps(value, separators=(",", ":")).replace("--", "-\\u002d").replace(">", "\\u003e")


def record_line(manuscript: Manuscript, items: list[Item], route: str, reason: str) -> str:
    read = {role: [manuscript.name_of(s.path), fingerprint(s.text)] for role, s in manuscript.sources.items()}
    record = Record(read, fingerprint(manuscript.clean.text), items, route, reason)
    payload = for_a_comment(record)
    return f"{_OPENING}{fingerprint(payload)[:16]} {payload}{_CLOSING}"


def latest_report(draft: str) -> tuple[str, Record]:
    folder = os.path.dirname(draft)
    for name in reversed(files.names_in(folder, files.REPORT)):
        path = os.path.join(folder, name.file)
        text = read_source(path).text
        header = read_header(text)
        parent = os.path.join(folder, header.parent)
        if header.parent and os.path.isfile(parent) and os.path.samefile(parent, draft):
            if header.format > FORMAT:
                raise InputError(path, f"was made by a newer version of prose. {_AGAIN}")
            return path, _parse(path, text)
        if not header.parent:  # It may be this draft's, and an older report gives the ids other meanings.
            raise InputError(path, f"has lost the front matter that names its draft. {_AGAIN}")
    raise InputError(draft, "has no report yet. Run `prose judge report` first")


def _parse(path: str, text: str) -> Record:
    check, _, payload = text.rpartition(_OPENING)[2].partition(_CLOSING)[0].partition(" ")
    try:
        if check != fingerprint(payload)[:16]:
            raise ValueError(check)
        record = Record(*json.loads(payload))
        items = [Item(*fields) for fields in record.items]
        items = [i._replace(wordings=i.wordings and tuple(Wording(*w) for w in i.wordings)) for i in items]
    except (ValueError, TypeError, RecursionError):
        raise InputError(path, f"has lost its last line, or that line was changed. {_AGAIN}") from None
    return record._replace(items=items)


def reopen(draft: str, named_copy: str | None = None) -> tuple[str, Record, Manuscript]:
    """The latest report on a draft, with the files that it read, provided that none has changed."""
    read_source(draft).editable()
    path, record = latest_report(draft)
    folder, report = os.path.dirname(draft), os.path.basename(path)
    paths = {role: os.path.join(folder, name) for role, (name, _) in record.files.items()}
    copy = paths.get("edits")
    unread = named_copy or (None if copy else find_copy(draft))
    if unread and not (copy and os.path.realpath(copy) == os.path.realpath(unread)):
        raise InputError(unread, f"was not read for {report}, so that report is stale. {_AGAIN}")
    manuscript = Manuscript(draft, copy, paths.get("blueprint"))
    for role, source in manuscript.sources.items():
        if fingerprint(source.text) != record.files[role][1]:
            reason = f"changed after {report} was made, so that report is stale and nothing was written"
            raise InputError(source.path, f"{reason}. {_AGAIN}")
    if fingerprint(manuscript.clean.text) != record.text:
        record = record._replace(items=_carried_over(record.items, manuscript))
    return path, record, manuscript


def _carried_over(items: list[Item], manuscript: Manuscript) -> list[Item]:
    """The items of a release that read the marks differently. Their ids and places still hold."""
    manuscript.keep_to([Pair(item.start, item.end) for item in items if item.group == BRACKETS])
    clean, doubtful = manuscript.clean, {b.start for b in manuscript.marks.brackets if b.is_in_doubt}

    def fits(wording: Wording) -> bool:
        standing = clean.text[clean.from_copy(wording.start) : clean.from_copy(wording.end)]
        return wording.fills or standing == wording.quote

    return [
        item._replace(
            rule=IN_DOUBT if item.group == BRACKETS and item.start in doubtful else item.rule,
            wordings=item.wordings if all(map(fits, item.wordings or ())) else None,
        )
        for item in items
    ]
