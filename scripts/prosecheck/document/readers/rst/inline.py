"""The inline markup of reStructuredText, which never nests."""

import re

from prosecheck.document import model
from prosecheck.document.readers.passage import Passage
from prosecheck.document.readers.rst.syntax import LINK_ROLES, WORD_ROLES

# Markup opens after white space or opening punctuation, and closes before the like.
_BEFORE = r"(?<![^\s\-:/'\"<(\[{‘“«–—])"
_AFTER = r"(?![^\s\-.,:;!?\\/'\")\]}>’”»–—…])"
_ROLE = r":[A-Za-z][\w.:+-]{0,40}:"
_OPENING = re.compile(
    rf"(?P<escape>\\[\s\S])|{_BEFORE}(?:"
    rf"(?P<sign>``|\*\*|\*(?!\*)|_`|(?P<role>{_ROLE})?`(?!`))(?=\S)"
    rf"|(?P<note>\[(?:[#*]|#?[\w.-]{{1,60}})\]_){_AFTER}"
    rf"|(?P<substitution>\|[^\s|](?:[^|]{{0,80}}[^\s|])?\|_{{0,2}}){_AFTER}"
    rf"|(?P<name>[^\W_]{{1,60}}+(?:[-._+][^\W_]{{1,60}}+){{0,8}}+)__?{_AFTER})"
)
_CLOSING = {
    "``": re.compile(rf"(?<=\S)``{_AFTER}"),
    "**": re.compile(rf"(?<=[^\s\\])\*\*{_AFTER}"),
    "*": re.compile(rf"(?<=[^\s\\])\*{_AFTER}"),
    "`": re.compile(rf"(?<=[^\s\\])`(?P<suffix>__?|{_ROLE})?{_AFTER}"),
}
# docutils rejects ``int``s, but its writer meant code all the same.
_LOOSE_LITERAL = re.compile(r"(?<=\S)``(?!`)")
_PAIRS = ("''", '""', "<>", "()", "[]", "{}", "‘’", "“”")


def read_inline(passage: Passage) -> Passage:
    place = 0
    while found := _OPENING.search(passage.text, place):
        start, place = found.span()
        if found["escape"]:
            passage.cut(start, place if found[0][1].isspace() else start + 1)
        elif found["note"]:
            passage.cut_note(start, place)
        elif found["substitution"]:
            passage.hide(start, place)
        elif found["name"]:
            passage.keep_inside(model.LINK, start, start, found.end("name"), place)
            passage.note(model.LINK, start, place, found[0])
        elif found["role"] or passage.text[start - 1 : start] + passage.text[place] not in _PAIRS:
            place = _read_pair(passage, found)
    return passage


def _read_pair(passage: Passage, opening: re.Match[str]) -> int:
    """Gives the place to go on from."""
    start, first = opening.span()
    sign = opening["sign"] if opening["sign"] in _CLOSING else "`"
    closing = passage.find(_CLOSING[sign], first + 1)
    if sign == "``" and (loose := passage.find(_LOOSE_LITERAL, first + 1)):
        closing = loose if passage.text[loose.end() : loose.end() + 1].isalpha() else closing or loose
    if closing is None:
        return first
    last, end = closing.span()
    if sign == "``":
        passage.hide(start, end)
    elif sign != "`":
        passage.keep_inside(model.STRONG if sign == "**" else model.EMPHASIS, start, first, last, end)
        for escape in re.finditer(r"\\.", passage.text[first:last]):
            passage.cut(first + escape.start(), first + escape.start() + 1)
    elif opening["sign"] == "_`":
        passage.keep_inside(model.LINK, start, first, last, end)
    else:
        role = (opening["role"] or closing["suffix"] or "").strip(":").rpartition(":")[2]
        _read_interpreted(passage, role, start, first, last, end)
    return end


def _read_interpreted(passage: Passage, role: str, start: int, first: int, last: int, end: int) -> None:
    words, address = passage.text[first:last], ""
    if words.endswith(">") and "<" in words:
        words, _, address = words[:-1].rpartition("<")
    is_reference = role in ("_", "__")
    if is_reference or role in LINK_ROLES:
        passage.note(model.LINK, start, end, "".join(address.split()) or words)
    if words.strip() and (is_reference or (address and role in LINK_ROLES)):
        passage.keep_inside(model.LINK, start, first, first + len(words.rstrip()), end)
    elif role in WORD_ROLES:
        passage.keep_inside(WORD_ROLES[role], start, first, last, end)
    else:
        passage.hide(start, end)
