"""Reading JSON that a person or a model handed in."""

import json
import re
from contextlib import suppress
from typing import Any

from prosecheck.core.errors import InputError
from prosecheck.core.limits import MAX_DATA_DEPTH, too_deep
from prosecheck.files.text import NO_BREAK_SPACE

_FENCE = re.compile(r"(?m)^[ \t]*+(?:`{3,}+|~{3,}+)\w*+\s*+[\[{]")


def load_json(text: str) -> Any:
    """As pasted: a string may hold a tab, and no-break spaces may stand between the values."""
    if not text.isascii():
        text = re.sub(rf'("(?:[^"\\]|\\.)*+"?)|{NO_BREAK_SPACE}', lambda match: match[1] or " ", text)
    return json.loads(text, strict=False)


def parse_json(path: str, text: str) -> Any:
    try:
        value = load_json(text)
        is_too_deep = _depth(value) > MAX_DATA_DEPTH
    except RecursionError:
        is_too_deep = True
    except ValueError as error:
        if fence := _FENCE.search(text):
            line = text.count("\n", 0, fence.start()) + 1
            reason = f"has a Markdown code fence on line {line}. Save only the JSON that is inside the fence"
            raise InputError(path, reason) from None
        raise InputError(path, f"is not valid JSON: {error}") from None
    if is_too_deep:
        raise InputError(path, str(too_deep(MAX_DATA_DEPTH)))
    return value


def json_objects(path: str, text: str, shape: str) -> list[dict[str, Any]]:
    entries = parse_json(path, text)
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise InputError(path, f"must be a JSON list of {shape}")
    return entries


def _depth(value: Any) -> int:
    depth, level = 0, [value]
    while holders := [item for item in level if isinstance(item, list | dict)]:
        depth += 1
        level = [
            item for holder in holders for item in (holder.values() if isinstance(holder, dict) else holder)
        ]
    return depth


def read_object(data: bytes) -> dict[str, object]:
    """Raises ValueError for anything but one JSON object."""
    with suppress(RecursionError):
        if isinstance(value := json.loads(data), dict):
            return value
    raise ValueError("expected a JSON object")
