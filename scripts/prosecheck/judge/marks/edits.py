"""The list of what the writer changed in place. It informs the report, and changes no text."""

import re
from collections import defaultdict
from typing import NamedTuple

from prosecheck.core.findings import Edit
from prosecheck.document.readers.masking import level_white_space
from prosecheck.engine.fixes import apply_edits
from prosecheck.files.text import composed
from prosecheck.judge.header import body_start
from prosecheck.judge.marks.added import Marks
from prosecheck.judge.marks.diff import Gap, align, gaps
from prosecheck.judge.marks.syntax import BLANK_LINE

CUT, CHANGED, ADDED, DELETED, MOVED = "cut", "changed", "added", "deleted", "moved"
_GONE = "\0"  # No text file holds it, so it can stand for a mark.
_BREAK = "\n"
# Quote signs at the start of a line count as white space, since re-wrapping moves them.
_TOKEN = re.compile(r"(?P<space>(?:\n[ \t>]*|[\s\0])++)|[\w\u0300-\u036f]+|.")


class Change(NamedTuple):
    """`start` is a place in the edit copy."""

    kind: str
    start: int
    before: str
    after: str


class _Tokens:
    def __init__(self, text: str) -> None:
        self.source = text
        self.texts: list[str] = []
        self.spans: list[tuple[int, int]] = []
        for match in _TOKEN.finditer(level_white_space(text), body_start(text)):
            token = match[0]
            if match.lastgroup:
                if not self.texts or match.end() == len(text) or not BLANK_LINE.search(token):
                    continue
                token = _BREAK
            self.texts.append(composed(token))
            self.spans.append(match.span())

    def quote(self, start: int, end: int) -> str:
        if start == end:
            return ""
        return self.source[self.spans[start][0] : self.spans[end - 1][1]].replace(_GONE, "").strip() or "¶"


def list_changes(draft: str, copy: str, marks: Marks) -> list[Change]:
    cuts = [Change(CUT, start, copy[start + 2 : end - 2], "") for start, end in marks.cuts]
    if draft == copy:
        return cuts
    signs = [(place, place + 2) for start, end in marks.cuts for place in (start, end - 2)]
    signs += [part for bracket in marks.brackets for part in bracket.removed]
    old = _Tokens(draft)
    new = _Tokens(
        apply_edits(copy, [Edit(start, end, _GONE * (end - start)) for start, end in sorted(signs)])
    )
    changes = []
    for gap in _readable(list(gaps(align(old.texts, new.texts), len(old.texts))), old.texts, new.texts):
        before, after = old.quote(gap.old_start, gap.old_end), new.quote(gap.new_start, gap.new_end)
        if before.split() != after.split():  # Equal where a cut only splits a word.
            kind = CHANGED if before and after else ADDED if after else DELETED
            first = gap.new_start + (
                new.texts[gap.new_start : gap.new_start + 1] == [_BREAK] and after != "¶"
            )
            start = new.spans[first][0] if first < len(new.spans) else len(copy.rstrip())
            changes.append(Change(kind, start, before, after))
    return sorted(cuts + _with_moves(changes), key=lambda change: change.start)


def _readable(found: list[Gap], old: list[str], new: list[str]) -> list[Gap]:
    """One gap for a rewritten phrase, and whole sentences where the diff had a choice."""
    joined: list[Gap] = []
    for index, gap in enumerate(found):
        behind = gap.new_start - (joined[-1].new_end if joined else 0)
        if joined and behind <= 2 and {_BREAK, "."}.isdisjoint(new[gap.new_start - behind : gap.new_start]):
            joined[-1] = joined[-1]._replace(old_end=gap.old_end, new_end=gap.new_end)
            continue
        ahead = (found[index + 1].new_start if index + 1 < len(found) else len(new)) - gap.new_end
        shift = 0
        if gap.old_start == gap.old_end:
            shift = _slide(new, gap.new_start, gap.new_end, behind, ahead)
        elif gap.new_start == gap.new_end:
            shift = _slide(old, gap.old_start, gap.old_end, behind, ahead)
        joined.append(Gap(*(at + shift for at in gap)))
    return joined


def _slide(tokens: list[str], start: int, end: int, behind: int, ahead: int) -> int:
    """How far an added or deleted run can shift, and still be the same edit, to start a sentence."""
    back = forth = 0
    while back < min(behind, 40) and tokens[start - back - 1] == tokens[end - back - 1]:
        back += 1
    while forth < min(ahead, 40) and tokens[start + forth] == tokens[end + forth]:
        forth += 1
    shifts = sorted(range(-back, forth + 1), key=abs)
    return next((n for n in shifts if start + n == 0 or tokens[start + n - 1] in (_BREAK, ".", "?", "!")), 0)


def _with_moves(changes: list[Change]) -> list[Change]:
    def words(text: str) -> tuple[str, ...]:
        return tuple(sorted(re.findall(r"\w+", text)))

    deleted = defaultdict(list)
    for change in changes:
        if change.kind == DELETED and len(key := words(change.before)) >= 3:
            deleted[key].append(change)
    result, sources = [], set()
    for change in changes:
        if change.kind == ADDED and (same := deleted.get(words(change.after))):
            sources.add(source := same.pop())
            change = change._replace(kind=MOVED, before=source.before)
        result.append(change)
    return [change for change in result if change not in sources]
