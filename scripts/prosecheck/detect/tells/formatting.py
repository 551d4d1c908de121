"""Habits of layout: bold, labelled bullets and headings."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise

from prosecheck.core.findings import Hit
from prosecheck.detect.regexes import built_in
from prosecheck.detect.scan import Scan, hit_in, hit_on, shorten
from prosecheck.document.model import CODE, FIGURE, HEADING, ITEM, LINK, STRONG, TABLE, Block, Mark, Sentence
from prosecheck.language.inflect import stem
from prosecheck.language.words import FUNCTION_WORDS, OPAQUE, per_million

_INTERFACE_WORDS = frozenset("click select choose press tap open menu button tab dialog checkbox".split())
_EMPTY_WORDS = frozenset(
    """section chapter part page covers describes explains discusses look talk discuss explore turn matters
    matter counts important key crucial essential critical vital everything topic aspect consideration concern
    priority easy simple thing things really truly next big major""".split()
)
_ORDINARY_PER_MILLION = 3


def bold_overuse(scan: Scan) -> Iterator[Hit]:
    per_paragraph = scan.config.option("bold-overuse", "per_paragraph")
    stressed = {block: _stressed(block) for block in scan.document.own_blocks if block.is_running}
    for block, marks in stressed.items():
        if marks and len(marks) >= per_paragraph:
            message = f"This paragraph has {len(marks)} stretches of bold. Keep one at most."
            yield _on_bold(scan, block, marks[0].start, marks[0].end, message)
    for has_some, group in groupby(scan.document.paragraphs, lambda b: 0 < len(stressed[b]) < per_paragraph):
        run = list(group)
        if has_some and len(run) >= scan.config.option("bold-overuse", "paragraphs_in_a_row"):
            mark = stressed[run[0]][0]
            message = f"{len(run)} paragraphs running have words in bold. Keep it for one of them."
            yield _on_bold(scan, run[0], mark.start, mark.end, message)


def _stressed(block: Block) -> list[Mark]:
    """Bold for emphasis, as against a label, code, or the name of a button."""
    marks = [
        mark
        for mark in block.marks
        if mark.kind == STRONG
        and any(map(str.isalpha, block.text[mark.start : mark.end]))
        and (
            mark.start or (block.text[mark.end + 1 : mark.end + 2].islower() and block.text[mark.end] == " ")
        )
    ]
    if marks and any(not _INTERFACE_WORDS.isdisjoint(sentence.words) for sentence in block.sentences):
        return [mark for mark in marks if block.text[mark.start].islower()]
    return marks


def _on_bold(scan: Scan, block: Block, start: int, end: int, message: str) -> Hit:
    """A hit that takes in the asterisks, since they are what has to change."""
    source, (first, last) = scan.document.source, block.locate(start, end)
    first -= 2 * (source[max(0, first - 2) : first] in ("**", "__"))
    last += 2 * (source[last : last + 2] in ("**", "__"))
    return Hit(block.index, first, last, message)


def inline_header_list(scan: Scan) -> Iterator[Hit]:
    lists: dict[tuple[int, int], list[Block]] = defaultdict(list)
    for block in scan.document.own_blocks:
        if block.kind == ITEM:
            lists[block.setting.group, block.setting.level].append(block)
    for items in lists.values():
        labelled = [(item, end) for item in items if (end := _label_end(item))]
        if len(labelled) >= max(scan.config.option("inline-header-list", "items"), len(items) / 2):
            message = f"{len(labelled)} items open with a label and a colon. Drop the labels, or write prose."
            hit = _on_bold(scan, labelled[0][0], 0, labelled[0][1], message)
            yield hit._replace(also_in=tuple(item.index for item, _ in labelled[1:]))


def _label_end(item: Block) -> int:
    """Past the colon of a label, or 0. A name in code, a link or a field with its value is no label."""
    colon = item.text.find(":", 0, 70)
    label, rest = item.text[:colon], item.text[colon + 1 :]
    if colon < 2 or rest[:1] not in ("", " ") or not any(map(str.isalpha, label)):
        return 0
    opening = {mark.kind for mark in item.marks if mark.start == 0 and mark.end >= colon - 1}
    is_value = rest and rest.count(" ") < 5 and not item.sentences[-1].is_complete
    if LINK in opening or is_value:
        return 0
    words = [word for word in label.split() if word not in FUNCTION_WORDS]
    is_titled = 1 < len(words) < 6 and all(word[0].isupper() and word[-1].isalpha() for word in words)
    return colon + 1 if STRONG in opening or (is_titled and rest) else 0


def title_case_heading(scan: Scan) -> Iterator[Hit]:
    for block in scan.document.own_blocks:
        if block.kind != HEADING or _is_proper_title(block):
            continue
        words = built_in(r"(?<=[^\d:.)] )[A-Za-z][a-z'-]*(?![\w.])").findall(block.text)
        if any(word.islower() and word not in FUNCTION_WORDS and len(word) > 3 for word in words):
            continue
        ordinary = [w for w in words if w[0].isupper() and per_million(w.lower()) >= _ORDINARY_PER_MILLION]
        enough = scan.config.option("title-case-heading", "capitals")
        if len(ordinary) >= enough and sum(not _is_name_here(scan, word) for word in ordinary) >= enough:
            yield hit_in(block, 0, len(block.text))


def _is_proper_title(heading: Block) -> bool:
    """Most house styles put a document's own title in title case, though none gives "And" a capital."""
    is_title = heading.index == 0 and heading.setting.level == 1
    return is_title and not built_in(r"\w (?:And|Or|Of|The|For|To|In) ").search(heading.text)


def _is_name_here(scan: Scan, word: str) -> bool:
    """Whether the running text gives the word its capital in mid-sentence, and never goes without."""
    sentences = (scan.sentences[number] for number in scan.places.get(word.lower(), ())[:30])
    uses = {
        token
        for sentence in sentences
        if sentence.block.is_running and sentence.is_complete
        for token in sentence.cased[1:]
        if token.lower() == word.lower()
    }
    return uses == {word}


def echo_heading(scan: Scan) -> Iterator[Hit]:
    for heading, block in pairwise(scan.document.own_blocks):
        if heading.kind != HEADING or not block.is_running or block.kind == ITEM:
            continue
        first = block.sentences[0]
        is_short = 1 < len(first.words) <= scan.config.option("echo-heading", "words")
        if is_short and first.ending in ".!" and _only_restates(first, heading):
            yield hit_on(first, f'This only repeats the heading "{shorten(heading.text)}". Cut it.')


def _only_restates(sentence: Sentence, heading: Block) -> bool:
    if OPAQUE in sentence.text or not {"not", "no"}.isdisjoint(sentence.words):
        return False
    if len(sentence.words) <= 3 and sentence.words[-1] in ("matters", "matter"):
        return True
    named = {stem(word) for part in heading.sentences for word in part.words}
    said = {stem(word) for word in sentence.words if word not in FUNCTION_WORDS and word not in _EMPTY_WORDS}
    return bool(said) and said <= named


def heading_overuse(scan: Scan) -> Iterator[Hit]:
    """Sections of a changelog, of questions and answers, or around code or a table are short by nature."""
    document = scan.document
    headings = [block for block in document.own_blocks if block.kind == HEADING]
    if len(headings) < max(1, scan.config.option("heading-overuse", "headings")):
        return
    exhibits = sum(element.kind in (CODE, TABLE, FIGURE) for element in document.elements)
    entries = sum(bool(built_in(rf"\d\.\d|\?$|{OPAQUE}").search(heading.text)) for heading in headings)
    words = sum(block.word_count for block in document.blocks if block.kind != HEADING) / len(headings)
    is_reference = exhibits + entries >= len(headings) / 3
    if not is_reference and words < scan.config.option("heading-overuse", "words_per_section"):
        message = (
            f"There are {len(headings)} headings, one for every {words:.0f} words. Merge the short sections."
        )
        yield hit_in(headings[0], 0, len(headings[0].text), message)
