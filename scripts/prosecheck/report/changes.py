"""Changes to a file, as a patch or as a list."""

import difflib
import re
from collections import Counter

from click import style

from prosecheck.core.safe_text import counted, one_line, printable
from prosecheck.document.source import Source
from prosecheck.engine.fixes import Fixed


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


def fix_summary(path: str, fixed: Fixed) -> str:
    total = counted(len(fixed.changes), "change") if fixed.changes else "nothing to fix safely"
    lines = [f"{one_line(path)}: {total}"]
    places: dict[str, list[int]] = {}
    for change in fixed.changes:
        what = f"{_quoted(change.before)} -> {_quoted(change.after)} ({change.rule})"
        places.setdefault(what, []).append(change.line)
    for what, numbers in places.items():
        more = f" and {counted(len(numbers) - 1, 'more place')}" if len(numbers) > 1 else ""
        lines.append(f"  line {numbers[0]}{more}: {what}")
    if fixed.left:
        tally = ", ".join(
            f"{rule} {count}" for rule, count in Counter(f.rule for f in fixed.left).most_common()
        )
        lines.append(f"  Left for you, since no one change is sure to keep the meaning: {tally}")
    return "\n".join(lines)


def _quoted(text: str) -> str:
    return f"'{one_line(text)}'" if '"' in text else f'"{one_line(text)}"'
