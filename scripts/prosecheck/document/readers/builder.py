"""Assembling a block from the pieces that a reader finds, without losing any character's place."""

import re
from array import array

from prosecheck.document.model import Block, Mark, Setting
from prosecheck.language.words import OPAQUE, STRAIGHT, is_plain

_ADDRESS = (
    r"(?:\b[a-z][a-z0-9+]{0,15}://|\bwww\.|\bmailto:"
    r"|(?<![\w.-])(?:[a-z0-9-]{1,63}\.){1,4}(?:com|org|net|edu|gov|io|dev)/)"
    r"(?:[^\s<>\"“”()\ufffc—]|\([^\s()]{0,80}\))*[\w/=#)]"
    r"|(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+"
    # Paths of files. "And/or" and "client/server" have neither a root nor an extension.
    r"|(?<![^\s(\"“])(?:(?:\.\.?/|~/|[A-Z]:\\|/[\w.-]+/)[\w./\\-]*[\w/]"
    r"|[\w.-]+/[\w./-]*\.(?!js\b)[a-z]{2,4}\b(?![/-]))"
)
_UNTIDY = re.compile(r"\s{2,}|[^\S ]|\ufffc{2,}")
_UNTIDY_UNICODE = re.compile(r"[\u00ad\u200b\u2060\ufeff]+|\w[\u0300-\u036f]+")
# 0, 1, 2 and so on. Copying a slice of it is far quicker than counting a stretch's offsets out.
_COUNTING = array("i")
_LONGEST_COUNTED = 200_000


class BlockBuilder:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self._pieces: list[str] = []
        self._offsets = array("i")
        self._wide: dict[int, int] = {}
        self._marks: list[Mark] = []
        self._breaks: list[int] = []

    def add_verbatim(self, text: str, start: int) -> None:
        """Text that stands in the source, character for character, at `start`."""
        self._pieces.append(text)
        end = start + len(text)
        if end <= len(_COUNTING):
            self._offsets += _COUNTING[start:end]
        else:
            self._offsets.extend(range(start, end))
            if len(_COUNTING) < _LONGEST_COUNTED:
                _COUNTING[:] = array("i", range(min(2 * end, _LONGEST_COUNTED)))

    def add_standing_for(self, text: str, start: int, end: int) -> None:
        """Text that the source spells in another way, such as an entity."""
        self._pieces.append(text)
        self._offsets.extend([start] * len(text))
        self._wide[start] = end

    def add_opaque(self, start: int, end: int) -> None:
        self.add_standing_for(OPAQUE, start, end)

    def add_line_break(self, start: int, end: int) -> None:
        """A break that the reader sees, unlike a wrapped line."""
        self.add_standing_for(" ", start, end)
        self._breaks.append(end)

    def mark(self, kind: str, start: int, end: int) -> None:
        self._marks.append(Mark(kind, start, end))

    def build(self) -> Block | None:
        """The block, or None where it holds no prose."""
        text = self._tidy("".join(self._pieces))
        if not any(map(str.isalnum, text)):
            return None
        straight = text if is_plain(text) else text.translate(STRAIGHT)
        block = Block(self.setting, straight, text, self._offsets, self._wide)
        if self._marks:
            marks = (
                Mark(kind, block.index_of(start), block.index_of(end)) for kind, start, end in self._marks
            )
            block.marks = sorted(marks, key=lambda mark: mark.start)
        block.line_breaks = [block.index_of(offset) for offset in self._breaks]
        return block

    def _tidy(self, text: str) -> str:
        if not is_plain(text):
            text = self._replace(text, [(m, _composed(m[0])) for m in _UNTIDY_UNICODE.finditer(text)])
        if "/" in text or "@" in text or "www." in text or ":\\" in text:
            text = self._replace(text, [(match, OPAQUE) for match in re.finditer(_ADDRESS, text)])
        if "  " in text or not text.isprintable() or OPAQUE * 2 in text:
            found = _UNTIDY.finditer(text)
            text = self._replace(text, [(m, OPAQUE if m[0][0] == OPAQUE else " ") for m in found])
        leading = len(text) - len(text.lstrip())
        text = text.strip()
        self._offsets = self._offsets[leading : leading + len(text)]
        return text

    def _replace(self, text: str, changes: list[tuple[re.Match[str], str]]) -> str:
        """Put one character, or none, in the place of each match."""
        if not changes:
            return text
        pieces, offsets, done = [], array("i"), 0
        for match, character in changes:
            start, end = match.span()
            pieces += [text[done:start], character]
            offsets += self._offsets[done : start + len(character)]
            if character and end - start > 1:
                last = self._offsets[end - 1]
                self._wide[self._offsets[start]] = self._wide.get(last, last + 1)
            done = end
        self._offsets = offsets + self._offsets[done:]
        return "".join(pieces) + text[done:]


def _composed(letters: str) -> str:
    """One character for a letter and its accents; none for an invisible one."""
    import unicodedata

    return unicodedata.normalize("NFC", letters)[0] if letters[0].isalnum() or letters[0] == "_" else ""
