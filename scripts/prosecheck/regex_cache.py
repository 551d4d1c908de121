"""Regular expressions kept on disk as compiled programs, since compiling would take most of a short run.

This leans on private parts of `re`. A program is stored only if it rebuilds into an object equal to the
one that `re` made, and only the same build of Python reads it. Anything amiss leaves the work to `re`.
"""

from __future__ import annotations

import _sre  # type: ignore[import-not-found]
import os
import re
import sys

from prosecheck import shelf, storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Programs = dict[tuple[str, int], tuple[Any, ...]]

_FOLDER = os.path.dirname(__file__)
_NAME = "regexes-" + storage.short_name(_FOLDER + sys.version)
_COMMANDS_OWN = _NAME + "-commands"
_MOST_PROGRAMS = 2000  # Past this, most are of rules that have since changed.
_COMPILER: Any = getattr(re, "_compiler", None)
# A program is looked up by its source, so changed rules leave the cache incomplete but never wrong.
_KEY = (sys.version, storage.stamp([__file__]))


def use(name: str = _NAME) -> bool:
    """From now on this process compiles from the cache. False if the cache has yet to be filled."""
    found = shelf.load(name, _KEY)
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


def _keeping(compile_anew: Callable[[Any, int], Any], programs: Programs) -> Callable[[Any, int], Any]:
    def compile_and_keep(source: Any, flags: int = 0) -> Any:
        compiled = compile_anew(source, flags)
        try:
            program = _program(compiled, flags)
            if _rebuild(source, program) == compiled:
                programs[source, int(flags)] = program
        except Exception:
            pass
        return compiled

    return compile_and_keep


def fill(work: Callable[[], None]) -> None:
    """Keeps every expression that `work` compiles, unless no file of the engine has changed since."""
    files = (os.path.join(parent, name) for parent, _, names in os.walk(_FOLDER) for name in names)
    engine = storage.stamp(sorted(path for path in files if path.endswith((".py", ".yaml"))))
    if (found := shelf.load(_NAME, _KEY)) and found[1] == engine:
        return
    programs: Programs = {}
    if hasattr(_COMPILER, "compile"):
        _COMPILER.compile = _keeping(_COMPILER.compile, programs)
    work()
    shelf.save(_NAME, _KEY, programs, engine)


def use_and_grow() -> Callable[[], None]:
    """As `use`, for a command, which nobody warms. Calling the result adds what it had to compile."""
    fresh: Programs = {}
    if hasattr(_COMPILER, "compile"):
        _COMPILER.compile = _keeping(_COMPILER.compile, fresh)
        use(_COMMANDS_OWN)

    def save() -> None:
        if fresh:
            found = shelf.load(_COMMANDS_OWN, _KEY)
            old = found[0] if found and len(found[0]) < _MOST_PROGRAMS else {}
            shelf.save(_COMMANDS_OWN, _KEY, {key: old[key] for key in list(old)} | fresh)

    return save
