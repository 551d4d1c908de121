"""What each hook last did, kept for `prose doctor`. It never holds the text that was checked.

The launcher uses this too, so it runs on Python 3.6.
"""

import os
import time

NOT_SET_UP = "stayed silent: the Python packages were not set up yet"
_SIZE = 2048
_NAMES = {
    "stop": "the Stop hook",
    "files": "the file hook",
    "session-start": "the brief hook",
    "commit": "the commit hook",
    "pull-request": "the pull request hook",
    "warm": "the background set-up",
}


class Silence(Exception):
    """Why a hook has nothing to say."""


def note(cache: str, event: str, outcome: str) -> None:
    if event not in _NAMES:
        return
    try:
        if not os.path.isdir(cache):
            os.makedirs(cache, mode=0o700, exist_ok=True)
        # One write of a fixed size, since renaming or shortening a file can wait for the disk.
        descriptor = os.open(_path(cache, event), os.O_WRONLY | os.O_CREAT, 0o600)
        os.write(descriptor, outcome.encode(errors="replace")[:_SIZE].ljust(_SIZE))
        os.close(descriptor)
    except OSError:
        pass


def last_runs(cache: str) -> "list[str]":
    lines = []
    for event, name in _NAMES.items():
        try:
            with open(_path(cache, event), encoding="utf-8", errors="replace") as stream:
                when = time.strftime("%Y-%m-%d %H:%M", time.localtime(os.fstat(stream.fileno()).st_mtime))
                lines.append(f"{name} last ran at {when} and {stream.read().strip()}")
        except OSError:
            continue
    return lines


def _path(cache: str, event: str) -> str:
    return os.path.join(cache, f"last-{event}.txt")
