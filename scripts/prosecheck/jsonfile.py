"""Reading JSON that a person or a model handed in."""

import json
import re
from typing import Any

from prosecheck.document.source import NO_BREAK_SPACE
from prosecheck.errors import InputError
from prosecheck.limits import MAX_DATA_DEPTH, too_deep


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
