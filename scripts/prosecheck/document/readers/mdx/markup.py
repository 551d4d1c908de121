"""The changes that turn MDX into plain Markdown: no JavaScript, no JSX, and no indent that means code."""

import re
from typing import NamedTuple

from prosecheck.core.limits import check_block_depth
from prosecheck.document.model import Comment
from prosecheck.document.readers.html.block import CODE_TAGS
from prosecheck.document.readers.html.tags import INLINE
from prosecheck.document.readers.markdown.abridged import BREAK, Change, closes_fence, fence_at
from prosecheck.document.readers.mdx.javascript import Script

OPENING, CLOSING, VALUE, SPACE, NOTHING = "opening", "closing", "value", "space", "nothing"

_STAND_IN = "<x><x>"  # One tag alone on a line would open a block of HTML.
CODE_ELEMENTS = {*CODE_TAGS, "Code", "CodeBlock", "InlineCode", "Kbd", "Math", "Mermaid", "Script", "Head"}
_INDENT = re.compile(r"[ \t]*+")
_ITEM = re.compile(r"(?:[-*+]|\d{1,9}[.)])(?:[ \t]{1,4}(?![ \t])|[ \t]|(?=\r?\n))")
_RULE = re.compile(r"([-*])(?: ++\1){2,}+[ \r]*+$", re.MULTILINE)
_QUOTE = re.compile(rf"(?:>[ \t]*+(?:{_ITEM.pattern})?)*+")
_INLINE = re.compile(
    r"\\[^\n]|\]\([^\s()<]*+\)"
    r"|(?P<ticks>`++)"
    r"(?:(?:[^`\n]++|\n(?![ \t\r]*+(?:\n|[-*] |```))|(?!(?P=ticks)(?!`))`++){1,60}+(?P=ticks))?"
    r"|(?P<markup>\{|<!--|<(?P<closing>/?)(?P<name>[A-Za-z_$][\w$.-]*+(?=[\s/>{])|(?=>)))|(?P<end>\n|\Z)"
)


class Token(NamedTuple):
    kind: str
    start: int
    end: int
    name: str = ""


class Markup:
    def __init__(self, text: str) -> None:
        self.text = text
        self.changes: list[Change] = []
        self.tokens: list[Token] = []
        self.comments: list[Comment] = []
        self._script = Script(text)
        self._items = [(0, 0)]  # The column of each open item's text, as written and as rewritten.
        self._fence = ""
        self._fence_margin = 0
        self._unclosed: set[str] = set()
        self._in_paragraph = False
        place = 0
        while place < len(text):
            place = self._read_line(place) + 1

    def _read_line(self, start: int) -> int:
        """Returns the line's end, which is on a later line if a tag runs on."""
        text = self.text
        first, end = _end_of(_INDENT, text, start), text.find("\n", start) % (len(text) + 1)
        if not text[first:end].strip():
            self._in_paragraph = False
            return end
        if self._fence:
            self._indent(start, first, self._fence_margin)
            self._fence = "" if closes_fence(text, first, self._fence) else self._fence
            return end
        if not self._in_paragraph and text.startswith(("import ", "import{", "export "), start):
            end = self._script.statement_end(start) or end
            self.changes.append((start, end, BREAK))
            self.comments.append(Comment(start, end, ""))  # So no rule looks for addresses in it.
            return end
        place = _end_of(_QUOTE, text, self._enter_items(start, first))
        if fence := fence_at(text, place):
            self._fence, self._fence_margin, self._in_paragraph = fence, self._items[-1][1], False
            return end
        return self._read_inline(place)

    def _indent(self, start: int, first: int, width: int) -> None:
        if self.text[start:first] != " " * width:
            self.changes.append((start, first, " " * width))

    def _enter_items(self, start: int, first: int) -> int:
        """An indent says only which list item a line is in. Returns the place after any new markers."""
        column = len(self.text[start:first].expandtabs(4))
        while column < self._items[-1][0]:
            self._items.pop()
        self._indent(start, first, self._items[-1][1])
        if _RULE.match(self.text, first):
            return first
        while marker := _ITEM.match(self.text, first):
            spaced = marker[0].replace("\t", " ")
            if spaced != marker[0]:
                self.changes.append((*marker.span(), spaced))
            width = max(len(spaced), len(spaced.rstrip()) + 1)
            column, first = column + width, marker.end()
            self._items.append((column, self._items[-1][1] + width))
            check_block_depth(len(self._items) - 1)
        return first

    def _read_inline(self, start: int) -> int:
        tokens: list[Token] = []
        place, done, has_text = start, start, False
        while (match := _INLINE.search(self.text, place)) and match["end"] is None:
            place = match.end()
            if match["markup"] and (token := self._token(match)):
                has_text = has_text or bool(self.text[done : token.start].strip())
                tokens.append(token)
                place = done = token.end
        end = match.start() if match else len(self.text)
        has_text = has_text or bool(self.text[done:end].strip())
        # A formatter may leave a link's tag or a value alone on a line in mid-sentence.
        is_inline = all(
            token.name in INLINE or (self._in_paragraph and _is_a_word(token)) for token in tokens
        )
        self._in_paragraph = has_text or is_inline
        if self._in_paragraph:
            self.changes += [(token.start, token.end, _STAND_IN) for token in tokens]
        else:
            self.changes.append((start, done, BREAK))
        self.tokens += tokens
        return end

    def _token(self, match: re.Match[str]) -> Token | None:
        start, name = match.start(), match["name"]
        if match[0] == "{":
            return self._expression(start)
        if match[0] == "<!--":  # Not MDX, but Docusaurus allows it.
            end = self._after("-->", match.end())
            if end:
                self.comments.append(Comment(start, end, self.text[start + 4 : end - 3].strip()))
            return Token(NOTHING, start, end) if end else None
        if not (end := self._script.tag_end(match.end())):
            return None
        if match["closing"]:
            return Token(CLOSING, start, end, name)
        if name == "br" or self.text[start : end - 1].rstrip().endswith("/"):
            return Token(VALUE, start, end, name)
        if name in CODE_ELEMENTS and (closed := self._after(f"</{name}>", end)):
            return Token(VALUE, start, closed, name)
        return Token(OPENING, start, end, name)

    def _expression(self, start: int) -> Token | None:
        if not (end := self._script.expression_end(start)):
            return None
        code = self.text[start + 1 : end - 1].strip()
        if code.startswith("/*") and code.find("*/") == len(code) - 2:
            self.comments.append(Comment(start, end, code[2:-2].strip()))
            return Token(NOTHING, start, end)
        if code in ("' '", '" "'):
            return Token(SPACE, start, end)
        return Token(NOTHING if code[:1] in ("", "#") else VALUE, start, end)  # `{#id}` names a heading.

    def _after(self, closing: str, start: int) -> int | None:
        if closing not in self._unclosed and (found := self.text.find(closing, start)) >= 0:
            return found + len(closing)
        self._unclosed.add(closing)
        return None


def _end_of(pattern: re.Pattern[str], text: str, start: int) -> int:
    return match.end() if (match := pattern.match(text, start)) else start


def _is_a_word(token: Token) -> bool:
    return token.kind == SPACE or (token.kind == VALUE and token.name in ("", "code", "kbd", "br"))
