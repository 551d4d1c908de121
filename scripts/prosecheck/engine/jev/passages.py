"""What may leave the machine, and how it is cut into passages."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from prosecheck.catalog.rule import Rule
from prosecheck.core.findings import Hit
from prosecheck.document.model import CELL, HEADING, ITEM, Block, Document
from prosecheck.grade.silence import Silencer
from prosecheck.language.words import OPAQUE

# Jev is said to take 32,000 tokens. This allows for as few as 2.5 characters a token.
MAX_CHARACTERS = 80_000
_GAP = "\n\n[…]\n\n"


class Passage(NamedTuple):
    """One call's worth. With `is_abridged`, the middle of the text did not fit."""

    blocks: tuple[int, ...]
    text: str
    rules: tuple[Rule, ...]
    is_abridged: bool = False


def passages_of(document: Document, rules: Sequence[Rule], by: str) -> list[Passage]:
    blocks = _sendable(document, rules)
    if not (blocks and rules):
        return []
    whole = _passage(blocks, rules)
    if by == "document" and not whole.is_abridged:
        return [whole]
    pieces = _paragraphs(blocks) if by == "paragraph" else _parts(blocks)
    of_the_whole = tuple(rule for rule in rules if rule.whole_document)
    of_a_piece = tuple(rule for rule in rules if not rule.whole_document)
    passages = [whole._replace(rules=of_the_whole), *(_passage(piece, of_a_piece) for piece in pieces)]
    return [passage for passage in passages if passage.rules]


def _sendable(document: Document, rules: Sequence[Rule]) -> list[Block]:
    """The writer's own prose. A block stays here if any of the rules is silenced in any part of it."""
    silencer = Silencer(document)
    places = [block.span.start for block in document.blocks] if document.comments else []
    places += (comment.end for comment in document.comments)
    silenced = set()
    for place in places:
        block = document.block_from(place)
        if block and block.span.start <= place:
            hits = (Hit(block.index, place, place + 1, rule=rule.id) for rule in rules)
            if any(map(silencer.silences, hits)):
                silenced.add(block.index)
    return [
        block
        for block in document.own_blocks
        if block.kind != CELL and block.index not in silenced and any(map(str.isalpha, block.text))
    ]


def _paragraphs(blocks: list[Block]) -> Iterator[list[Block]]:
    """A list is read as one paragraph, and a heading is none."""
    running = (block for block in blocks if block.is_running)
    for _, group in groupby(running, lambda b: b.setting.group if b.kind == ITEM else b.span.start):
        yield from _parts(group)


def _parts(blocks: Iterable[Block]) -> Iterator[list[Block]]:
    part: list[Block] = []
    size = 0
    for block in blocks:
        length = len(_text(block)) + 2
        if part and size + length > MAX_CHARACTERS:
            yield part
            part, size = [], 0
        part.append(block)
        size += length
    yield part


def _passage(blocks: list[Block], rules: Sequence[Rule]) -> Passage:
    text = "\n\n".join(map(_text, blocks))
    if is_abridged := len(text) > MAX_CHARACTERS:
        half = (MAX_CHARACTERS - len(_GAP)) // 2
        text = text[:half] + _GAP + text[-half:]
    return Passage(tuple(block.index for block in blocks), text, tuple(rules), is_abridged)


def _text(block: Block) -> str:
    """Headings and items keep a marker, or they would read as fragments."""
    return {HEADING: "# ", ITEM: "- "}.get(block.kind, "") + block.text.replace(OPAQUE, "[code]")
