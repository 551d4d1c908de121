"""Writing a file whole or not at all."""

import os
import sys

from prosecheck.core.errors import InputError


def write_atomic(path: str, data: bytes, *, replace: bool = True, disposable: bool = False) -> None:
    """Leave either the old file or the new one, with the old permissions, whatever interrupts.

    A `disposable` file, such as a cache's, is for this user alone and does not wait for the disk.
    """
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
            # Nobody else may open it before it has its rights.
            mode = 0o600 if is_replacing or disposable else 0o666
            with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as stream:
                if is_replacing and not disposable:
                    _copy_rights(target, temporary)
                stream.write(data)
                stream.flush()
                if not disposable:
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
