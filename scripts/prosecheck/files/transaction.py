"""Writing several new files, all or none.

No file system makes two names appear in one step. So the files are first written in full to a
hidden folder, which one rename marks as ready. From then on nothing needs disk space, and if the
process is killed, `finish_interrupted` moves the rest into place.
"""

import contextlib
import os
import shutil

from prosecheck.core.errors import InputError
from prosecheck.files.atomic import publish_new

_WRITING, _READY = ".prose-writing-", ".prose-ready-"


def write_together(folder: str, files: dict[str, bytes]) -> None:
    token = os.urandom(6).hex()
    writing, ready = os.path.join(folder, _WRITING + token), os.path.join(folder, _READY + token)
    published: list[str] = []
    target = os.path.join(folder, next(iter(files)))
    try:
        try:
            for name in files:
                if os.path.lexists(target := os.path.join(folder, name)):
                    raise FileExistsError(target)
            os.makedirs(writing)
            for name, data in files.items():
                with open(os.path.join(writing, name), "xb") as stream:
                    stream.write(data)
                    stream.flush()
                    os.fsync(stream.fileno())
            os.rename(writing, ready)
            for name in files:
                publish_new(os.path.join(ready, name), target := os.path.join(folder, name))
                published.append(target)
        except BaseException:
            for path in published:
                os.unlink(path)
            raise
        finally:
            shutil.rmtree(writing, ignore_errors=True)
            shutil.rmtree(ready, ignore_errors=True)
    except FileExistsError:
        raise InputError(target, "exists already, and is left as it is") from None
    except OSError as error:
        raise InputError(target, f"could not be written: {error.strerror}. No file was changed") from None


def finish_interrupted(folder: str) -> None:
    """Complete what a killed run had ready. Call it before taking a number from a counter."""
    for entry in os.scandir(folder or os.curdir):
        if entry.name.startswith(_READY) and entry.is_dir(follow_symlinks=False):
            for staged in os.scandir(entry.path):
                if staged.is_file(follow_symlinks=False):
                    with contextlib.suppress(FileExistsError):
                        publish_new(staged.path, os.path.join(folder, staged.name))
            shutil.rmtree(entry.path, ignore_errors=True)
