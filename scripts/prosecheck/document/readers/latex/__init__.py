"""LaTeX, read a token at a time with a stack of groups and environments. No macro is expanded."""

import re
from dataclasses import dataclass

from prosecheck.core.limits import check_block_depth
from prosecheck.document import model
from prosecheck.document.model import Comment, Document, Element, Setting
from prosecheck.document.readers.builder import BlockBuilder
from prosecheck.document.readers.labels import TITLE, label
from prosecheck.document.readers.latex import syntax as syntax
from prosecheck.document.readers.latex.tokens import Cursor, Token, character
from prosecheck.document.readers.masking import level_white_space
from prosecheck.document.readers.passage import Contents, entry

_WORDS = re.compile(r"(?:[^\\{}$%&~`'\n-]++|'(?!')|-(?!-)|\n(?![ \t]*+\n|<<.*>>=))++")
_BLANK_LINES = re.compile(r"\n(?:[ \t]*+\n)++(?!<<.*>>=)|(?:\n[ \t]*+)*\n(?P<chunk><<.*>>=)")
_JOINED_LINE = re.compile(r"\n(?![ \t]*+\n|<<)[ \t]*+")
_VERBATIM = re.compile(r"\*?(?:\[[^\]\n]{0,200}+\])?(?:\{[^{}\n]{0,600}+\}){1,2}|\*?([^\s{]).{0,600}?\1")
_LETTER = re.compile(r"\{(?:\\?[a-zA-Z])?\}| ?(?:\\i\b ?|[a-zA-Z])")
_END_OF_NAME = re.compile(r"\{\}| ?")
_DEFINED = re.compile(r"\*?\s*+(?:\\[a-zA-Z@]++|\\.)?[^{\n]{0,100}+")
_TERM = re.compile(r"(?:<[^<>\n]{1,40}>)?[ \t]*+(?:\[[^\]]{0,300}+\])?")
_ADDRESS = re.compile(r"\{([^{}\n]*+)\}")
_SENTENCE = re.compile(r"(?:[A-Za-z][a-z']*+[,.]?\s++){5}")
_MATH = r"(?:[^\\$%\n]++|%.*+|\n(?![ \t]*+\n)|\\(?:text|mbox)\{{[^{{}}]{{0,200}}+\}}|\\[^][()]){{0,2000}}+{}"
_MATH_ENDS = {
    sign: re.compile(_MATH.format(re.escape(end)))
    for sign, end in {"$": "$", "$$": "$$", r"\(": r"\)", r"\[": r"\]"}.items()
}
_LAST_STOP = re.compile(
    r"(?<!\\right)(?<![\\.])([.,])"
    r"(?:\s|\\[,;! \\]|\\label\{[^{}]*+\}|\\end\{[\w*]++\}|\\nonumber|\\ee\w*|\\\]|[$}])++\Z"
)


@dataclass
class _Open:
    """An environment, or with no name a group. `outer` is the paragraph that a label interrupts."""

    name: str
    start: int
    setting: Setting
    is_label: bool = False
    is_block: bool = False
    mark: str = ""
    quote: str = ""
    outer: BlockBuilder | None = None
    element: int | None = None


def read_latex(source: str) -> Document:
    reader = _Reader(level_white_space(source).replace("\r", " "))
    reader.read()
    return reader.found.document(source, "latex")


class _Reader(Cursor):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.found = Contents()
        self._stack = [_Open("document", 0, Setting())]
        self._builder: BlockBuilder | None = None

    def read(self) -> None:
        while self.place < len(self.text):
            if words := self.take(_WORDS):
                if self._builder or not words[0].isspace():
                    self._block().add_verbatim(words[0], words.start())
            elif gap := self.take(_BLANK_LINES):
                self._end_block()
                if gap["chunk"] and self.skip_to(r"\n@"):  # Of Sweave and knitr.
                    self.found.elements.append(Element(model.CODE, gap.start("chunk"), self.place))
            else:
                self._take(self.take_token())
        self._close_from(1)
        self._end_block()

    def _block(self) -> BlockBuilder:
        self._builder = self._builder or BlockBuilder(self._stack[-1].setting)
        return self._builder

    def _end_block(self) -> None:
        if self._builder and (block := self._builder.build()):
            (self.found.labels if self._stack[-1].is_label else self.found.blocks).append(block)
        self._builder = None

    def _show(self, text: str, start: int) -> None:
        self._block().add_standing_for(text, start, self.place)

    def _take(self, token: Token) -> None:
        kind, name, start, end = token
        if kind == "macro":
            self._command(name, start)
        elif kind == "comment":
            self.found.comments.append(Comment(start, end, name.strip("% ")))
            self.take(_JOINED_LINE)
        elif kind == "begin_environment":
            self._begin(name.rstrip("*"), name, start)
        elif kind == "end_environment" and name == "document":
            self.place = len(self.text)
        elif kind in ("end_environment", "brace_close"):
            wanted = name.rstrip("*}")
            self._close_from(max((n for n, one in enumerate(self._stack) if one.name == wanted), default=0))
        elif kind == "brace_open":
            self._push("", start)
        elif name in _MATH_ENDS:
            self.take(_MATH_ENDS[name])
            self._add_math(start)
        elif name == "&":
            self._next_cell(is_new_row=False)
        else:
            self._show(syntax.LIGATURES.get(name, name), start)

    def _push(
        self, name: str, start: int, setting: Setting | None = None, *, is_label: bool = False
    ) -> _Open:
        """With a setting, what it holds is apart from the text around it."""
        around = self._stack[-1]
        opened = _Open(
            name, start, setting or around.setting, around.is_label or is_label, setting is not None
        )
        if is_label:
            opened.outer, self._builder = self._builder, None
        elif setting:
            self._end_block()
        self._stack.append(opened)
        check_block_depth(len(self._stack) - 1)
        return opened

    def _close_from(self, depth: int) -> None:
        while depth and len(self._stack) > depth:
            opened = self._stack[-1]
            if opened.is_block:
                self._end_block()
                self._builder = opened.outer
            elif opened.mark:
                self._block().mark(opened.mark, opened.start, self.place)
            elif opened.quote:
                self._show(opened.quote, self.place - 1)
            if opened.element is not None:
                self.found.close(opened.element, self.place)
            self._stack.pop()

    def _enter(self, start: int, setting: Setting | None = None, *, is_label: bool = False) -> _Open | None:
        """Go into a command's argument."""
        if not self.at_argument():
            return None
        self.place += 1
        return self._push("", start, setting, is_label=is_label)

    def _add_math(self, start: int) -> None:
        """A displayed formula holds the full stop of the sentence that it ends."""
        stop = _LAST_STOP.search(self.text, max(start, self.place - 120), self.place)
        self._block().add_opaque(start, stop.start() if stop else self.place)
        if stop:
            self._show(stop[1], stop.start())

    def _next_cell(self, *, is_new_row: bool) -> None:
        table = self._stack[-1]
        self._end_block()
        row, column = (
            (table.setting.row + 1, 0) if is_new_row else (table.setting.row, table.setting.column + 1)
        )
        table.setting = table.setting._replace(row=row, column=column)

    def _begin(self, name: str, written: str, start: int) -> None:
        outer = self._stack[-1].setting
        if name == "document":  # Of the preamble, only the title is text.
            self._close_from(1)
            self._builder, self.found.blocks, self.found.elements = None, [], []
        elif name in syntax.MATH | syntax.CODE | syntax.UNREAD:
            self.skip_to(rf"\\end\s*\{{{re.escape(written)}\}}")
            if name in syntax.MATH:
                self._add_math(start)
            else:
                self._end_block()
                self.found.elements += [Element(model.CODE, start, self.place)] * (name in syntax.CODE)
        elif name in syntax.LISTS:
            element, setting = self.found.open_list(outer, start, name.endswith(("enumerate", "enum")))
            self._push(name, start, setting).element = element
            self.skip_options()
        elif name in syntax.TABLES:
            self._push(name, start, Setting(model.CELL, 0, outer.quoted, start))
            self.at_argument()
            self.skip_arguments()
        else:
            self._push(name, start, outer._replace(quoted=outer.quoted or name in syntax.QUOTATIONS))
            if name not in syntax.TITLED or not self._enter(start, TITLE, is_label=True):
                self.skip_arguments()

    def _command(self, name: str, start: int) -> None:
        setting = self._stack[-1].setting
        if name in syntax.HEADINGS:
            self._enter(start, Setting(model.HEADING, syntax.HEADINGS[name], setting.quoted))
        elif name in syntax.TITLES or name in syntax.NOTES:
            self._enter(start, TITLE if name in syntax.TITLES else Setting(), is_label=True)
        elif name in syntax.CAPTIONS:
            self._enter(start, entry(setting, start))
        elif name in syntax.WRAPPERS:
            self._wrapper(name, start)
        elif name in ("item", "par"):
            self._end_block()
            self._term()
        elif name in ("\\", "newline", "tabularnewline"):
            self.skip_options()
            if self._stack[-1].name in syntax.TABLES and name != "newline":
                self._next_cell(is_new_row=True)
            else:
                self._block().add_line_break(start, self.place)
        elif name in syntax.SPACES:
            self._show(" ", start)
        elif name in syntax.ACCENTS or name in syntax.LETTERS or name in syntax.SYMBOLS:
            if name not in syntax.SYMBOLS:
                self.take(_LETTER if name in syntax.ACCENTS else _END_OF_NAME)
            self._show(character(self.text[start : self.place]), start)
        elif name in syntax.MATH_ENDS and self.skip_to(rf"\\{syntax.MATH_ENDS[name]}\b"):
            self._add_math(start)
        elif not self._skip_unseen(name):
            self._other(name, start)

    def _term(self) -> None:
        """What an item has in the place of its bullet."""
        if (term := self.take(_TERM)) and "[" in term[0] and "\\" not in term[0]:
            self.found.labels += label(
                self.text, term.start() + term[0].index("[") + 1, term.end() - 1, TITLE
            )

    def _wrapper(self, name: str, start: int) -> None:
        for _ in range(syntax.WRAPPERS[name]):
            if self.at_argument():
                address = self.take(_ADDRESS) if name == "href" else None
                if address:
                    self.found.elements.append(Element(model.LINK, start, self.place, address[1]))
                else:
                    self.skip_group()
        if opened := self._enter(start):
            opened.mark = syntax.MARKS.get(name, "")
            if name == "enquote":
                opened.quote = '"'
                self._show('"', start)

    def _skip_unseen(self, name: str) -> bool:
        if name == "iffalse":
            self.skip_to(r"\\(?:fi|else)\b")
        elif name in syntax.DEFINITIONS:
            self.take(_DEFINED)
            while self.at_argument() and self.skip_group():
                pass
        elif name in syntax.UNSEEN:
            self.at_argument()
            self.skip_arguments()
        return name == "iffalse" or name in syntax.DEFINITIONS | syntax.UNSEEN | syntax.SWITCHES

    def _other(self, name: str, start: int) -> None:
        """A command that is not known stands for a word, unless its last argument reads as a sentence."""
        if name in syntax.VERBATIM_COMMANDS:
            self.take(_VERBATIM)
        elif last := self.skip_arguments():
            is_wording = not any(stem in name.lower() for stem in syntax.OPAQUE_STEMS)
            if is_wording and _SENTENCE.search(self.text, last, min(self.place, last + 300)):
                self.place = last
                return
        self._block().add_opaque(start, self.place)
