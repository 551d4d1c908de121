"""Where a piece of JavaScript or a JSX tag ends, without parsing it."""

import re

# An apostrophe after a letter, and the `//` of an address, belong to the text of some JSX.
_CODE = re.compile(
    r"""\\.|"(?:[^"\\\n]|\\.)*+"|(?<!\w)'(?:[^'\\\n]|\\.)*+'|(?<![:\w])//[^\n]*|(?<!\w)/\*.*?(?:\*/|\Z)"""
    r"|(?P<sign>[{}`])|(?P<round>[()\[\]])|(?P<gap>\n(?=[ \t\r]*\n))",
    re.DOTALL,
)
_TEMPLATE = re.compile(r"\\.|(?P<sign>`|\$\{)", re.DOTALL)
_ATTRIBUTES = re.compile(r"""(?:[\s\w$:.=-]++|"[^"]*+"|'[^']*+')*+(?P<end>/?\s*+>)?""")


class Script:
    """Each method gives None for what never ends."""

    def __init__(self, text: str) -> None:
        self.text = text
        # Failed searches draw on this, so that a page of open braces is not read once for each.
        self._allowance = len(text) + 200_000

    def expression_end(self, start: int) -> int | None:
        return self._end(start, is_statement=False)

    def statement_end(self, start: int) -> int | None:
        """An import or an export runs to the first blank line outside its brackets."""
        return self._end(start, is_statement=True)

    def tag_end(self, after_name: int) -> int | None:
        place: int | None = after_name
        while place and self._allowance > 0 and (match := _ATTRIBUTES.match(self.text, place)):
            if match["end"]:
                return match.end()
            place = self.expression_end(match.end()) if self.text.startswith("{", match.end()) else None
            if place is None:
                self._allowance -= match.end() - after_name
        return None

    def _end(self, start: int, *, is_statement: bool) -> int | None:
        if self._allowance <= 0:
            return None
        opened: list[str] = []
        place, brackets = start, 0
        while match := (_TEMPLATE if opened[-1:] == ["`"] else _CODE).search(self.text, place):
            place = match.end()
            if match.lastgroup == "round":
                brackets += 1 if match[0] in "([" else -1
            elif match.lastgroup == "gap" and is_statement and not opened and brackets <= 0:
                return match.start()
            elif match.lastgroup == "sign":
                if match[0] != "}" and [match[0], *opened[-1:]] != ["`", "`"]:
                    opened.append(match[0])
                elif opened and opened.pop() and not opened and not is_statement:
                    return place
        if is_statement and not opened and brackets <= 0:
            return len(self.text)
        self._allowance -= len(self.text) - start
        return None
