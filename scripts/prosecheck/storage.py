"""Writing files whole or not at all, and the cache of compiled data.

The hook imports this module, so it keeps to `os` and `marshal`.
"""

import marshal
import os
import sys
from collections.abc import Callable, Iterable
from typing import Any

from prosecheck import __version__
from prosecheck.errors import InputError


def write_atomic(path: str, data: bytes, *, replace: bool = True) -> None:
    """Leave either the old file or the new one, with the old permissions, whatever interrupts."""
    target = os.path.realpath(path)
    folder, name = os.path.split(target)
    temporary = os.path.join(folder, f".{name[:40]}.{os.urandom(6).hex()}.tmp")
    try:
        try:
            with open(temporary, "xb") as stream:
                if replace and os.path.exists(target):
                    os.chmod(temporary, os.stat(target).st_mode & 0o7777)
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            if replace:
                os.replace(temporary, target)
            else:
                _publish_new(temporary, target)
        finally:
            if os.path.lexists(temporary):
                os.unlink(temporary)
    except FileExistsError:
        raise InputError(path, "exists already, and is left as it is") from None
    except OSError as error:
        raise InputError(path, f"could not be written: {error.strerror}") from None


def _publish_new(temporary: str, target: str) -> None:
    try:
        os.link(temporary, target)
    except FileExistsError:
        raise
    except OSError:  # A file system without hard links.
        if os.path.lexists(target):
            raise FileExistsError(target) from None
        os.replace(temporary, target)


def cache_folder() -> str:
    if chosen := os.environ.get("PROSE_CACHE_DIR"):
        return os.path.abspath(os.path.expanduser(chosen))
    base = os.environ.get("LOCALAPPDATA" if os.name == "nt" else "XDG_CACHE_HOME", "")
    if not os.path.isabs(base):
        base = os.path.join(os.path.expanduser("~"), ".cache")
    return os.path.join(base, "prose")


def stamp(paths: Iterable[str]) -> tuple[Any, ...]:
    """A value that changes when one of the files changes, appears or goes."""
    marks: list[Any] = [__version__, sys.hexversion]
    for path in paths:
        try:
            status = os.stat(path)
            marks.append((path, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
        except OSError:
            marks.append(path)
    return tuple(marks)


def cached(name: str, key: tuple[Any, ...], build: Callable[[], Any]) -> Any:
    """Plain data from the cache while `key` holds, else from `build`. A cache that fails is skipped."""
    value = load(name, key)
    if value is None:
        value = build()
        save(name, key, value)
    return value


def load(name: str, key: tuple[Any, ...]) -> Any:
    """None unless the cache holds a whole entry that was saved under an equal key."""
    try:
        with open(os.path.join(cache_folder(), "compiled", name), "rb") as stream:
            stored_key, value = marshal.loads(stream.read())
    except (OSError, EOFError, ValueError, TypeError):
        return None
    return value if stored_key == key else None


def save(name: str, key: tuple[Any, ...], value: Any) -> None:
    path = os.path.join(cache_folder(), "compiled", name)
    try:
        os.makedirs(os.path.dirname(path), mode=0o700, exist_ok=True)
        write_atomic(path, marshal.dumps((key, value)))
    except (OSError, InputError, ValueError):
        pass


def short_name(text: str) -> str:
    """A file name for a cache entry. The entry's key, not its name, decides whether it is used."""
    return f"{int.from_bytes(os.fsencode(text)) % 0xFFFFFFFFFFFFFFC5:016x}"
