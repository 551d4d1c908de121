"""The Markdown cells of a Jupyter notebook, with each word at its place in the JSON."""

import json
import re
from array import array
from collections.abc import Iterator
from typing import Any

from prosecheck.core.limits import MAX_DATA_DEPTH, PastLimit, too_deep
from prosecheck.document import model
from prosecheck.document.model import Comment, Document, Element, Span
from prosecheck.document.readers.markdown import read_markdown
from prosecheck.document.readers.passage import Contents

_TOKEN = re.compile(r'("(?:[^"\\]++|\\.)*+")(\s*+:)?|[\[\]{}]')
_ESCAPE = re.compile(r"(?i)\\ud[89ab]..\\ud[c-f]..|\\u(?-i:....)|\\.")
_SOURCE = ["", "cells", "", "source"]


def read_notebook(source: str) -> Document:
    found, done = Contents(), 0
    for cell, (span, strings) in zip(_cells(source), _places(source), strict=False):
        if cell["cell_type"] == "code":
            found.elements.append(Element(model.CODE, *span))
        elif strings and _is_text(cell):
            # All else is a comment, so that no rule looks for addresses in outputs and metadata.
            found.comments.append(Comment(done, strings[0].start, ""))
            _read_cell(source, strings, found)
            done = strings[-1].end
    found.comments.append(Comment(done, len(source), ""))
    return found.document(source, "notebook")


def _is_text(cell: dict[str, Any]) -> bool:
    """Quarto keeps a notebook's front matter in a raw cell."""
    opening = cell["source"] if isinstance(cell["source"], str) else "".join(map(str, cell["source"][:1]))
    return cell["cell_type"] == "markdown" or opening.startswith("---")


def _cells(source: str) -> list[dict[str, Any]]:
    try:
        notebook = json.loads(source, strict=False) if source.strip() else {"cells": []}
    except RecursionError:
        raise too_deep(MAX_DATA_DEPTH) from None
    except ValueError as error:
        raise PastLimit(f"is not a notebook that can be opened, since its JSON is broken: {error}") from None
    cells = notebook.get("cells") if isinstance(notebook, dict) else None
    if not isinstance(cells, list) or not all(_is_cell(cell) for cell in cells):
        raise PastLimit("is not a notebook of version 4; open it in Jupyter and save it again")
    return cells


def _is_cell(cell: Any) -> bool:
    is_known = isinstance(cell, dict) and cell.get("cell_type") in ("markdown", "code", "raw")
    return is_known and isinstance(cell.get("source"), str | list)


def _places(source: str) -> Iterator[tuple[Span, list[Span]]]:
    """Each cell, and the inside of each string of its source. `json` gives no places."""
    path: list[str] = []  # The key of each open list or object.
    key, start, strings = "", 0, list[Span]()
    for token in _TOKEN.finditer(source):
        if token[2]:
            key = token[1][1:-1]
        elif token[1]:
            if path == _SOURCE or (len(path) == 3 and [*path, key] == _SOURCE):
                strings.append(Span(token.start() + 1, token.end() - 1))
        elif token[0] in "[{":
            path.append(key)
            if path == _SOURCE[:3]:
                start, strings = token.start(), []
            key = ""
        else:
            if path == _SOURCE[:3]:
                yield Span(start, token.end()), strings
            path.pop()
            key = ""


def _read_cell(source: str, strings: list[Span], found: Contents) -> None:
    pieces, starts, ends = [], array("i"), array("i")
    for done, end in strings:
        for escape in (*_ESCAPE.finditer(source, done, end), None):
            stop = escape.start() if escape else end
            pieces.append(source[done:stop])
            starts.extend(range(done, stop))
            ends.extend(range(done + 1, stop + 1))
            if escape:
                pieces.append(json.loads(f'"{escape[0]}"'))
                starts.append(stop)
                ends.append(done := escape.end())
    cell = read_markdown("".join(pieces))
    found.blocks += (block.moved(starts, ends) for block in cell.blocks)
    found.labels += (label.moved(starts, ends) for label in cell.labels)
    found.elements += (e._replace(start=starts[e.start], end=ends[e.end - 1]) for e in cell.elements)
    found.comments += (Comment(starts[start], ends[end - 1], text) for start, end, text in cell.comments)
