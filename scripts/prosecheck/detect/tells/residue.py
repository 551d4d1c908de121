"""What a chat leaves in pasted text: its first line, markers, blanks and invisible characters."""

import unicodedata
from collections.abc import Iterator

from prosecheck.core.findings import Hit
from prosecheck.detect.regexes import built_in
from prosecheck.detect.scan import Scan, hit_in
from prosecheck.document.model import CODE, LINK, PARAGRAPH, Block, Document
from prosecheck.language.words import OPAQUE

_TOKEN_CUES = (
    "oaicit",
    "oai_cit",
    "turn0",
    "turn1",
    "turn2",
    "\ue200",
    "†",
    "[cite",
    "grok_",
    "attached_file",
)
_TOKEN = (
    r":?contentReference\[oaicite:\d+\](?:\{index=\d+\})?|\[?oai_?cit(?:e|ation):\d+\]?"
    r"|\ue200[^\ue201\n]{1,200}\ue201|\b(?:cite)?(?:turn\d+(?:search|news|view|file|image|fetch)\d+)+"
    r"|【[\d:]+†[^】\n]{0,80}】|\[cite_start\]|\[cite: ?\d[\d, ]*\]|\[attached_file:\d+\]"
    r"|\bgrok_render_citation\w*"
)
_TRACKING = (
    r"(?<=[?&;])(?:utm_source|referrer)="
    r"(?:chatgpt(?:\.com)?|openai(?:\.com)?|chat\.openai\.com|perplexity(?:\.ai)?"
    r"|claude\.ai|copilot\.com|grok\.com|gemini)\b"
)
_FLAG = "\U0001f3f4"  # Tag characters after it spell the flag of a region.
# Joiners and zero-width spaces have work to do in emoji and in other scripts.
_INVISIBLE = (
    rf"{_FLAG}?[\U000e0000-\U000e007f]+|[\u202d\u202e]"
    r"|(?<![^\x00-\u024f\u2010-\u201f])[\u200b-\u200d\u2060-\u2064\ufeff]+(?![^\x00-\u024f\u2010-\u201f\U000e0000-\U000e007f])"
)
_DETAIL = (
    r"(?:name|title|address|email|e-mail|number|date|company|position|city|signature|information|url|link)"
)
_BLANK = (
    r"\[(?:insert [^\[\]]{2,60}|(?:add|enter|describe|mention) [^\[\]]{2,50} here"
    rf"|your (?:[\w'/]+ ){{0,2}}{_DETAIL}(?: here)?"
    r"|(?:recipient|company|client|customer|(?:hiring )?manager|employee|product|organization|sender|friend)"
    r"(?:'s)? name)\]|(?<=\bdear )\[(?:first |last )?name\]"
)
_HANDOVER = (
    r"(?:here is|here's) (?:an?|your)(?= (?:[\w'-]+,? ){0,3}(?:draft|essay|post|article|poem|story|overview"
    r"|summary|breakdown|outline|email|letter|guide|explanation|rewrite|version)\b"
    r"(?! of (?:the |all |my )?(?:\w+ )?(?:changes|what|fixes))[^.]*:$)"
)


def handover(scan: Scan) -> Iterator[Hit]:
    """Only the first line counts: further down, "Here is an overview:" is a manual's lead-in."""
    for block in scan.document.blocks[:1]:
        is_likely = block.kind == PARAGRAPH and block.lower.startswith("here")
        if is_likely and (match := built_in(_HANDOVER).match(block.lower)):
            message = "This line hands the piece over to whoever asked for it. Cut it."
            yield hit_in(block, *match.span(), message, pattern="handover")


def tokens_and_tracking(scan: Scan) -> Iterator[Hit]:
    document = scan.document
    if any(cue in document.source for cue in _TOKEN_CUES):
        yield from _in_source(
            document, _TOKEN, "This is a chat product's citation marker. Cite the source itself."
        )
    if "utm_source=" in document.source or "referrer=" in document.source:
        yield from _in_source(document, _TRACKING, "A chat product added this to the address. Cut it.")
    yield from _blanks(scan)


def _in_source(document: Document, expression: str, message: str) -> Iterator[Hit]:
    """These are sought in the source, because an address is no part of a block's text."""
    skipped = bytearray(len(document.source))
    code = [(element.start, element.end) for element in document.elements if element.kind == CODE]
    for start, end in code + [(comment.start, comment.end) for comment in document.comments]:
        skipped[start:end] = b"\1" * (end - start)
    for match in built_in(expression).finditer(document.source):
        block = document.block_from(match.start()) or document.blocks[-1]
        if block.index and match.start() < block.span.start:  # The address of a link that ends a block.
            block = document.blocks[block.index - 1]
        if not (skipped[match.start()] or _is_inline_code(document, block, match.start())):
            yield Hit(block.index, *match.span(), message, pattern="marker")


def _is_inline_code(document: Document, block: Block, offset: int) -> bool:
    index = block.index_of(offset + 1) - 1
    if index < 0 or block.text[index] != OPAQUE:
        return False
    place = block.locate(index, index + 1)
    return offset < place.end and document.source.startswith(("`", "<code", "<kbd"), place.start)


def _blanks(scan: Scan) -> Iterator[Hit]:
    for block in dict.fromkeys(sentence.block for sentence in scan.sentences_with("[")):
        links = {mark.start for mark in block.marks if mark.kind == LINK}
        for match in built_in(_BLANK).finditer(block.lower):
            if match.start() not in links:
                yield hit_in(
                    block,
                    *match.span(),
                    "This blank was never filled in. Fill it or cut it.",
                    pattern="blank",
                )


def invisible_characters(scan: Scan) -> Iterator[Hit]:
    document = scan.document
    for match in () if document.source.isascii() else built_in(_INVISIBLE).finditer(document.source):
        block = document.block_from(match.start() - 1)
        if block is None or match.end() < block.span.start or match[0].startswith(_FLAG):
            continue
        if not _is_inline_code(document, block, match.start()):
            name = unicodedata.name(match[0][0], "unnamed").lower()
            message = f"There is an invisible character here: U+{ord(match[0][0]):04X}, {name}. Delete it."
            yield Hit(block.index, *match.span(), message, pattern="marker")
