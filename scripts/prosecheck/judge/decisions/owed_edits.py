"""What a rebuild owes the writer: the words that they typed stay in, and those that they cut stay out.

A model writes the rebuild, so the bundle's last line stores these for the script that files it.
"""

import json
import os
import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from prosecheck.core.errors import InputError, ProseError
from prosecheck.core.safe_text import one_line
from prosecheck.document.source import read_source
from prosecheck.files.text import composed
from prosecheck.judge.decisions.items import Item
from prosecheck.judge.decisions.record import for_a_comment
from prosecheck.judge.marks.edits import CUT, DELETED
from prosecheck.judge.marks.manuscript import Manuscript, fingerprint

_OPENING, _CLOSING = "<!-- prose-keep ", " -->"
_BETWEEN_SENTENCES = re.compile(r"(?<=[.?!])\s+|[\r\n][ \t>]*(?=[\r\n#*+|-]|\d+[.)])")
_BLOCK_SIGNS = re.compile(r"\A[\s>]*(?:(?:#+|[*+-]|\d+[.)])(?:\s+|\Z))?")  # A new order may change them.
_SHORTEST_CUT = 4  # Words. Fewer may come back by chance.


class Promises(NamedTuple):
    """`typed` and `cut` pair an edit's id with one sentence of it, or with less."""

    copy: str
    fingerprint: str
    typed: list[tuple[str, str]]
    cut: list[tuple[str, str]]


def promise_line(manuscript: Manuscript, approved: list[Item]) -> str:
    """Words that an approved item changes are left out, since the writer asked for that change."""
    clean, typed, cut = manuscript.clean, [], []
    standing = _spaced(clean.text).lower()
    changing = [(part.start, part.end) for item in approved for part in item.wordings or ()]
    changing += [(item.start, item.end) for item in approved if item.wordings is None]
    for number, change in enumerate(manuscript.changes, 1):
        if change.kind in (CUT, DELETED):
            long = (words for words in _sentences(change.before) if len(words.split()) >= _SHORTEST_CUT)
            cut += [(f"E{number}", words) for words in long if _spaced(words).lower() not in standing]
        at = clean.from_copy(change.start)
        for words in _sentences(change.after):
            if (found := clean.text.find(words, at, at + len(change.after) + 2 * len(words))) >= 0:
                at = found + len(words)
                start, end = clean.to_copy(found, at)
                if not any(first < end and start < last for first, last in changing):
                    typed.append((f"E{number}", words))
    copy = manuscript.copy
    promises = Promises(manuscript.name_of(copy.path), fingerprint(_spaced(copy.text)), typed, cut)
    return _OPENING + for_a_comment(promises) + _CLOSING


def check_rebuild(bundle: str, text: str, waived: Collection[str]) -> None:
    """Refuse a draft that undoes an edit. A bundle that stores no promises asks for nothing."""
    promises = _read(bundle)
    if not promises:
        return
    copy = os.path.join(os.path.dirname(bundle), promises.copy)
    if os.path.isfile(copy) and fingerprint(_spaced(read_source(copy).text)) != promises.fingerprint:
        reason = f"changed after {os.path.basename(bundle)} was made, so a rebuild would lose the new edits"
        raise InputError(copy, f"{reason}. Nothing was written; run the Judge again")
    spaced = _spaced(text)
    lowered = spaced.lower()
    broken = [(id, "is missing", words) for id, words in promises.typed if _spaced(words) not in spaced]
    broken += [(id, "was cut", words) for id, words in promises.cut if _spaced(words).lower() in lowered]
    if lines := [f"  {id} {how}: {one_line(words, 300)}" for id, how, words in broken if id not in waived]:
        advice = "Restore each edit. Only where the writer agreed to the change, give its id to --waive."
        raise ProseError(
            "\n".join(["Nothing was written. The draft undoes the writer's edits:", *lines, advice])
        )


def _read(bundle: str) -> Promises | None:
    last = read_source(bundle).text.rstrip().rpartition("\n")[2]
    if not last.startswith(_OPENING):
        return None
    try:
        copy, mark, *lists = json.loads(last.removeprefix(_OPENING).removesuffix(_CLOSING))
        typed, cut = ([(str(id), str(words)) for id, words in pairs] for pairs in lists)
    except (ValueError, TypeError, RecursionError):
        raise InputError(bundle, "has a damaged last line. Run the Judge again") from None
    return Promises(str(copy), str(mark), typed, cut)


def _sentences(text: str) -> Iterator[str]:
    parts = (_BLOCK_SIGNS.sub("", part).strip() for part in _BETWEEN_SENTENCES.split(text))
    return (part for part in parts if re.search(r"\w", part))


def _spaced(text: str) -> str:
    """Each word and sign between spaces, so that wrapping makes no difference and only whole words match."""
    return " ".join(["", *re.findall(r"\w+|[^\s>]", composed(text)), ""])
