"""Starting work that outlives a hook. The launcher uses this too, so it runs on Python 3.6."""

import os
import subprocess
import sys

LOCK = "warming.lock"


def start(command: "list[str]", cache: str) -> None:
    """Does nothing where the cache cannot be written, or while an earlier start is still at work."""
    try:
        os.makedirs(cache, mode=0o700, exist_ok=True)
        with open(os.path.join(cache, LOCK), "ab") as lock:
            # With a pipe of the hook's still open, the client would wait for the new process.
            nothing = subprocess.DEVNULL
            if sys.platform == "win32":
                flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
                subprocess.Popen(command, stdin=nothing, stdout=nothing, stderr=nothing, creationflags=flags)
            else:
                import fcntl

                # The new process inherits the lock as its input, and the system frees it when that ends.
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                subprocess.Popen(command, stdin=lock, stdout=nothing, stderr=nothing, start_new_session=True)
    except OSError:
        pass
