"""Moving through the lines of AsciiDoc."""

import re
from collections.abc import Container

from prosecheck.document.readers.asciidoc import syntax as syntax
from prosecheck.document.readers.passage import Line, split_lines


class Cursor:
    """Each `skip_` method moves past something, and most give the offset of its end."""

    def __init__(self, text: str, start: int, end: int) -> None:
        self.text = text
        self.lines = [*split_lines(text, start, end), Line(end, end, 0)]
        self.number = 0

    @property
    def line(self) -> Line:
        return self.lines[self.number]

    def words(self) -> str:
        return self.text[self.line.start : self.line.end]

    def whole(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Block markup counts only at the margin."""
        line = self.line
        return None if line.indent else pattern.fullmatch(self.text, line.start, line.end)

    def opening(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.text, self.line.start, self.line.end)

    def item(self) -> tuple[str, re.Match[str]] | None:
        """The marker of a list's item, in a form that all items of that list share."""
        if self.whole(syntax.BREAK) or self.opening(syntax.HEADING) or self.words().startswith("//"):
            return None
        if bullet := self.opening(syntax.BULLET):
            return bullet["sign"] or bullet["dots"] or str(bullet.lastgroup), bullet
        term = syntax.TERM.search(self.text, self.line.start, self.line.end)
        is_in_code = term and self.text.count("`", self.line.start, term.start()) % 2
        return (term[1], term) if term and not is_in_code else None

    def take_title(self) -> tuple[int, int, int] | None:
        """The start, the end and the level of a section's title."""
        line, below = self.line, self.lines[self.number + 1]
        if signs := self.opening(syntax.HEADING):
            self.number += 1
            is_closed = self.text.endswith(" " + signs[1], signs.end(), line.end)
            return signs.end(), line.end - is_closed * len(signs[1]), len(signs[1])
        is_as_long = abs((line.end - line.start) - (below.end - below.start)) < 2
        if is_as_long and not below.indent and syntax.UNDERLINE.fullmatch(self.text, below.start, below.end):
            self.number += 2
            return line.start, line.end, syntax.UNDERLINE_LEVELS.index(self.text[below.start]) + 1
        return None

    def blank_byline(self) -> None:
        """The author's line and the revision's, right under the document's title."""
        top, left = self.number, 2
        while left and not self.line.is_blank and not self.whole(syntax.DELIMITER):
            is_continued = self.text.endswith(" \\", 0, self.lines[self.number - 1].end)
            if not (is_continued or self.words().startswith((":", "//", "[", "="))):
                self.lines[self.number] = Line(self.line.end, self.line.end, 0)
                left -= 1
            self.number += 1
        self.number = top

    def step_to_definition(self) -> bool:
        """Move to the text below a term, if there is some. It may be indented without being code."""
        top = self.number
        self.number += 1
        if self.skip_blanks() and not self._ends_paragraph(in_list=True) and not self.opening(syntax.HEADING):
            return True
        self.number = top
        return False

    def skip_blanks(self) -> bool:
        """Whether any text is left."""
        while self.number < len(self.lines) - 1 and self.line.is_blank:
            self.number += 1
        return not self.line.is_blank

    def skip_front_matter(self) -> None:
        if self.words() == "---":
            self.skip_delimited("---")
            if self.number >= len(self.lines) - 1:
                self.number = 0

    def _ends_paragraph(self, in_list: bool) -> bool:
        if self.line.is_blank or self.words() == "+" or (in_list and self.item()):
            return True
        macro = self.whole(syntax.MACRO)
        is_block_macro = macro and macro[1] not in ("ifdef", "ifndef", "ifeval", "endif", "include")
        patterns = (syntax.DELIMITER, syntax.ATTRIBUTES, syntax.ATTRIBUTE_ENTRY)
        return bool(is_block_macro) or any(map(self.whole, patterns))

    def skip_paragraph(self, in_list: bool) -> int:
        self.number += 1
        while not self._ends_paragraph(in_list):
            self.number += 1
        return self.lines[self.number - 1].end

    def skip_verbatim_paragraph(self, open_delimiters: Container[str]) -> int:
        self.number += 1
        while not self.line.is_blank and self.words() != "+" and self.words() not in open_delimiters:
            self.number += 1
        return self.lines[self.number - 1].end

    def skip_delimited(self, sign: str) -> tuple[int, int]:
        """The end of the contents and of the block. One that is never closed runs to the end."""
        self.number += 1
        while self.number < len(self.lines) - 2 and (self.line.indent or self.words() != sign):
            self.number += 1
        self.number += 1
        return self.lines[self.number - 1].start, self.lines[self.number - 1].end
