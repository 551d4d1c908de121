"""A change to a file, as a patch."""

import difflib
import re

from prosecheck.document.source import Source
from prosecheck.report.colors import style
from prosecheck.report.safe_text import printable


def unified_diff(source: Source, changed: str) -> str:
    """A diff that `patch -p0` applies to a UTF-8 file."""
    colours = {"+": "green", "-": "red", "@": "cyan"}
    mark = source.bom.decode() if source.encoding == "utf-8" else ""
    before, after = (re.findall(r".*\n|.+", mark + text) for text in (source.text, changed))
    name, shown = source.path + "\t" * (" " in source.path), []
    for line in difflib.unified_diff(before, after, name, name):
        body = line.removesuffix("\n").removesuffix("\r") if line.endswith("\n") else line
        ending = line[len(body) :] or "\n\\ No newline at end of file\n"
        shown.append(style(printable(body), fg=colours.get(line[0])) + ending)
    return "".join(shown).removesuffix("\n")
