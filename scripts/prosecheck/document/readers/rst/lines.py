"""Moving through the lines of reStructuredText, where indentation says how far a thing reaches."""

import re
from collections.abc import Iterator

from prosecheck.document.readers.passage import Line, split_lines
from prosecheck.document.readers.rst import syntax as syntax


class Cursor:
    """Each `skip_` method moves past something, and most give the offset of its end."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = [*split_lines(text, 0, len(text)), Line(len(text), len(text), 0)]
        self.number = 0
        self._last_gap = (0, 0)
        self._last_above = (-1, 0)
        self._no_border_until = 0  # Where the search for a table's end last gave up.

    @property
    def line(self) -> Line:
        return self.lines[self.number]

    def match(self, pattern: re.Pattern[str], below: int = 0) -> re.Match[str] | None:
        line = self.lines[self.number + below]
        return pattern.match(self.text, line.start, line.end)

    def is_all(self, pattern: re.Pattern[str], below: int = 0) -> bool:
        line = self.lines[self.number + below]
        return bool(pattern.fullmatch(self.text, line.start, line.end))

    def has_indent_below(self) -> bool:
        return self.lines[self.number + 1].indent > self.line.indent

    def _filled_from(self, number: int) -> int:
        """The next line with text, or the last line. Each marker on one line asks about the same gap."""
        if self._last_gap[0] != number or not number:
            filled = number
            while filled < len(self.lines) - 1 and self.lines[filled].is_blank:
                filled += 1
            self._last_gap = (number, filled)
        return self._last_gap[1]

    def indent_from(self, number: int) -> int:
        return self.lines[self._filled_from(number)].indent

    def end_above(self) -> int:
        if self._last_above[0] != self.number:
            above = self.number - 1
            while above > 0 and self.lines[above].is_blank:
                above -= 1
            self._last_above = (self.number, self.lines[above].end)
        return self._last_above[1]

    def step_inside(self, start: int) -> int:
        """Drop the marker that ends at `start`, and give the indent of the body behind it."""
        line, below = self.line, self.indent_from(self.number + 1)
        if start >= line.end:
            self.number += 1
            return below
        marker = self.text[line.start : start]
        phase = line.indent % 8
        indent = line.indent - phase + len((" " * phase + marker).expandtabs())
        # Only a bullet's text sets the margin; the lines under a field or a directive set their own.
        if below > line.indent and (below < indent or not self.match(syntax.BULLET)):
            indent = below
            if self.text.endswith("::", start, line.end) and self.lines[self.number + 1].is_blank:
                indent = max(line.indent + 1, min(line.indent + 4, below - 1))  # That below is its code.
        self.lines[self.number] = Line(start, line.end, indent)
        return indent

    def is_numbered_item(self) -> bool:
        """Neither "A. Einstein was" at the head of a paragraph nor a numbered title is an item."""
        below = self.lines[self.number + 1]
        return below.is_blank or below.indent != self.line.indent or bool(self.match(syntax.BULLET, 1))

    def take_title(self) -> tuple[Line, tuple[str, bool]] | None:
        """A section's title and the style of its adornment."""
        overlined = self.is_all(syntax.ADORNMENT)
        title, under = self.lines[self.number + overlined], self.lines[self.number + overlined + 1]
        if (
            title.is_blank
            or under.indent != self.line.indent
            or not self.is_all(syntax.ADORNMENT, overlined + 1)
        ):
            return None
        if under.end - under.start < min(4, title.end - title.start):
            return None
        self.number += overlined + 2
        return title, (self.text[under.start], overlined)

    def skip_blanks(self) -> bool:
        """Whether any text is left."""
        self.number = self._filled_from(self.number)
        return not self.line.is_blank

    def skip_header(self) -> None:
        """The mail-style fields that open a PEP."""
        self.skip_blanks()
        top, fields = self.number, 0
        while self.line.indent or self.match(syntax.HEADER):
            fields += not self.line.indent
            self.number += 1
        if fields < 2 or not self.line.is_blank:
            self.number = top

    def skip_to_blank(self) -> int:
        while not self.line.is_blank:
            self.number += 1
        return self.end_above()

    def skip_paragraph(self) -> int:
        indent = self.line.indent
        self.number += 1
        # Strictly, explicit markup needs a blank line above it; without one it is still not prose.
        while not self.line.is_blank and self.line.indent == indent and not self.match(syntax.EXPLICIT):
            self.number += 1
        return self.end_above()

    def skip_arguments(self) -> int:
        indent = self.line.indent
        self.number += 1
        while self.line.indent > indent:
            self.number += 1
        return self.end_above()

    def skip_indented(self) -> int:
        """This line, and all that is indented under it."""
        indent = self.line.indent
        self.number += 1
        return self._skip_deeper(indent)

    def _skip_deeper(self, indent: int) -> int:
        while self.skip_blanks() and self.line.indent > indent:
            self.number += 1
        return self.end_above()

    def skip_literal(self, indent: int) -> tuple[int, int] | None:
        """The block after a `::`, which is indented or else has one sign at the head of every line."""
        if not self.skip_blanks():
            return None
        first = self.line
        if first.indent > indent:
            return first.start, self._skip_deeper(indent)
        if first.indent == indent and self.match(syntax.ADORNMENT) and not self.match(syntax.EXPLICIT):
            return first.start, self.skip_to_blank()
        return None

    def skip_simple_table(self) -> int:
        """It ends at a border with a blank line below, since its rows may have blank lines among them."""
        top, indent = self.number, self.line.indent
        self.number += 1
        while top >= self._no_border_until and self.skip_blanks() and self.line.indent >= indent:
            is_last = self.is_all(syntax.SIMPLE_BORDER) and self.lines[self.number + 1].is_blank
            self.number += 1
            if is_last:
                return self.end_above()
        # With no closing border, only its first rows are surely a table.
        self._no_border_until = max(self._no_border_until, self.number)
        self.number = top
        return self.skip_to_blank()

    def _option_lines(self) -> range:
        end = self.number + 1
        while self.lines[end].indent > self.line.indent:
            end += 1
        return range(self.number + 1, end)

    def option(self, name: str) -> str:
        texts = (
            self.text[self.lines[number].start : self.lines[number].end] for number in self._option_lines()
        )
        return next((text[len(name) + 2 :].strip() for text in texts if text.startswith(f":{name}:")), "")

    def shown_options(self) -> Iterator[tuple[int, int]]:
        """The values of the options that a reader sees, each with the lines that it runs on to."""
        numbers = self._option_lines()
        for number in numbers:
            line, last = self.lines[number], number
            if name := syntax.SHOWN_OPTION.match(self.text, line.start, line.end):
                while last + 1 in numbers and self.lines[last + 1].indent > line.indent:
                    last += 1
                yield name.end(), self.lines[last].end

    def blank_options(self) -> None:
        """The options right under a directive whose body may have begun on its own line."""
        below = 1
        while self.lines[self.number + below].indent > self.line.indent and self.match(syntax.FIELD, below):
            end = self.lines[self.number + below].end
            self.lines[self.number + below] = Line(end, end, 0)
            below += 1
