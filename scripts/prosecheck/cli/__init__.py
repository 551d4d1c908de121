"""The `prose` command's process."""

import gc
import io
import os
import sys

from prosecheck import module_cache


def main(argv: "list[str] | tuple[str, ...] | None" = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    # A check makes millions of objects and few cycles, so the usual collections would be wasted.
    gc.set_threshold(200_000, 5, 5)
    keep_modules = module_cache.use_and_grow()
    from contextlib import suppress

    from prosecheck import regex_cache

    keep_regexes = regex_cache.use_and_grow()
    try:
        _run(argv)
    finally:
        with suppress(KeyboardInterrupt):
            keep_regexes()
            keep_modules()
            _drop_unwritable_output()
        gc.freeze()  # Spares the last collection, as Python exits.


def _run(argv: "list[str] | tuple[str, ...] | None") -> None:
    from prosecheck.cli import short_cut
    from prosecheck.cli.failures import failures_as_exits

    if plain := short_cut.plain_check(list(sys.argv[1:] if argv is None else argv)):
        with failures_as_exits():
            raise SystemExit(short_cut.run(*plain))
    from prosecheck.cli.group import prose

    prose(argv, prog_name="prose")


def _drop_unwritable_output() -> None:
    """After a closed pipe or a full disk, Python would complain again when it flushes on exit."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
