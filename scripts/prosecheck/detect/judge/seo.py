"""Where a search engine and a screen reader look: the title, the opening, the headings and the images."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from prosecheck.core.findings import Hit
from prosecheck.core.limits import MAX_DATA_DEPTH
from prosecheck.detect.scan import Scan, hit_in, hit_on
from prosecheck.document.model import CODE, FIGURE, HEADING, LINK, Block, Document, Span
from prosecheck.document.readers.masking import front_matter_end
from prosecheck.language.inflect import stem
from prosecheck.language.words import STRAIGHT

# Not a setting: the Judge puts the blueprint's keyword among the values.
KEYWORD = "seo.keyword"
OPENING_WORDS = 100
_VAGUE_LINKS = ("here", "click here", "this", "this link", "link", "read more", "more")

# tomllib takes memory by the square of a dotted key's length.
_DEEP_TOML_KEY = rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){{{MAX_DATA_DEPTH}}}"""


class Placement(NamedTuple):
    """Whether the keyword is in each place, and what stands there."""

    title: str
    in_title: bool
    in_opening: bool
    in_subheading: bool


def front_matter(document: Document) -> dict[str, str]:
    """The fields that hold text, with `Meta_Description` as `meta description`."""
    import tomllib

    import yaml

    from prosecheck.files.yaml_file import load_as_text

    fence, _, rest = document.source[: front_matter_end(document.source)].strip().partition("\n")
    body = rest.rpartition("\n")[0] + "\n"
    if fence.startswith("+") and re.search(_DEEP_TOML_KEY, body):
        return {}
    try:
        data: Any = tomllib.loads(body) if fence.startswith("+") else load_as_text(body)
    except (ValueError, yaml.YAMLError, RecursionError):
        return {}
    fields = data.items() if isinstance(data, dict) else ()
    return {re.sub("[-_]", " ", k.lower()): " ".join(v.split()) for k, v in fields if isinstance(v, str)}


def holds(text: str, keyword: str) -> bool:
    """Whole words in order, in any case or inflection, with spaces or hyphens between them."""

    def stems(words: str) -> str:
        found = re.findall(r"[^\W_]+[+#]*", words.translate(STRAIGHT).lower().replace("'s", ""))
        return f" {' '.join(map(stem, found))} "

    return bool(keyword.strip()) and stems(keyword) in stems(text)


def shown_text(document: Document, block: Block) -> str:
    """A block's words with its code, since a keyword may be a command."""

    def code(match: re.Match[str]) -> str:
        typed = document.source[slice(*block.locate(*match.span()))]
        return typed.strip("`") if typed.startswith("`") else "…"

    return re.sub("\ufffc", code, block.text)


def place_keyword(document: Document, keyword: str) -> Placement:
    title = front_matter(document).get("title") or "".join(
        shown_text(document, block) for block in _headings(document, 1)[:1]
    )
    body = " ".join(shown_text(document, block) for block in document.blocks if block.is_running)
    return Placement(
        title,
        holds(title, keyword),
        holds(" ".join(body.split()[:OPENING_WORDS]), keyword),
        any(holds(shown_text(document, block), keyword) for block in _headings(document, 2)),
    )


def seo_keyword(scan: Scan) -> Iterator[Hit]:
    document = scan.document
    keyword = scan.config.values.get(KEYWORD) or front_matter(document).get("keyword")
    if not keyword:
        return
    placed = place_keyword(document, keyword)
    for title in _headings(document, 1)[:1]:
        if not placed.in_title and not holds(shown_text(document, title), keyword):
            yield hit_in(title, 0, len(title.text), f'The title lacks "{keyword}".')
    for first in () if placed.in_opening else document.own_sentences[:1]:
        yield hit_on(first, f'The first {OPENING_WORDS} words lack "{keyword}".')
    for heading in () if placed.in_subheading else _headings(document, 2)[:1]:
        yield hit_in(heading, 0, len(heading.text), f'No second-level heading has "{keyword}".')


def images(document: Document) -> list[tuple[Span, bool]]:
    """Each image, and whether it has alt text. In HTML an empty `alt` marks a decoration, as it should."""
    found = [(Span(e.start, e.end), bool(e.detail.strip())) for e in document.elements if e.kind == FIGURE]
    unseen = [Span(e.start, e.end) for e in document.elements if e.kind == CODE]
    unseen += [Span(comment.start, comment.end) for comment in document.comments]
    for tag in re.finditer(r"(?<!`)<img\s[^<>]{0,2000}>", document.source, re.IGNORECASE):
        if not any(e.start <= tag.start() < e.end for e in unseen):
            found.append((Span(*tag.span()), bool(re.search(r"\salt\s*=", tag[0], re.IGNORECASE))))
    return sorted(found)


def missing_alt_text(scan: Scan) -> Iterator[Hit]:
    document = scan.document
    for place, is_described in images(document):
        if not is_described:
            yield Hit((document.block_from(place.start) or document.blocks[-1]).index, *place)


def vague_link_text(scan: Scan) -> Iterator[Hit]:
    for block in scan.document.own_blocks:
        for mark in block.marks:
            if mark.kind == LINK and block.lower[mark.start : mark.end] in _VAGUE_LINKS:
                yield hit_in(block, mark.start, mark.end)


def _headings(document: Document, level: int) -> list[Block]:
    return [block for block in document.own_blocks if block.kind == HEADING and block.setting.level == level]
