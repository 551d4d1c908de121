"""A stand-in for `typing` in a short run, such as a hook's.

Importing the real module and building the engine's NamedTuples with it takes a fifth of its time,
and nothing reads an annotation at run time. The first use of any other name brings the real module back.
"""

import sys
from _collections import _tuplegetter  # type: ignore[import-not-found]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, Self


class _Record(tuple["Any", ...]):
    __slots__ = ()
    _fields: tuple[str, ...]
    _field_defaults: "dict[str, Any]"

    def __new__(cls, /, *values: object, **named: object) -> "Self":
        fields = cls._fields
        if named or len(values) != len(fields):
            rest, known = fields[len(values) :], cls._field_defaults | named
            if len(values) > len(fields) or named.keys() - rest or rest - known.keys():
                raise TypeError(f"{cls.__name__} takes {', '.join(fields)}")
            values += tuple(map(known.__getitem__, rest))
        return tuple.__new__(cls, values)

    @classmethod
    def _make(cls, values: "Iterable[object]") -> "Self":
        return tuple.__new__(cls, values)

    def _replace(self, /, **changes: object) -> "Self":
        changed = tuple.__new__(type(self), map(changes.pop, self._fields, self))
        if changes:
            raise TypeError(f"{type(self).__name__} has no {', '.join(changes)}")
        return changed

    def _asdict(self) -> dict[str, object]:
        return dict(zip(self._fields, self, strict=True))


class _RecordMaker(type):
    def __new__(cls, name: str, bases: tuple[type, ...], body: dict[str, object]) -> "Any":
        if not bases:
            return super().__new__(cls, name, bases, body)
        record: Any = type(name, (_Record,), body | {"__slots__": ()})
        record._fields = tuple(record.__annotations__)
        record._field_defaults = {field: body[field] for field in record._fields if field in body}
        for index, field in enumerate(record._fields):
            setattr(record, field, _tuplegetter(index, None))
        setattr(record, "__match_args__", record._fields)  # noqa: B010
        return record


def _from_real_module(name: str) -> object:
    if name == "__path__":  # Every `from typing import` asks for it.
        raise AttributeError(name)
    if sys.modules.get("typing") is _STAND_IN:
        del sys.modules["typing"]
    import typing

    return getattr(typing, name)


_STAND_IN = type(sys)("typing")
vars(_STAND_IN).update(
    TYPE_CHECKING=False,
    Any=object,
    NamedTuple=_RecordMaker("NamedTuple", (), {}),
    __getattr__=_from_real_module,
)


def install() -> None:
    sys.modules.setdefault("typing", _STAND_IN)
