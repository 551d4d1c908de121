"""Between a file's bytes and a text box, which knows one encoding and one kind of line end."""

import re
from collections import Counter
from difflib import SequenceMatcher

from prosecheck.core.errors import InputError
from prosecheck.document import format_of
from prosecheck.document.source import Source, decode

_LINE_END = re.compile(r"\r\n?|\n")


def for_the_box(name: str, data: bytes) -> str:
    return _LINE_END.sub("\n", _source(name, data).text)


def from_the_box(name: str, data: bytes, text: str) -> bytes:
    """`text`, saved as `data` was: the same encoding and mark, and on each old line its old end."""
    source = _source(name, data)
    if source.encode(source.text) != data:
        raise InputError(name, f"is in {source.encoding}, and saving would change other bytes too")
    old_ends, (*lines, last) = _LINE_END.findall(source.text), _LINE_END.split(text)
    kinds = Counter(old_ends)
    ends = [max(kinds, key=kinds.__getitem__, default="\n")] * len(lines)
    if len(kinds) > 1:
        matcher = SequenceMatcher(None, _LINE_END.split(source.text)[:-1], lines)
        for _, start, end, new_start, new_end in matcher.get_opcodes():
            if end - start == new_end - new_start:
                ends[new_start:new_end] = old_ends[start:end]
    return source.encode("".join(map(str.__add__, lines, ends)) + last)


def _source(name: str, data: bytes) -> Source:
    format_of(name)  # It refuses what prose cannot read.
    return decode(name, data).editable()
