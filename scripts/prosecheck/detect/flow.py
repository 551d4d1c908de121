"""What stops a reader: things that arrive unannounced, and asides."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from prosecheck.detect.mention import quotation_around
from prosecheck.detect.regexes import built_in
from prosecheck.detect.scan import Scan, hit_in
from prosecheck.detect.typography import dashes
from prosecheck.document.model import (
    CELL,
    CODE,
    FIGURE,
    HEADING,
    LINK,
    TABLE,
    Block,
    Document,
    Element,
    Sentence,
    Span,
)
from prosecheck.findings import LOW, Hit
from prosecheck.language.tagger import FINITE
from prosecheck.language.words import OPAQUE

_POINTER = (
    r"\b(?:tables?|fig(?:ures?)?|diagrams?|charts?|graphs?|plots?|images?|pictures?|photos?|screenshots?|matrix"
    r"|below|above|follow(?:s|ing)|here|these|show[sn]?|illustrat\w+|summar\w+|compar\w+|list(?:s|ed)?"
    r"|examples?|like (?:this|so)|see|results?)\b"
)
_NUMBERED = r"\b(fig(?:ure)?|table)s?\.? (\d+(?:[.-]\d+)*)((?:(?:,|,? and| to) \d+)*)"
_CAPTION = r"(fig(?:ure)?|table)\.? (\d+(?:[.-]\d+)*)(?:[:.]| [-–—]|$)"
_ORNAMENT = r"(?i)badge|shields\.io|logo|icon|banner|avatar|\bhero|\bcover|equation|formula|`"
_REFERENCE = (
    r"(?:see|like|cf|e\.g|i\.e|for example|such as|figure|table|section)\b|.*\b(?:1[5-9]|20)\d\d[a-z]?$"
)
# Text that is only indented may be no code at all.
_DECLARES_CODE = ("```", "~~~", "----", ".. code", ".. sourcecode", ".. literalinclude")
_ANCHOR = r"(?m)^(?:\[\[|\[#|\.\. _)([\w.-]+).*\s*(?:^[.\[].*\s*){0,2}\Z"
_LONGEST_GLOSS = 4
_OPENS_A_REMARK = frozenset("a an and as but or if not so though although which who I we you it".split())
_OPENS_A_CLAUSE = frozenset("and but which who whose though although if because when as".split())


def _first_line(document: Document, element: Element, message: str) -> Hit:
    """A hit on something that is not prose is filed under the block after it."""
    block = document.block_from(element.start) or document.blocks[-1]
    line = document.source[element.start : min(element.end, element.start + 200)].splitlines()[0].rstrip()
    return Hit(block.index, element.start, element.start + max(1, len(line)), message)


def _blocks_around(document: Document, element: Element, reach: int) -> tuple[list[Block], list[Block]]:
    inside, after = document.block_from(element.start), document.block_from(element.end)
    first, last = (block.index if block else len(document.blocks) for block in (inside, after))
    return document.blocks[max(0, first - reach) : first], document.blocks[last : last + reach]


def unmentioned_figure(scan: Scan) -> Iterator[Hit]:
    document = scan.document
    exhibits = [element for element in document.elements if element.kind in (TABLE, FIGURE)]
    if not exhibits:
        return
    cited, previous_end = _cited_numbers(scan), None
    linked = {link.detail.rpartition("#")[2] for link in document.elements if link.kind == LINK}
    for element in exhibits:
        before, after = _blocks_around(document, element, 2)
        # The second of a pair shares the first one's introduction.
        is_second = previous_end is not None and not (before and before[-1].span.start > previous_end)
        previous_end = element.end
        if _is_ornament(document, element) or not before or _anchor_of(document, element) in linked:
            continue
        labels = [element.detail.lower(), *(b.lower for b in before[-1:] + after[:1] if b.is_running)]
        captions = [match for label in labels if (match := built_in(_CAPTION).match(label))]
        prose = [b.lower for b in before + after if b.is_running and not built_in(_CAPTION).match(b.lower)]
        if any(cited[caption[1][0], caption[2]] for caption in captions):
            continue
        if any(text.endswith((":", ",")) or _points(text, bool(captions)) for text in prose):
            continue
        is_labelled = before[-1].is_running and not before[-1].sentences[-1].is_complete
        if captions or not (is_second or is_labelled or _is_led_in_by_heading(before[-1], element)):
            yield _first_line(
                document, element, f"The text never mentions this {element.kind}. Say what it shows."
            )


def _anchor_of(document: Document, element: Element) -> str | None:
    """The name by which a cross-reference in AsciiDoc or reStructuredText mentions it."""
    anchor = built_in(_ANCHOR).search(document.source[max(0, element.start - 300) : element.start])
    return anchor[1] if anchor else None


def _points(text: str, is_numbered: bool) -> bool:
    """A mention of Figure 1 is none of Figure 2."""
    if is_numbered and built_in(_NUMBERED).search(text):
        return False
    return bool(built_in(_POINTER).search(text[-400:]) or built_in(_POINTER).search(text[:400]))


def _cited_numbers(scan: Scan) -> Counter[tuple[str, str]]:
    cited: Counter[tuple[str, str]] = Counter()
    for sentence in scan.sentences_with("figure", "figures", "fig", "table", "tables"):
        is_caption = sentence.start == 0 and built_in(_CAPTION).match(sentence.block.lower)
        for match in built_in(_NUMBERED).finditer(sentence.lower, 1 if is_caption else 0):
            cited.update((match[1][0], number) for number in (match[2], *built_in(r"\d+").findall(match[3])))
    return cited


def _is_ornament(document: Document, element: Element) -> bool:
    """A badge, a logo, a formula, or a picture that is a link or stands in a line of text."""
    if element.kind != FIGURE:
        return False
    line = document.source[max(0, element.start - 80) : element.start].rpartition("\n")[2]
    rest = document.source[element.end : element.end + 80].partition("\n")[0]
    markup = document.source[element.start : min(element.end, element.start + 300)]
    return bool(line.strip() or rest.strip()[:1].isalnum() or built_in(_ORNAMENT).search(markup))


def _is_led_in_by_heading(block: Block, element: Element) -> bool:
    """A document's title names the whole, and introduces only the picture that opens it."""
    is_title = block.index == 0 and block.setting.level == 1
    return block.kind == HEADING and (element.kind == FIGURE or not is_title)


def missing_lead_in(scan: Scan) -> Iterator[Hit]:
    document, previous = scan.document, None
    for element in document.elements:
        if element.kind != CODE:
            continue
        before, _ = _blocks_around(document, element, 1)
        follows_code = previous is not None and not (before and before[0].span.start > previous.start)
        previous = element
        # Code after code is its output, or the next file of one example.
        if follows_code or not document.source.startswith(_DECLARES_CODE, element.start):
            continue
        if (
            not before
            or before[0].kind == CELL
            or (before[0].kind == HEADING and not _is_led_in_by_heading(before[0], element))
        ):
            yield _first_line(document, element, "No sentence leads in to this code. Say what it does first.")


def _asides(block: Block) -> list[tuple[Span, int]]:
    """Each remark in brackets, with its words. Citations, pointers and short glosses are none."""
    found = []
    for match in built_in(r"(?<!\S)\(((?:[^()]|\([^()]{0,80}\)){8,1500})\)").finditer(block.lower):
        words = [word for word in match[1].split() if word[0].isalpha()]
        if (
            len(words) >= 2
            and not built_in(_REFERENCE).match(match[1])
            and not quotation_around(block, *match.span())
        ):
            found.append((Span(*match.span()), len(words)))
    return found


def _blocks_with_brackets(scan: Scan) -> Iterator[Block]:
    return (block for block in scan.document.own_blocks if block.is_running and "(" in block.text)


def long_parenthetical(scan: Scan) -> Iterator[Hit]:
    limit = scan.config.option("long-parenthetical", "max_words")
    for block in _blocks_with_brackets(scan):
        for (start, end), words in _asides(block):
            before = block.text[:start].rstrip(" \"'*")
            is_own_sentence = block.text[start + 1].isupper() and end == len(block.text)
            stands_apart = not before or before[-1] in ".?!:" or is_own_sentence
            interrupts = block.text[end : end + 2].strip(".?!:; ") != "" and block.text[end] in " ,"
            if not stands_apart and words > (limit if interrupts else limit * 1.5):
                message = f"This aside runs to {words} words. Give it a sentence of its own, or cut it."
                yield hit_in(block, start, end, message)


def many_parentheticals(scan: Scan) -> Iterator[Hit]:
    least, spacing = (scan.config.option("many-parentheticals", name) for name in ("asides", "words_apart"))
    for block in _blocks_with_brackets(scan):
        asides = [span for span, words in _asides(block) if _is_remark(block, span, words)]
        if asides and len(asides) >= least and block.word_count <= spacing * len(asides):
            message = f"{len(asides)} asides in one paragraph. Keep one; work the others in or cut them."
            yield hit_in(block, asides[0].start, asides[-1].end, message)


def _is_remark(block: Block, span: Span, words: int) -> bool:
    """Not a name, a title, a figure or a short gloss, which only labels the word before it."""
    text = block.text[span.start + 1 : span.end - 1]
    if text.istitle() or text.isupper() or OPAQUE in text or "/" in text or any(map(str.isdigit, text)):
        return False
    is_title = any((mark.start, mark.end) == (span.start + 1, span.end - 1) for mark in block.marks_at(*span))
    defines = block.text.endswith('" ', 0, span.start)
    return not (is_title or defines) and (words > _LONGEST_GLOSS or text.split()[0] in _OPENS_A_REMARK)


def dash_interruption(scan: Scan) -> Iterator[Hit]:
    limit = scan.config.option("dash-interruption", "max_words")
    for block in scan.document.own_blocks:
        found = dashes(block) if block.is_running else []
        for sentence in block.sentences if len(found) > 1 else ():
            inside = found[
                bisect_left(found, (sentence.start + 1,)) : bisect_left(found, (sentence.end - 2,))
            ]
            for opening, closing in pairwise(inside if len(inside) == 2 else ()):
                aside = block.text[opening.end : closing.start]
                words = len(aside.split())
                if words > 1 and ";" not in aside and aside.count('"') % 2 == 0 and '"' not in aside[:2]:
                    message = (
                        f"{words} words between dashes hold up the sentence. Finish it first, then add them."
                    )
                    # A phrase is read with the noun before it, so it may run longer than a clause.
                    is_clause = aside.split()[0] in _OPENS_A_CLAUSE or _has_verb(sentence, opening, closing)
                    severity = "" if words > (limit if is_clause else 2 * limit) else LOW
                    yield hit_in(block, opening.start, closing.end, message, severity=severity)


def _has_verb(sentence: Sentence, opening: Span, closing: Span) -> bool:
    tagged = zip(sentence.spans, sentence.tags, strict=True)
    return any(opening.end <= start < closing.start and tag in FINITE for (start, _), tag in tagged)
