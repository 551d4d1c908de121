"""The GitHub Action's check. action.yml installs prose, and hands over its inputs as variables."""

import io
import os
import re
import sys
from itertools import takewhile

from prosecheck.cli import main
from prosecheck.config import ConfigLoader
from prosecheck.config.discovery import documents_under
from prosecheck.config.globs import glob_spec, is_valid_glob
from prosecheck.core.errors import ProseError
from prosecheck.core.safe_text import one_line
from prosecheck.report import formats, sarif

OPTIONS = {"FAIL_ON": "--fail-on", "CHANGED": "--changed", "BASELINE": "--baseline", "VOICE": "--voice"}


def say(level: str, message: str) -> None:
    print(f"::{level} title=prose::{one_line(message).replace('%', '%25')}")


def paths_in(line: str) -> list[str]:
    if os.path.lexists(line):
        return [line]
    # Actions that list the changed files put spaces or commas between them.
    if any(map(os.path.lexists, parts := re.findall(r"[^\s,]+", line))):
        return [path for part in parts for path in paths_in(part)]
    if re.search(r"[*?]", line):
        if not (found := matching(line.removeprefix("./"))):
            say("warning", f"No document matches {line}")
        return found
    if not os.path.splitext(line)[1]:
        return [line]  # More likely a mistyped folder than a deleted file, so the check fails on it.
    say("notice", f"Skipped {line}, which is not there")
    return []


def matching(glob: str) -> list[str]:
    """Chosen from a folder's documents, so that `**/*.md` leaves out what git ignores."""
    folder = "/".join(takewhile(lambda part: not re.search(r"[*?\[]", part), glob.split("/"))) or "."
    if not (os.path.isdir(folder) and is_valid_glob("/" + glob)):
        return []
    documents = documents_under(folder, ConfigLoader(), lambda error: say("warning", str(error)))
    return list(filter(glob_spec(("/" + glob,)).match_file, documents))


def run() -> None:
    options = [f"{flag}={os.environ[name]}" for name, flag in OPTIONS.items() if os.environ[name]]
    if report := os.environ["SARIF"]:
        os.makedirs(os.path.dirname(report) or ".", exist_ok=True)
    options += ["--format=sarif", f"--output={report}"] if report else ["--format=github"]
    if text := os.environ["TEXT"]:
        sys.stdin, paths = io.TextIOWrapper(io.BytesIO(os.fsencode(text + "\n"))), ["-"]
    else:
        lines = filter(None, map(str.strip, os.environ["PATHS"].splitlines()))
        paths = [path for line in lines for path in paths_in(line)]
    if paths:
        main(["check", *options, "--", *paths])
    else:
        say("notice", "There is no file to check")
        if report:  # The step that uploads it comes next.
            formats.save(report, sarif.render_sarif([], []))


if __name__ == "__main__":
    try:
        run()
    except (ProseError, OSError) as error:
        say("error", str(error))
        sys.exit(2)
