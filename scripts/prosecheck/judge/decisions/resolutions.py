"""Wording that a model hands in for a bracket or a finding. Each quote is looked up before it counts."""

import re
from collections import defaultdict
from typing import Any, NamedTuple

from prosecheck.core.errors import InputError
from prosecheck.core.safe_text import one_line
from prosecheck.files.json_file import json_objects
from prosecheck.files.text import line_end_of
from prosecheck.judge.decisions.items import BRACKETS, Item, Wording, overlaps
from prosecheck.judge.decisions.paragraphs import place_paragraph
from prosecheck.judge.header import body_start
from prosecheck.judge.marks.added import outside
from prosecheck.judge.marks.manuscript import Manuscript
from prosecheck.judge.marks.syntax import Pair

_NEAR = 600  # Characters. Of several equal quotes, only one this close to its item is clearly meant.
_QUOTES = {sign: signs for signs in ("['‘’]", '["“”]') for sign in signs[1:-1]}


class Resolution(NamedTuple):
    """With no `replacement`, the note says why no word changes. `is_paragraph` makes it a new paragraph."""

    id: str
    quote: str
    replacement: str | None
    note: str = ""
    structural: bool = False
    line: int | None = None
    is_paragraph: bool = False


class Unusable(Exception):
    """Why a resolution cannot be placed."""


def resolution_of(path: str, entry: dict[str, Any]) -> Resolution:
    for key in ("id", "quote", "replacement", "paragraph", "note"):
        value = entry.get(key)
        if value is not None and (not isinstance(value, str) or re.search("[\0\ud800-\udfff]", value)):
            raise InputError(path, f'has a "{key}" that is not text: {one_line(ascii(value), 60)}')
    line, paragraph = entry.get("line"), (entry.get("paragraph") or "").strip()
    return Resolution(
        (entry.get("id") or "").strip().upper(),
        entry.get("quote") or "",
        paragraph or entry.get("replacement"),
        entry.get("note") or "",
        entry.get("structural") is True,
        line if isinstance(line, int) and line > 0 else None,
        bool(paragraph),
    )


def parse_resolutions(path: str, text: str) -> list[Resolution]:
    return [
        resolution_of(path, entry) for entry in json_objects(path, text, '{"id", "quote", "replacement"}')
    ]


def resolve(
    items: list[Item], resolutions: list[Resolution], manuscript: Manuscript
) -> tuple[list[Item], list[str]]:
    """The items with their new wordings, and why any resolution could not be used. An id may have several."""
    by_id, given = {item.id: item for item in items}, defaultdict(list)
    for resolution in resolutions:
        given[resolution.id].append(resolution)
    faults = []
    for id, own in given.items():
        try:
            if id not in by_id:
                raise Unusable("the report has no such id")
            by_id[id] = _resolved(by_id[id], own, manuscript)
        except Unusable as reason:
            faults.append(f"{one_line(id, 20) or 'A resolution with no id'}: {reason}")
    return list(by_id.values()), faults


def _resolved(item: Item, resolutions: list[Resolution], manuscript: Manuscript) -> Item:
    note = " ".join(filter(None, (resolution.note for resolution in resolutions)))
    if any(resolution.structural for resolution in resolutions):
        return item._replace(structural=True, wordings=None, note=note)
    wordings = {_place(item, r, manuscript) for r in resolutions if r.replacement is not None}
    if not wordings and not note:
        raise Unusable('it needs a "replacement", or a "note" that says why nothing changes')
    item = item._replace(structural=False, wordings=tuple(sorted(wordings)), note=note)
    if overlaps([item]):
        raise Unusable("its quotes overlap each other")
    return item


def _place(item: Item, resolution: Resolution, manuscript: Manuscript) -> Wording:
    copy, clean, quote = manuscript.copy.text, manuscript.clean, resolution.quote
    replacement = re.sub(r"\r\n?|\n", line_end_of(copy), resolution.replacement or "")
    if resolution.is_paragraph:
        if item.group != BRACKETS or not outside([item.start], manuscript.marks.cuts):
            raise Unusable("only a bracket outside any cut can ask for a paragraph")
        return place_paragraph(item, replacement, manuscript)
    if item.group == BRACKETS and quote.split() in ([], item.quote.split()):
        if replacement and not outside([item.start], manuscript.marks.cuts):
            raise Unusable("the bracket is inside a cut, so quote text that stays")
        return Wording(item.start, item.end, item.quote, replacement, fills=True)
    if not quote.strip():
        raise Unusable('it needs a "quote"')
    # A space that slipped into the quote must not go, or the new wording would run into its neighbour.
    quote = quote.lstrip() if replacement[:1].isalnum() else quote
    quote = quote.rstrip() if replacement[-1:].isalnum() else quote
    places = [clean.to_copy(*place) for place in occurrences(clean.text, quote)]
    # The quote may have been copied with the writer's marks in it.
    place = _nearest(places or occurrences(copy, quote), item, resolution, manuscript)
    start, end = clean.from_copy(place.start), clean.from_copy(place.end)
    if not places:
        standing = clean.text[start:end]
        start, end = end - len(standing.lstrip()), start + len(standing.rstrip())
        if end <= start:
            raise Unusable("the writer has cut the quoted text")
        marks = [*manuscript.marks.cuts, *(Pair(b.start, b.end) for b in manuscript.marks.brackets)]
        if any(copy[mark.start : mark.end] in replacement for mark in marks):
            raise Unusable("the replacement would put one of the writer's marks back")
    return Wording(*clean.to_copy(start, end), clean.text[start:end], replacement)


def occurrences(text: str, quote: str) -> list[Pair]:
    """Whole words, however the lines are wrapped and the quotation marks curled."""
    parts = re.split(r"\s+", quote)
    words = ("".join(_QUOTES.get(sign) or re.escape(sign) for sign in part) for part in parts)
    pattern = r"(?:[^\S\r\n]|[\r\n][ \t>]*){1,200}+".join(words)
    pattern = r"(?<![^\W_])" * quote[:1].isalnum() + pattern + r"(?![^\W_])" * quote[-1:].isalnum()
    found, body = [Pair(*match.span()) for match in re.finditer(pattern, text)], body_start(text)
    return [place for place in found if place.start >= body] or found


def _nearest(places: list[Pair], item: Item, resolution: Resolution, manuscript: Manuscript) -> Pair:
    shown = one_line(resolution.quote, 60)
    if not places:
        raise Unusable(f'the quote "{shown}" is not in the text. Copy it exactly, with any markup')
    on_line = [place for place in places if manuscript.lines.line_of(place.start) == resolution.line]

    def distance(place: Pair) -> int:
        return max(place.start - item.end, item.start - place.end)

    best = min(on_line or places, key=distance)
    if len(on_line or places) > 1 and (not item.line or distance(best) > _NEAR):
        raise Unusable(f'"{shown}" stands in {len(places)} places. Quote more, or give a "line"')
    return best
