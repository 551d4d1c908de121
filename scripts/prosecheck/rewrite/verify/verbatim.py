"""Links and code, which a rewrite must carry over character for character."""

import html
import re
import textwrap
from collections.abc import Iterator
from itertools import pairwise

from prosecheck.document.model import CODE, FIGURE, LINK, Document, Span
from prosecheck.language.words import OPAQUE
from prosecheck.rewrite.verify.version import Gap, Version

_ADDRESS = re.compile(
    r"(?:\b[a-z][a-z0-9+]{0,15}://|\bwww\.)(?:[^\s<>\"“”()\[\]`—]|\([^\s()]{0,80}\))+"
    r"(?<=[\w/=#)])(?<!_)"
    r"|(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+"
)
_IMAGE_FILE = re.compile(r"\]\(\s*<?([^\s>)]+)")
_TAG_ADDRESS = re.compile(r"""<[A-Za-z][^<>]{0,300}?\s(?:href|src|to)=(["'])([^"'<>\n]+)\1""")
_TICKS = re.compile(r"(?<![`\\])(`{1,3})(?!`)((?:[^\n]|\n(?![ \t\r]*\n)){1,400}?)(?<!`)\1(?!`)(_?)")
_FENCE = re.compile(r"[ \t>]*(?:```|~~~)")
_DEFINITION = re.compile(r"\s*\[[^\]]+\]:")
_PIECE = re.compile(r"[^\s`]+")
_EDGES = ".,;:!?\"'“”‘’*()"

Item = tuple[Span, str]


def _outside_code_blocks(document: Document) -> str:
    pieces, done = [], 0
    for element in document.elements:
        if element.kind == CODE and element.start >= done:
            pieces += [document.source[done : element.start], "\n" * (element.end - element.start)]
            done = element.end
    return "".join(pieces) + document.source[done:]


def _links(document: Document) -> list[Item]:
    found = [(Span(*match.span()), match[0]) for match in _ADDRESS.finditer(_outside_code_blocks(document))]
    for kind, start, end, address in document.elements:
        if kind == LINK and address and (document.format == "docx" or not _ADDRESS.search(address)):
            found.append((Span(start, end), address))
        elif kind == FIGURE and (file := _IMAGE_FILE.search(document.source, start, end)):
            found += [] if _ADDRESS.search(file[1]) else [(Span(*file.span(1)), file[1])]
    if document.format in ("markdown", "mdx"):
        found += _addresses_in_tags(document)
    return [(span, html.unescape(address).removesuffix("/")) for span, address in found]


def _addresses_in_tags(document: Document) -> Iterator[Item]:
    """The relative ones in tags among prose, which nothing else compares."""
    matches = _TAG_ADDRESS.finditer(_outside_code_blocks(document))
    if relative := [(Span(*match.span(2)), match[2]) for match in matches if not _ADDRESS.search(match[2])]:
        compared = [span for span, _ in (*inline_code(document), *_markup(document))]
        compared += [Span(e.start, e.end) for e in document.elements if e.kind == LINK and e.detail]
        covered = {place for start, end in compared for place in range(start, end)}
        yield from (item for item in relative if item[0].start not in covered)


def missing_links(version: Version) -> Iterator[Gap]:
    ours, theirs = _links(version.document), _links(version.other.document)
    kept = {address for _, address in theirs}
    yield from (Gap("link", span) for span, address in ours if address not in kept)
    yield from (Gap("link", span) for span in _swapped(version, ours, theirs))


def _swapped(version: Version, ours: list[Item], theirs: list[Item]) -> Iterator[Span]:
    """Items that may stand elsewhere too, but for which their own sentence now has another."""
    our_items, their_items = _by_sentence(version, ours), _by_sentence(version.other, theirs)
    our_sets, their_sets = (
        {n: set(held.values()) for n, held in s.items()} for s in (our_items, their_items)
    )
    for number, held in our_items.items():
        twin = version.twin(number) if len(version.stems[number]) > 2 else None
        if twin in their_sets and len(held) == len(their_items[twin]) and their_sets[twin] - our_sets[number]:
            near = set().union(*(their_sets.get(n, ()) for n in version.around_counterparts(number)))
            yield from (span for span, text in held.items() if text not in near)


def _by_sentence(version: Version, items: list[Item]) -> dict[int, dict[Span, str]]:
    held: dict[int, dict[Span, str]] = {}
    for span, text in items:
        if (number := version.sentence_at(span)) is not None:
            held.setdefault(number, {})[span] = text
    return held


def inline_code(document: Document) -> list[Item]:
    """With paths, math and template tags. The source is searched, since a cell of code alone is no block."""
    ticked = _TICKS.finditer(_outside_code_blocks(document))
    found = [(Span(*match.span()), match[2]) for match in ticked if not match[3]]  # `These`_ are links.
    for block in document.blocks:
        for match in re.finditer(OPAQUE, block.text):
            span = block.locate(*match.span())
            text = document.source[span.start : span.end]
            if "`" not in text and not _ADDRESS.search(text):
                found.append((span, text))
    return [(span, " ".join(re.sub(r"\n[ \t>]*", " ", text).split())) for span, text in found]


def _code_blocks(document: Document) -> Iterator[Item]:
    for kind, start, end, _ in document.elements:
        if kind == CODE:
            margin = start - document.lines.position(start)[1] + 1
            lines = document.source[margin:end].splitlines() or [""]
            if lines[0].lstrip().startswith(">") and start > margin:
                lines = [re.sub(r"^[ \t]*>", "", line) for line in lines]
            if _FENCE.match(document.source, start):
                lines = lines[1 : -1 if _FENCE.match(lines[-1]) else None]
            yield Span(start, end), textwrap.dedent("\n".join(line.rstrip() for line in lines)).strip("\n")


def _markup(document: Document) -> Iterator[Item]:
    """Lines that hold no prose: front matter, HTML and directives."""
    spans = [block.span for block in document.blocks]
    spans += [Span(e.start, e.end) for e in document.elements if e.kind in (CODE, FIGURE, LINK)]
    line_of = document.lines.line_of
    read = {line for start, end in spans for line in range(line_of(start), line_of(end - 1) + 1)}
    for line in re.finditer(r"\S[^\r\n]*", document.source):
        if line_of(line.start()) not in read and not _DEFINITION.match(line[0]):
            text = _ADDRESS.sub("", _TICKS.sub("", line[0]))
            if re.search(r"[^\W\d_]", text):
                yield Span(*line.span()), " ".join(text.split())


def _runs(text: str) -> set[tuple[str, ...]]:
    pieces = [piece.strip(_EDGES) for piece in _PIECE.findall(text)]
    return {(piece,) for piece in pieces} | set(pairwise(pieces))


def missing_code(version: Version) -> Iterator[Gap]:
    ours, theirs = version.document, version.other.document
    their_inline, our_inline = inline_code(theirs), inline_code(ours)
    kept = {text for _, text in (*their_inline, *_code_blocks(theirs), *_markup(theirs))}
    for span, text in (*_code_blocks(ours), *_markup(ours)):
        if text and text not in kept:
            yield Gap("code", span)
    yield from (Gap("code", span) for span in _swapped(version, our_inline, their_inline))
    if unmatched := [(span, text) for span, text in our_inline if text not in kept]:
        # Backticks may come or go around the same characters.
        plain = _runs(_TICKS.sub(" \0 ", _outside_code_blocks(theirs)))
        yield from (Gap("code", span) for span, text in unmatched if not _runs(text) <= plain)
