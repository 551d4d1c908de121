"""The code of the modules that a run imports, in one file, which spares the search for each.

Like Python's own cache, it gives a module's code only while the source has the same size and time.
"""

import os
import sys
from _frozen_importlib import ModuleSpec

from prosecheck import shelf, storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

_PACKAGE = os.path.dirname(storage.__file__)
_LIBRARY = os.path.dirname(os.__file__)
_KEY = (_PACKAGE, _LIBRARY, sys.version, sys.flags.optimize)
_NAME = "modules-" + storage.short_name(repr(_KEY))
_COMMANDS_OWN = _NAME + "-commands"
_FROM_LIBRARY = """bisect collections collections.abc copyreg enum functools keyword operator
re re._casefix re._compiler re._constants re._parser reprlib types""".split()


class _Importer:
    def __init__(self, modules: shelf.Shelf) -> None:
        self._modules = modules

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        try:
            source, mark, _ = self._modules[name]
            if mark != _mark(source):
                return None
        except (OSError, EOFError, ValueError, TypeError):
            return None
        spec = ModuleSpec(name, self, origin=source)  # type: ignore[arg-type]
        if source.endswith("__init__.py"):
            spec.submodule_search_locations = [os.path.dirname(source)]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: object) -> None:
        names = vars(module)
        names["__file__"], _, code = self._modules[names["__name__"]]
        exec(code, names)


def _mark(source: str) -> tuple[int, int]:
    status = os.stat(source)
    return status.st_size, status.st_mtime_ns


def use(name: str = _NAME) -> "Iterable[str]":
    """From now on this process imports from the cache. Returns the modules that it holds."""
    if not (found := shelf.load(name, _KEY)):
        return ()
    sys.meta_path.insert(0, _Importer(found[0]))
    return found[0].keys()


def use_and_grow() -> "Callable[[], None]":
    """As `use`, for a command, which nobody warms. Calling the result adds what it had to seek."""
    loaded_before = set(sys.modules)
    held = use(_COMMANDS_OWN)

    def save() -> None:
        sought = [
            name
            for name in sys.modules.keys() - loaded_before
            if name.startswith("prosecheck.") or name in _FROM_LIBRARY
            if type(sys.modules[name].__loader__).__name__ == "SourceFileLoader"
        ]
        if sought:
            _save(_COMMANDS_OWN, {*held, *sought})

    return save


def fill() -> None:
    from pkgutil import walk_packages

    _save(_NAME, [*_FROM_LIBRARY, *(module.name for module in walk_packages([_PACKAGE], "prosecheck."))])


def _save(entry: str, names: "Iterable[str]") -> None:
    from importlib.machinery import SourceFileLoader

    modules = {}
    for name in names:
        root = os.path.dirname(_PACKAGE) if name.startswith("prosecheck.") else _LIBRARY
        stem = os.path.join(root, *name.split("."))
        source = os.path.join(stem, "__init__.py") if os.path.isdir(stem) else stem + ".py"
        try:
            modules[name] = (source, _mark(source), SourceFileLoader(name, source).get_code(name))
        except (OSError, SyntaxError):  # It has gone, or this Python keeps it elsewhere.
            continue
    shelf.save(entry, _KEY, modules)
