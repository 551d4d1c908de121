"""Figures, tables and code that arrive unannounced."""

from collections import Counter
from collections.abc import Iterator

from prosecheck.core.findings import Hit
from prosecheck.detect.regexes import built_in
from prosecheck.detect.scan import Scan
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
)
from prosecheck.language.inflect import stem
from prosecheck.language.words import FUNCTION_WORDS

_POINTER = (
    r"\b(?:tables?|tbl|fig(?:ures?)?|diagrams?|charts?|graphs?|plots?|images?|pictures?|photos?|screenshots?|matrix"
    r"|below|above|follow(?:s|ing)|here|these|show[sn]?|illustrat\w+|summar\w+|compar\w+|list(?:s|ed)?"
    r"|examples?|like (?:this|so)|see|results?)\b"
)
_NUMBERED = r"\b(fig(?:ure)?|table)s?\.? (\d+(?:[.-]\d+)*)((?:(?:,|,? and| to) \d+)*)"
_CAPTION = r"(fig(?:ure)?|table)\.? (\d+(?:[.-]\d+)*)(?:[:.]| [-–—]|$)"
_ORNAMENT = r"(?i)badge|shields\.io|logo|icon|banner|avatar|\bhero|\bcover|equation|formula|`"
# Text that is only indented may be no code at all.
_DECLARES_CODE = ("```", "~~~", "----", ".. code", ".. sourcecode", ".. literalinclude")
_ONLY_MARKUP = (
    r"(?:```|~~~).*|\.\. (?:code|sourcecode|(?:list-|csv-)?table).*|:[\w-]+:.*|(?:<(?!img)[^<>]*>|[^\w<])+"
)
_ANCHOR = r"(?m)^(?:\[\[|\[#|\.\. _)([\w.-]+).*\s*(?:^[.\[].*\s*){0,2}\Z"


def _first_line(document: Document, element: Element, message: str) -> Hit:
    """A hit on something that is not prose is filed under the block after it."""
    block = document.block_from(element.start) or document.blocks[-1]
    text = document.source[element.start : min(element.end, element.start + 1000)]
    lines = list(built_in(r"\S(?:[^\r\n]{0,198}\S)?").finditer(text))
    # A fence or a border looks like every other, so the writer is shown a line that says something.
    telling = (line for line in lines if not built_in(_ONLY_MARKUP).fullmatch(line[0]))
    line = next(telling, lines[0] if lines else None)
    start, end = line.span() if line else (0, 1)
    return Hit(block.index, element.start + start, element.start + end, message)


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
        is_labelled = before[-1].is_running and (
            not before[-1].sentences[-1].is_complete or _shares_subject(document, before[-1], element)
        )
        if captions or not (is_second or is_labelled or _is_led_in_by_heading(before[-1], element)):
            yield _first_line(
                document, element, f"The text never mentions this {element.kind}. Say what it shows."
            )


def _shares_subject(document: Document, lead: Block, element: Element) -> bool:
    """A paragraph leads in to a table if it has words of the top rows, and to a picture by its alt text."""
    shown = element.detail or document.source[element.start : min(element.end, element.start + 400)]
    stems = {
        stem(word) for word in built_in(r"[a-z]{3,}").findall(shown.lower()) if word not in FUNCTION_WORDS
    }
    return any(stem(word) in stems for sentence in lead.sentences[-5:] for word in sentence.words)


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
        # Braces mark a directive, or a chunk that is run, and the page may show no code for either.
        is_shown = not element.detail.startswith("{")
        if follows_code or not is_shown or not document.source.startswith(_DECLARES_CODE, element.start):
            continue
        if (
            not before
            or before[0].kind == CELL
            or (before[0].kind == HEADING and not _is_led_in_by_heading(before[0], element))
        ):
            yield _first_line(document, element, "No sentence leads in to this code. Say what it does first.")
