"""Moving through LaTeX with pylatexenc's tokens.

Its tree is not used: a definition such as `\\def\\be{\\begin{equation}}`, or a `$` in a listing, makes the
rest of the file a part of one node.
"""

import re
from functools import cache
from typing import NamedTuple

from pylatexenc.latexwalker import LatexWalker, LatexWalkerEndOfStream

_GAP = re.compile(r"[ \t]*+(?:%.*+)?(?:\n[ \t]*+(?:%.*+\n[ \t]*+)*+)?")
# Options in brackets, a star, or the slides that Beamer shows a thing on.
_OPTION = re.compile(r"\*|<[\d+.][\d+.,()| -]*+>|\[(?:[^\[\]{}\n]|\n(?!\s*\n)|\{[^{}]{0,300}+\}){0,600}+\]")
_BRACE = re.compile(r"\\(?:url|href)\{[^{}\n]*+\}|\\[\s\S]|%.*|[{}]")
_UNCLOSED_REACH = 2_000


class Token(NamedTuple):
    kind: str
    name: str
    start: int
    end: int


@cache
def character(command: str) -> str:
    """What an accent or a symbol prints."""
    from pylatexenc.latex2text import LatexNodes2Text

    return str(LatexNodes2Text().latex_to_text(command))


class Cursor:
    def __init__(self, text: str) -> None:
        self.text = text
        self.place = 0
        self._walker = LatexWalker(text)
        self._reach = len(text)
        self._missing: set[str] = set()

    def take_token(self) -> Token:
        """The white space after a command or a comment is left, since it may end a paragraph."""
        start = self.place
        try:
            token = self._walker.get_token(start, parsing_state=self._walker.default_parsing_state)
        except LatexWalkerEndOfStream:  # A last, lone backslash.
            self.place = len(self.text)
            return Token("comment", "", start, self.place)
        name = token.arg.specials_chars if token.tok == "specials" else token.arg
        self.place = start + (1 + len(name) if token.tok in ("macro", "comment") else token.len)
        return Token(token.tok, name, start, self.place)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.place):
            self.place = found.end()
        return found

    def skip_to(self, closing: str) -> bool:
        """Past the next match of a pattern, if there is one."""
        if closing not in self._missing and (found := re.compile(closing).search(self.text, self.place)):
            self.place = found.end()
            return True
        self._missing.add(closing)
        return False

    def skip_options(self) -> None:
        while self.take(_OPTION):
            pass

    def at_argument(self) -> bool:
        """Move to the opening brace of a command's argument, if it has one."""
        self.skip_options()
        before = self.place
        self.take(_GAP)
        self.skip_options()
        if not self.text.startswith("{", self.place):
            self.place = before
        return self.text.startswith("{", self.place)

    def skip_group(self) -> bool:
        depth = 0
        if not self.text.startswith("{", self.place):
            return False
        for sign in _BRACE.finditer(self.text, self.place, self.place + self._reach):
            depth += (sign[0] == "{") - (sign[0] == "}")
            if not depth:
                self.place = sign.end()
                return True
        self._reach = _UNCLOSED_REACH  # Or each of many open braces would cost a search to the end.
        return False

    def skip_arguments(self) -> int:
        """All that follow with no space between. Gives the start of the last in braces, or 0."""
        last = 0
        while True:
            self.skip_options()
            start = self.place
            if not self.skip_group():
                return last
            last = start
