"""The inline markup of AsciiDoc. It nests, so a closing sign waits in a table until the scan reaches it."""

import html
import re

from prosecheck.document import model
from prosecheck.document.model import Comment
from prosecheck.document.readers.passage import LINE_BREAK, Passage

_ROLE = r"(?:\[[\w.#%-][\w.#% -]{0,60}\])?"
_MACROS = "link|xref|mailto|image|icon|kbd|btn|menu|pass|stem|latexmath|asciimath|anchor|indexterm2?"
_OPENING = re.compile(
    r"(?P<comment>^//(?!/).*)"
    r"|(?P<unseen>^(?:ifn?def|ifeval|endif|include)::.*|\[\[\[?[\w:][\w:.-]{0,200}+(?:,[^\]\n]{0,200})?\]\]\]?)"
    r"|(?P<escape>\\{1,2}(?:[*_`#+^~]{1,2}|[{\[<(&|'.-]))"
    r"|(?P<line_break> \+[ \t\r]*+$)"
    r"|(?P<attribute>\{[\w-]{1,80}+(?::[^{}\n]{1,80})?\})(?P<linked>[^\s\[\]{]{0,300}+\[)?"
    r"|(?P<entity>&(?:[a-zA-Z]{2,10}|#\d{2,6}|#x[0-9a-fA-F]{2,5});)"
    rf"|(?P<macro>footnote(?:ref)?|\b(?:{_MACROS}|https?|ftp|irc)|\b[a-z]{{2,20}}+(?=:[\w#/]))"
    r":(?P<target>[^\s\[\]]{0,500}+)\["
    r"|(?P<address>\b(?:https?|ftp|irc)://[^\s\[\]<>]*[\w/=#])"
    r"|(?P<script>\^[^\s^]{1,40}\^|~[^\s~]{1,40}~)"
    r"|(?P<apostrophe>(?<=\w)`')"
    r"|(?P<bracket>\(\(\(|\(\(|<<(?=[\w#/.:{])|\+\+\+|\$\$|(?<!\w)[\"']`(?=[^\s`]|`\S))"
    rf"|{_ROLE}(?P<double>\*\*|__|``|##|\+\+)"
    rf"|(?<![^\W_])(?<![;:}}]){_ROLE}(?P<single>[*_`#+])(?=\S)",
    re.MULTILINE,
)
_CLOSING = {
    **{sign: re.compile(rf"(?<=\S){re.escape(sign)}(?![^\W_])") for sign in "*_`#+"},
    **{sign: re.compile(re.escape(sign)) for sign in ("**", "__", "``", "##", "++", "+++", "$$")},
    "(((": re.compile(r"\)\)\)(?!\))"),
    "((": re.compile(r"\)\)(?!\))"),
    "<<": re.compile(">>"),
    '"`': re.compile('`"'),
    "'`": re.compile("`'"),
}
_OLD_QUOTE_END = re.compile("''")
_BRACKET = re.compile(r"\\.|[\[\]]")
_LINK_OPTIONS = re.compile(r"\^?\"?(?:, ?[\w-]{1,20}=.*)?\Z", re.DOTALL)
_MARKS = {"*": model.STRONG, "_": model.EMPHASIS}
_LINKS = ("link", "xref", "mailto", "http", "https", "ftp", "irc")
_NOTES = ("footnote", "footnoteref", "indexterm", "anchor")
_CHARACTERS = {"nbsp": " ", "sp": " ", "empty": "", "blank": "", "zwsp": "", "wj": "", "apos": "'"}


def read_inline(passage: Passage) -> Passage:
    _Scan(passage).run()
    return passage


class _Scan:
    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        self.text = passage.text
        self._waiting: list[tuple[int, int]] = []  # Closing signs ahead, the nearest last.
        self._brackets: dict[int, int] = {}
        opened = []
        for bracket in _BRACKET.finditer(self.text):
            if bracket[0] == "[":
                opened.append(bracket.end())
            elif bracket[0] == "]" and opened:
                self._brackets[opened.pop()] = bracket.start()

    def run(self) -> None:
        place = 0
        while found := self.passage.find(_OPENING, place):
            if self._waiting and self._waiting[-1][0] <= found.start():
                place = max(place, self._waiting.pop()[1])
            else:
                place = self._take(found)

    def _fits(self, end: int) -> bool:
        return not self._waiting or end <= self._waiting[-1][0]

    def _take(self, found: re.Match[str]) -> int:
        """Gives the place to go on from."""
        passage, (start, end) = self.passage, found.span()
        if sign := found["bracket"] or found["double"] or found["single"]:
            return self._take_pair(sign, start, end)
        if found["macro"] or found["linked"]:
            return self._take_macro(found)
        if found["comment"]:
            passage.comments.append(Comment(passage.start + start, passage.start + end, found[0][2:].strip()))
            passage.cut(start, end)
        elif found["unseen"]:
            passage.cut(start, end)
        elif found["escape"]:
            passage.cut(start, start + found[0].count("\\"))
        elif found["line_break"]:
            passage.cut(start, end, LINE_BREAK)
        elif found["apostrophe"]:
            passage.cut(start, end, "'")
        elif found["entity"] and len(character := html.unescape(found[0])) == 1:
            passage.cut(start, end, character)
        elif found[0][1:-1] in _CHARACTERS and found["attribute"]:
            passage.cut(start, end, _CHARACTERS[found[0][1:-1]])
        else:
            passage.hide(start, end)
            if found["address"]:
                passage.note(model.LINK, start, end, found[0])
        return end

    def _take_pair(self, sign: str, start: int, first: int) -> int:
        passage = self.passage
        closing = passage.find(_CLOSING[sign], first + 1)
        old_quote = passage.find(_OLD_QUOTE_END, first) if sign == "``" else None
        if old_quote and (closing is None or old_quote.start() < closing.start()):
            sign, closing = '"`', old_quote
        if closing is None or not self._fits(closing.end()):
            return start + 1 if sign in ('"`', "'`") else first
        last, end = closing.span()
        if sign == "(((":
            passage.cut_note(start, end)
            return end
        if sign == "<<":
            target, comma, words = self.text[first:last].partition(",")
            return self._take_link(target, start, last - len(words.lstrip()) if comma else last, last, end)
        if sign[0] in "`+$":
            passage.hide(start, end)
            return end
        quote = sign[0] if sign[0] in "\"'" else ""
        passage.cut(start, first, quote)
        passage.cut(last, end, quote)
        if "line-through" in self.text[start:first]:
            passage.mark(model.STRUCK, start, end)
        elif sign[0] in _MARKS:
            passage.mark(_MARKS[sign[0]], start, end)
        self._waiting.append((last, end))
        return first

    def _take_macro(self, found: re.Match[str]) -> int:
        passage, name, (start, first) = self.passage, found["macro"], found.span()
        last = self._brackets.get(first)
        if last is None or not self._fits(last + 1):
            passage.hide(start, first - 1)
            return first
        if name in _LINKS or found["linked"]:
            address = found["target"] if name in ("link", "xref") else found[0][:-1]
            options = _LINK_OPTIONS.search(self.text, max(first, last - 200), last)
            words_end = options.start() if options else last
            is_quoted = self.text[first] == '"' and self.text.find('"', words_end, last) >= 0
            return self._take_link(address, start, first + is_quoted, words_end, last + 1)
        if name in _NOTES:
            passage.cut_note(start, last + 1)
        else:
            passage.hide(start, last + 1)
        return last + 1

    def _take_link(self, address: str, start: int, first: int, last: int, end: int) -> int:
        self.passage.note(model.LINK, start, end, address)
        if first >= last:
            self.passage.hide(start, end)
            self.passage.mark(model.LINK, start, end)
            return end
        self.passage.keep_inside(model.LINK, start, first, last, end)
        self._waiting.append((last, end))
        return first
