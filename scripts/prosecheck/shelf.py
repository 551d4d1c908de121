"""A cache entry too large to read whole on every start. An item is read when it is first asked for."""

from __future__ import annotations

import marshal
import mmap
import os

from prosecheck import storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SIZE_BYTES = 8


class Shelf(dict["Any", "Any"]):
    """Use `in`, `keys()` and `[]` only. Until an item is read, the dict holds its place in the file."""

    def __init__(self, places: dict[Any, int], items: memoryview) -> None:
        super().__init__(places)
        self._items = items

    def __getitem__(self, key: Any) -> Any:
        item = dict.__getitem__(self, key)
        if type(item) is int:
            item = self[key] = marshal.loads(self._items[item:])
        return item


def save(name: str, key: tuple[Any, ...], items: dict[Any, Any], label: Any = None) -> None:
    """No item may be a number. `label` is plain data that every reader needs."""
    body, places = bytearray(), {}
    for item_key, item in items.items():
        places[item_key] = len(body)
        body += marshal.dumps(item)
    head = marshal.dumps((key, label, places, len(body)))
    storage.save_bytes(name, len(head).to_bytes(_SIZE_BYTES) + head + body)


def load(name: str, key: tuple[Any, ...]) -> tuple[Shelf, Any] | None:
    """The items and the label, if the cache holds a whole entry that was saved under an equal key."""
    try:
        descriptor = os.open(storage.entry_path(name), os.O_RDONLY)
        try:
            view = memoryview(mmap.mmap(descriptor, 0, access=mmap.ACCESS_READ))
        finally:
            os.close(descriptor)
        body = _SIZE_BYTES + int.from_bytes(view[:_SIZE_BYTES])
        stored_key, label, places, size = marshal.loads(view[_SIZE_BYTES:body])
    except (OSError, EOFError, ValueError, TypeError):
        return None
    return (Shelf(places, view[body:]), label) if stored_key == key and body + size == len(view) else None
