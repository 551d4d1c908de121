"""A plain `prose check` without click, whose import would take a third of a short run."""

import os

from prosecheck import lean_typing

FORMATS = ("text", "markdown", "json", "sarif", "github")
_SHORT_BYTES = 10_000  # Checking so little takes hardly longer than keeping the result.


def plain_check(arguments: list[str]) -> tuple[list[str], str] | None:
    """The paths and the format, for `check PATH...` with at most a `--format`.

    Anything else is click's, as are completion and Windows, where click expands wildcards.
    """
    if arguments[:1] != ["check"] or os.name == "nt" or "_PROSE_COMPLETE" in os.environ:
        return None
    paths, output_format = arguments[1:], "text"
    if "--format" in paths[:-1]:
        place = paths.index("--format")
        output_format = paths[place + 1]
        del paths[place : place + 2]
    if not paths or output_format not in FORMATS or any(path.startswith("-") for path in paths):
        return None
    return paths, output_format


def run(paths: list[str], output_format: str) -> int:
    is_short = len(paths) == 1 and os.path.isfile(paths[0]) and os.path.getsize(paths[0]) < _SHORT_BYTES
    if is_short:
        lean_typing.install()  # Its records cannot be pickled, for the cache or a worker.
    from prosecheck.cli.check_run import Request, run_check

    return run_check(Request(tuple(paths), output_format, no_cache=is_short))
