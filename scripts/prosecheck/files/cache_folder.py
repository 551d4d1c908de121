"""Where the cache is, and whether it can be trusted. The launchers use this too, so it runs on Python 3.6."""

import os
import sys


def cache_folder() -> str:
    chosen = os.environ.get("PROSE_CACHE_DIR")
    if chosen:
        return os.path.abspath(os.path.expanduser(chosen))
    base = os.environ.get("LOCALAPPDATA" if os.name == "nt" else "XDG_CACHE_HOME", "")
    if not os.path.isabs(base):
        base = os.path.join(os.path.expanduser("~"), ".cache")
    return os.path.join(base, "prose")


def is_private(status: os.stat_result) -> bool:
    """Whether nobody else could have written there. Windows guards a user's folders by access lists."""
    return sys.platform == "win32" or (status.st_uid == os.geteuid() and not status.st_mode & 0o022)


def private_folder(*names: str) -> "str | None":
    """A folder in the cache, made if need be. None if it cannot be made, or if others could write in it.

    The cache holds pickles and programs, so whoever can write to it can run code as this user.
    """
    folder = cache_folder()
    try:
        for name in ("", *names):
            folder = os.path.join(folder, name)
            os.makedirs(folder, mode=0o700, exist_ok=True)
            status = os.stat(folder)
            # A umask of 002 leaves this bit on the folders of the first release.
            if not is_private(status) and status.st_uid == os.geteuid() and status.st_mode & 0o7777 == 0o775:
                os.chmod(folder, 0o700)
                status = os.stat(folder)
            if not is_private(status):
                return None
    except OSError:
        return None
    return folder
