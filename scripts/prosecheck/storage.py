"""Writing files whole or not at all, and the cache of compiled data.

The hook imports this module, so it keeps to `os`, `time` and `marshal`.
"""

from __future__ import annotations

import marshal
import os
import sys
import time

from prosecheck import __version__
from prosecheck.errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

_KEPT_SECONDS = 30 * 24 * 3600
_SWEEP_SECONDS = 24 * 3600


def write_atomic(path: str, data: bytes, *, replace: bool = True, durable: bool = True) -> None:
    """Leave either the old file or the new one, with the old permissions, whatever interrupts."""
    target = os.path.realpath(path)
    folder, name = os.path.split(target)
    temporary = os.path.join(folder, f".{name[:40]}.{os.urandom(6).hex()}.tmp")
    is_replacing = replace and os.path.lexists(target)
    if is_replacing and not os.path.isfile(target):
        raise InputError(path, "is not an ordinary file, so it is left as it is")
    if is_replacing and not os.access(target, os.W_OK):
        raise InputError(path, "is read-only, so it is left as it is")
    try:
        try:
            mode = 0o600 if is_replacing else 0o666  # Nobody else may open it before it has its rights.
            with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as stream:
                if is_replacing:
                    _copy_rights(target, temporary)
                stream.write(data)
                stream.flush()
                if durable:
                    os.fsync(stream.fileno())
            if replace:
                os.replace(temporary, target)
            else:
                publish_new(temporary, target)
        finally:
            if os.path.lexists(temporary):
                os.unlink(temporary)
    except FileExistsError:
        raise InputError(path, "exists already, and is left as it is") from None
    except OSError as error:
        raise InputError(path, f"could not be written: {error.strerror}") from None


def _copy_rights(old: str, new: str) -> None:
    """The mode, and the group, owner and access lists as far as this user may set them."""
    status = os.stat(old)
    try:
        if sys.platform != "win32":
            os.chown(new, -1, status.st_gid)
            os.chown(new, status.st_uid, -1)
    except OSError:
        pass
    try:
        if sys.platform == "linux":
            for name in os.listxattr(old):
                os.setxattr(new, name, os.getxattr(old, name))
    except OSError:
        pass
    os.chmod(new, status.st_mode & 0o7777)


def publish_new(temporary: str, target: str) -> None:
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
    try:
        with open(entry_path(name), "rb") as stream:
            stored_key, value = marshal.loads(stream.read())
        if stored_key == key:
            return value
    except (OSError, EOFError, ValueError, TypeError):
        pass
    value = build()
    try:
        data = marshal.dumps((key, value))
    except ValueError:
        return value
    save_bytes(name, data)
    return value


def entry_path(name: str) -> str:
    return os.path.join(cache_folder(), "compiled", name)


def save_bytes(name: str, data: bytes) -> None:
    try:
        os.makedirs(os.path.dirname(entry_path(name)), mode=0o700, exist_ok=True)
        write_atomic(entry_path(name), data)
    except (OSError, InputError):
        return
    sweep(os.path.dirname(entry_path(name)))


def sweep(folder: str) -> None:
    """Once a day at most, drop a cache folder's entries that nothing has read or written for a month."""
    marker, now = os.path.join(folder, "swept"), time.time()
    try:
        if os.path.exists(marker) and now - os.stat(marker).st_mtime < _SWEEP_SECONDS:
            return
        with open(marker, "w"), os.scandir(folder) as entries:
            for entry in entries:
                status = entry.stat()
                if entry.is_file() and now - max(status.st_mtime, status.st_atime) > _KEPT_SECONDS:
                    os.unlink(entry.path)
    except OSError:
        return


def short_name(text: str) -> str:
    """A file name for a cache entry. The entry's key, not its name, decides whether it is used."""
    return f"{int.from_bytes(os.fsencode(text)) % 0xFFFFFFFFFFFFFFC5:016x}"
