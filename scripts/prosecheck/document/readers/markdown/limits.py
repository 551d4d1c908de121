"""Refusing Markdown that would blow up in the parser, which builds its whole tree before the first event."""

import re
from collections.abc import Iterable
from typing import Any

import pyromark

from prosecheck.core.limits import MAX_BLOCK_DEPTH, MAX_MISSING_CELLS, PastLimit, check_block_depth

_MARKER = r"[ \t]*+(?:>|(?:[-+*]|\d{1,9}[.)])[ \t])"
_CROWDED_LINE = rf"(?m)^((?:{_MARKER}){{{MAX_BLOCK_DEPTH + 1}}})(?:{_MARKER})++"


def check_markdown(text: str, options: pyromark.Options, containers: tuple[str, ...]) -> None:
    if "|" in text:
        _check_tables(text)
    # Such a line may be code or a rule, so the parser decides, on a copy without the surplus markers.
    shortened = re.sub(_CROWDED_LINE, r"\1", text)
    if len(shortened) < len(text) // 2:
        depth = 0
        events: Iterable[Any] = pyromark.events(shortened, options=options)
        for event in events:
            if isinstance(event, dict) and (tag := event.get("Start") or event.get("End")):
                is_container = (tag if isinstance(tag, str) else next(iter(tag))) in containers
                depth += is_container if "Start" in event else -is_container
                check_block_depth(depth)


def _check_tables(text: str) -> None:
    """The parser fills each short row up to the width of the header."""
    missing = width = 0
    for line in text.split("\n"):
        row = line.lstrip(" \t>").rstrip().replace("\\|", "x")
        cells = row.removeprefix("|").removesuffix("|").count("|") + 1  # A row needs no bars at its ends.
        if not row:
            width = 0
        elif cells > width and "-" in row and not row.strip("|-: \t"):
            width = cells
        else:
            missing += max(0, width - cells)
    if missing > MAX_MISSING_CELLS:
        raise PastLimit(f"has tables with short rows: the limit is {MAX_MISSING_CELLS:,} missing cells")
