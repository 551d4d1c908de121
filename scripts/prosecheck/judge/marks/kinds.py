"""Keeping each block that remains of its old kind, with signs that a reader never sees.

The parser says which blocks have changed. A backslash, an indent less or a parting line changes them back.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from prosecheck.core.findings import Edit
from prosecheck.files.text import line_end_of
from prosecheck.judge.marks.layout import CELL, CODE, HEADING, HTML, ITEM, PARAGRAPH, Layout, Node
from prosecheck.judge.marks.stretches import Clean
from prosecheck.judge.marks.syntax import BLANK_LINE, Pair

_ROUNDS = 4  # One repair may bring out the need for another.
# Each of these ends where the backslash goes.
_OPENS_ANY_LINE = r"(?=#{1,6}\s|>|[-+*]\s|```+[^`\n]*\n|~~~|[-=*_:|][-=*_:| \t\r]*\n)|1(?=[.)]\s)"
_OPENS_LATER_LINE = re.compile(_OPENS_ANY_LINE)
_OPENS_FIRST_LINE = re.compile(
    rf"{_OPENS_ANY_LINE}|\d{{1,9}}(?=[.)]\s)|\[[^\[\]]+\](?=:)|(?=\[[ xX]\]\s|\[!\w+\]|!!!|\?\?\?)"
)
_CLOSES_HEADING = re.compile(r"(?<![^ \t])#+\Z")
_ONLY_TAGS = re.compile(r"(?:<[^<>]*>\s*)+")


def keep_kinds(clean: Clean, uncut: Clean, before: Layout) -> tuple[Clean, list[Pair]]:
    """The repaired text, and the place in the edit copy of each block that no repair could save."""
    owners = uncut.spread(before.owners)
    for rounds_left in reversed(range(_ROUNDS + 1)):
        after = Layout(clean.text)
        runs, at = defaultdict[int, list[Pair]](list), 0
        for owner, group in groupby(clean.gather(owners)):
            start, at = at, at + len(list(group))
            if owner and (shown := clean.text[start:at]).strip():
                runs[owner - 1].append(Pair(at - len(shown.lstrip()), start + len(shown.rstrip())))
        changed = list(_changed([(before.leaves[n], parts) for n, parts in runs.items()], after))
        newline = line_end_of(clean.text)
        repairs = {edit for leaf, parts in changed for edit in _repairs(leaf, parts, after, newline)}
        if not repairs or not rounds_left:
            break
        clean = clean.edited(sorted(repairs))
    return clean, [clean.to_copy(parts[0].start, parts[-1].end) for _, parts in changed]


def _changed(remains: list[tuple[Node, list[Pair]]], after: Layout) -> Iterator[tuple[Node, list[Pair]]]:
    above, above_end, was_item = None, 0, False
    for leaf, parts in remains:
        start, end = parts[0].start, parts[-1].end
        now = after.leaf_at(start)
        is_item = ITEM in leaf.kind.within
        if now and now is above and is_item and was_item and ITEM not in now.kind.within:
            pass  # The repair that brings back the item above brings back its whole list.
        elif not now or end > now.last:
            yield leaf, parts
        elif now.kind != leaf.kind:
            if now.kind != leaf.kind._replace(name=HTML) or not _ONLY_TAGS.fullmatch(after.text, start, end):
                yield leaf, parts
        elif now is above and "\n" in (gap := after.text[above_end:start]) and not BLANK_LINE.search(gap):
            yield leaf, parts  # It has run into the block above.
        above, above_end, was_item = now, end, is_item


def _repairs(leaf: Node, parts: list[Pair], after: Layout, newline: str) -> list[Edit]:
    if leaf.kind.name in (PARAGRAPH, HEADING) and (escapes := list(_escapes(parts, after.text))):
        return escapes
    text, start = after.text, parts[0].start
    line, now = after.line_start(start), after.leaf_at(start)
    if leaf.kind.name == HEADING and (closing := _CLOSES_HEADING.search(text, start, parts[-1].end)):
        return [Edit(closing.start(), closing.start(), "\\")]
    margin = text[line:start]
    quotes = re.sub(r"[^ \t>].*", "", margin).rstrip()
    is_captured = bool(now and ITEM in now.kind.within - leaf.kind.within)
    is_indented = is_captured or bool(now and now.kind.name == CODE)
    needs_indent = leaf.kind.name == CODE or ITEM in leaf.kind.within
    edge = line + len(quotes) + bool(quotes)
    if is_indented and not needs_indent and edge < start and not margin.strip(" \t>"):
        return [Edit(edge, start, "")]
    if not line or text[start] == "\n":  # A rule that came to the top has opened front matter.
        return []
    above = text[after.line_start(line - 1) : line]
    quotes = quotes if above.startswith(quotes) else ""
    end = line - 1 - above.endswith("\r\n")
    if above.strip(" \t\r\n>"):
        return (
            [Edit(end, end, newline + quotes)]
            if not now or now.first < line or now.kind.name == CELL != leaf.kind.name
            else []
        )
    if is_captured and leaf.kind.name == CODE:  # CommonMark has no other way to end the list above.
        return [Edit(end, end, f"{newline}{quotes and quotes + ' '}<!-- -->{newline}{quotes}")]
    return []


def _escapes(parts: list[Pair], text: str) -> Iterator[Edit]:
    done = -1
    for start, end in parts:
        if (done < 0 or "\n" in text[done:start]) and text[start - 1 : start] != "\\":
            line = text[start : text.find("\n", start) + 1 or len(text)] + "\n"
            if match := (_OPENS_FIRST_LINE if done < 0 else _OPENS_LATER_LINE).match(line):
                yield Edit(start + match.end(), start + match.end(), "\\")
        done = end
