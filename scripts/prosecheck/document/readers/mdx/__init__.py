"""MDX: Markdown with JSX and JavaScript in it."""

from bisect import bisect_right

from prosecheck.document.model import Document, Setting
from prosecheck.document.readers.builder import BlockBuilder
from prosecheck.document.readers.html import tags
from prosecheck.document.readers.html.block import MARK_TAGS, setting_of
from prosecheck.document.readers.labels import attribute_labels, front_matter_comments, front_matter_labels
from prosecheck.document.readers.markdown.abridged import Abridged
from prosecheck.document.readers.markdown.events import EventReader
from prosecheck.document.readers.markdown.titles import titles
from prosecheck.document.readers.masking import (
    front_matter_end,
    hide_directives,
    hide_math,
    level_white_space,
)
from prosecheck.document.readers.mdx.markup import (
    CLOSING,
    CODE_ELEMENTS,
    OPENING,
    SPACE,
    VALUE,
    Markup,
    Token,
)

_SETS_BLOCKS = (*tags.HEADINGS, "li", "td", "th", "dt", "summary", "figcaption", "blockquote")
_GROUPS = ("ul", "ol", "dl", "table")


def read_mdx(source: str) -> Document:
    written = level_white_space(source)
    body = front_matter_end(written)
    text = " " * (body - 1) + "\n" * bool(body) + hide_directives(hide_math(written[body:]))
    markup = Markup(text)
    reader = _Reader(text, markup.tokens)
    reader.read(Abridged(text, markup.changes))
    reader.comments = front_matter_comments(written, body) + markup.comments
    labels = front_matter_labels(written, body) + reader.labels + reader.outside_code(titles(written, body))
    for token in markup.tokens:
        if token.name and token.name not in CODE_ELEMENTS:
            labels += attribute_labels(text, token.start, token.end)
    return Document(source, "mdx", reader.blocks, reader.elements, reader.comments, labels)


class _Reader(EventReader):
    def __init__(self, text: str, tokens: list[Token]) -> None:
        super().__init__(text)
        self._tokens = tokens
        self._numbers = {token.start: number for number, token in enumerate(tokens)}
        self._places, self._around = _settings_by_place(tokens)

    def _open(self, place: int) -> BlockBuilder:
        if self._builder is None:
            own, around = self._settings[-1], self._around[bisect_right(self._places, place) - 1]
            is_plain = own == Setting()
            self._builder = BlockBuilder(
                around if is_plain else own._replace(quoted=own.quoted or around.quoted)
            )
        return self._builder

    def _add_inline_html(self, start: int, end: int) -> None:
        if start == end or (number := self._numbers.get(start)) is None:
            return
        kind, _, end, name = self._tokens[number]
        if name == "br":
            self._open(start).add_line_break(start, end)
        elif kind == SPACE:
            self._open(start).add_standing_for(" ", start, end)
        elif name in tags.BLOCK or self._parts_components(number):
            self.close_block()
        elif kind == VALUE:
            self._open(start).add_opaque(start, end)
        elif kind == OPENING:
            self._open_tags[name] = start
        elif name in self._open_tags and (mark := MARK_TAGS.get("a" if name == "Link" else name)):
            self._open(start).mark(mark, self._open_tags.pop(name), end)

    def _parts_components(self, number: int) -> bool:
        """Whether one card or tab ends here, and the next begins with no space or on a new line."""
        token, following = self._tokens[number], self._tokens[number + 1 : number + 2]
        if token.kind != CLOSING or not following or following[0].kind != OPENING:
            return False
        gap = self.text[token.end : following[0].start]
        is_component = token.name[:1].isupper() and token.name != "Link"
        return is_component and (not gap or (gap.isspace() and "\n" in gap))


def _settings_by_place(tokens: list[Token]) -> tuple[list[int], list[Setting]]:
    """What headings, items, cells and quotations that are written as tags make of the text in them."""
    places, settings = [0], [Setting()]
    opened = [("", Setting(), 0)]
    for kind, start, end, name in tokens:
        innermost, outer, group = opened[-1]
        if kind == OPENING and name in _GROUPS:
            opened.append((name, outer, start))
        elif kind == OPENING and name in _SETS_BLOCKS:
            inner = (
                outer._replace(quoted=True)
                if name == "blockquote"
                else setting_of(name, outer, group or start)
            )
            opened.append((name, inner, group))
        elif kind == CLOSING and name and name == innermost:
            opened.pop()
        else:
            continue
        places.append(end)
        settings.append(opened[-1][1])
    return places, settings
