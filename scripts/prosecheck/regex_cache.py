"""Regular expressions kept on disk as compiled programs. `re` compiles in Python, which a hook cannot afford.

This leans on private parts of `re`. A program is stored only if it rebuilds into an object equal to the
one that `re` made, and only the same build of Python reads it. Anything amiss leaves the work to `re`.
"""

import _sre  # type: ignore[import-not-found]
import os
import re
import sys
from collections.abc import Callable
from typing import Any

from prosecheck import shelf, storage

_FOLDER = os.path.dirname(__file__)
_NAME = "regexes-" + storage.short_name(_FOLDER + sys.version)
_COMPILER: Any = getattr(re, "_compiler", None)
# A program is looked up by its source, so changed rules leave the cache incomplete but never wrong.
_KEY = (sys.version, storage.stamp([__file__]))


def use() -> bool:
    """From now on this process compiles from the cache. False if the cache has yet to be filled."""
    found = shelf.load(_NAME, _KEY)
    if not found or not found[0]:
        return found is not None
    programs, compile_anew = found[0], _COMPILER.compile

    def compile_stored(source: Any, flags: int = 0) -> Any:
        try:
            return _rebuild(source, programs[source, flags])
        except Exception:
            return compile_anew(source, flags)

    _COMPILER.compile = compile_stored
    return True


def _rebuild(source: str, program: tuple[Any, ...]) -> Any:
    flags, code, *groups = program
    return _sre.compile(source, flags, memoryview(code).cast("I").tolist(), *groups)


def _program(compiled: re.Pattern[str], flags: int) -> tuple[Any, ...]:
    from array import array

    code = array("I", _COMPILER._code(_COMPILER._parser.parse(compiled.pattern, flags), flags))
    names = {number: name for name, number in compiled.groupindex.items()}
    by_number = tuple(names.get(number) for number in range(compiled.groups + 1))
    return compiled.flags, code.tobytes(), compiled.groups, dict(compiled.groupindex), by_number


def fill(work: Callable[[], None]) -> None:
    """Keeps every expression that `work` compiles, unless no file of the engine has changed since."""
    files = (os.path.join(parent, name) for parent, _, names in os.walk(_FOLDER) for name in names)
    engine = storage.stamp(sorted(path for path in files if path.endswith((".py", ".yaml"))))
    if (found := shelf.load(_NAME, _KEY)) and found[1] == engine:
        return
    programs: dict[tuple[str, int], tuple[Any, ...]] = {}
    compile_anew = getattr(_COMPILER, "compile", None)

    def compile_and_keep(source: Any, flags: int = 0) -> Any:
        assert compile_anew
        compiled = compile_anew(source, flags)
        try:
            program = _program(compiled, flags)
            if _rebuild(source, program) == compiled:
                programs[source, int(flags)] = program
        except Exception:
            pass
        return compiled

    if compile_anew:
        _COMPILER.compile = compile_and_keep
    work()
    shelf.save(_NAME, _KEY, programs, engine)
