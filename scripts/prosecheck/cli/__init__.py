"""The `prose` command's process."""

import gc
import io
import os
import sys
from collections.abc import Sequence

from prosecheck.cli.group import prose


def main(argv: Sequence[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    # The reader's sums are small, and a pool of threads takes longer to start than it saves.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A check makes millions of objects and few cycles, so the usual collections would be wasted.
    gc.set_threshold(200_000, 5, 5)
    try:
        prose(argv, prog_name="prose")
    finally:
        _drop_unwritable_output()
        gc.freeze()  # Spares the last collection, as Python exits.


def _drop_unwritable_output() -> None:
    """After a closed pipe or a full disk, Python would complain again when it flushes on exit."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
