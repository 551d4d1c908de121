"""Print a new private folder in which a skill may write its findings and pasted text.

Claude Code asks for permission before it runs a command that holds JSON, a long text or an unusual
space, so the skills write such things to files. The folder lies in the working directory so that
the project's `.style/` applies to pasted text.
"""

import os
import sys

sys.path.insert(0, os.path.dirname(os.path.realpath(__file__)))  # PYTHONSAFEPATH leaves it out.
import _isolation  # noqa: F401

# isort: split
import shutil
import tempfile
import time

RUN_PREFIX = "run-"
KEEP_SECONDS = 7 * 24 * 60 * 60


def new_run_folder(base: str) -> str:
    scratch = os.path.join(os.path.realpath(base), ".prose", "scratch")
    if os.path.realpath(scratch) != scratch:
        raise OSError("a link there could lead the clean-up to someone's own files")
    os.makedirs(scratch, exist_ok=True)
    ignore = os.path.join(scratch, ".gitignore")
    if not os.path.lexists(ignore):
        with open(ignore, "w") as file:
            file.write("*\n")
    for entry in os.scandir(scratch):
        if entry.name.startswith(RUN_PREFIX) and is_old(entry.path):
            shutil.rmtree(entry.path, ignore_errors=True)
    return tempfile.mkdtemp(prefix=RUN_PREFIX, dir=scratch)


def is_old(folder: str) -> bool:
    try:
        paths = [folder] + [entry.path for entry in os.scandir(folder)]
        return time.time() - max(os.lstat(path).st_mtime for path in paths) > KEEP_SECONDS
    except OSError:
        return False


def main(label: bytes = b"") -> int:
    try:
        folder = new_run_folder(os.curdir)
    except OSError as error:
        print(f"prose: cannot use .prose/scratch here ({error.strerror or error}).", file=sys.stderr)
        try:
            folder = new_run_folder(tempfile.mkdtemp(prefix="prose-"))
        except OSError:
            print("prose: nor is there a temporary folder. Set TMPDIR to one.", file=sys.stderr)
            return 2
        print("prose: pasted text will be checked without this project's settings.", file=sys.stderr)
    sys.stdout.buffer.write(label + os.fsencode(folder) + b"\n")
    sys.stdout.flush()  # A launcher may go on to replace this process.
    return 0


if __name__ == "__main__":
    sys.exit(main())
