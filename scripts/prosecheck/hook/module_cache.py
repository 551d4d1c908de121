"""The code of the modules that a hook imports, in one file, which spares the search for each.

Like Python's own cache, it gives a module's code only while the source has the same size and time.
"""

import os
import sys
from _frozen_importlib import ModuleSpec

from prosecheck import shelf, storage

_PACKAGE = os.path.dirname(storage.__file__)
_LIBRARY = os.path.dirname(os.__file__)
_KEY = (_PACKAGE, _LIBRARY, sys.version, sys.flags.optimize)
_NAME = "modules-" + storage.short_name(repr(_KEY))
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


def use() -> None:
    if found := shelf.load(_NAME, _KEY):
        sys.meta_path.insert(0, _Importer(found[0]))


def fill() -> None:
    from importlib.machinery import SourceFileLoader
    from importlib.util import find_spec
    from pkgutil import walk_packages

    modules = {}
    for name in [*_FROM_LIBRARY, *(module.name for module in walk_packages([_PACKAGE], "prosecheck."))]:
        spec = find_spec(name)
        if spec and spec.origin and isinstance(spec.loader, SourceFileLoader):
            modules[name] = (spec.origin, _mark(spec.origin), spec.loader.get_code(name))
    shelf.save(_NAME, _KEY, modules)
