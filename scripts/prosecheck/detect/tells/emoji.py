"""Emoji that decorate a heading or a bullet. One inside a sentence is tone, and one in a table is data."""

from collections.abc import Iterator

from prosecheck.core.findings import Hit
from prosecheck.detect.regexes import built_in
from prosecheck.detect.scan import Scan, hit_in
from prosecheck.document.model import CELL, ITEM, PARAGRAPH, Block
from prosecheck.language.words import is_plain

# Signs such as arrows, stars and ticks are type unless a variation selector asks for the picture.
_PICTURE = (
    "(?:[\U0001f1e6-\U0001f1ff\U0001f300-\U0001faff\U0001f191-\U0001f19a⌚⌛⏩-⏳☀-☄☎☑☔☕♻⚒-⚡⚪-⛿✅✈-✍✏✔✨❄❌❎❓-❗❤➕-➗➡⬆⬇⭐⭕]"
    "|[0-9#*]\ufe0f?\u20e3|[\u203c-\u3299]\ufe0f)"
)
_RUN = f"{_PICTURE}(?:[\ufe0f\u200d♀♂]|{_PICTURE})*"
_STATUSES = "✅❌⏳🔄🚧⬜🟡🟢🔴"  # Two or more of these in a document tell its items apart.
_EXPLAINED = (" is ", " means ", " marks ", " shows ", " indicates ", " = ")


def decoration(scan: Scan) -> Iterator[Hit]:
    marked = [b for b in scan.document.own_blocks if b.kind != CELL and not is_plain(b.text) and b.word_count]
    statuses = {b.text[0] for b in marked if b.kind == ITEM and b.text[0] in _STATUSES}
    for block in marked:
        if not (len(statuses) > 1 and block.kind == ITEM and block.text[0] in statuses):
            for match in built_in(_RUN).finditer(block.text):
                if _decorates(scan.document.source, block, *match.span()):
                    yield hit_in(block, *match.span())


def _decorates(source: str, block: Block, start: int, end: int) -> bool:
    if start == 0:
        return not block.text.startswith(_EXPLAINED, end)
    if block.kind == PARAGRAPH:  # Lines that use an emoji for a bullet run together as one paragraph.
        return source[block.locate(start, end).start - 1] in "\r\n" and block.text[0] > "\u203b"
    return not block.is_running or block.text[end : end + 1] in ("", ":")
