"""A few passages that let a voice be heard: typical of the writer, unlike each other, and free of tells."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from prosecheck.document.model import EMPHASIS, LINK, PARAGRAPH, STRONG, STRUCK, Block, Document
from prosecheck.language.words import FUNCTION_WORDS, OPAQUE
from prosecheck.metrics.habits import Habits
from prosecheck.voice import fingerprint
from prosecheck.voice.learning.samples import Sample, habits_of

OPENING, MIDDLE, CLOSE = range(3)
_WANTED = (OPENING, MIDDLE, MIDDLE, MIDDLE, CLOSE)
_FEWEST_WORDS, _MOST_WORDS = 40, 130
_MOST_WEIGHED = 200
# What each adds to a fingerprint's distance, which differs by about 0.1 among a writer's paragraphs.
_LENGTH_WEIGHT, _CLUTTER_WEIGHT, _LIKENESS_WEIGHT = 0.1, 0.5, 0.5
_SAME_SAMPLE, _OTHER_PLACE = 0.1, 0.08
_MOST_QUOTED, _MOST_MARKED = 0.3, 0.6
# Markup whose loss changes the words: "theorem" and a footnote's 2 would run together.
_NEEDED_MARKUP = r"(?i)</?(?:su[pb]|s|del|strike)\b|\[\^|\[[\d#*]+\]_|\\footnote|footnote:|~~"
_LEANS_BACK = (
    r"(?:this|that|these|those|it|they|their|he|she|his|her|such|both|another|and|but|or|so|yet|however|also"
    r"|instead|then|next|second|third|finally|similarly|likewise|again|still|thus|therefore|otherwise|here"
    r"|in (?:this|that|which|other words|addition|contrast)|for (?:example|instance)|as a result"
    r"|on the other hand|the (?:other|latter|former|same|second))\b"
    r"|(?:\S+ ){1,3}(?:these|those|this(?! (?:week|month|year|post|article)))\b"
)
_POINTS_AWAY = (
    r"\b(?:the|see|as|shown|described|mentioned)(?: \w+)? (?:above|below)\b(?! (?:the|a|\d))"
    r"|\b(?:figure|table) \d|\bth(?:is|e following) (?:graph|chart|diagram|figure|table|screenshot)\b"
)


class _Passage(NamedTuple):
    sample: Sample
    blocks: list[Block]
    place: int

    @property
    def subject(self) -> set[str]:
        return {word for block in self.blocks for s in block.sentences for word in s.words} - FUNCTION_WORDS


def choose_passages(
    samples: list[Sample], whole: Habits, own_print: fingerprint.Fingerprint, marked: dict[str, set[int]]
) -> list[str]:
    """`marked` has the blocks of each sample that hold a tell."""
    copies = Counter(block.lower for sample in samples for block in sample.document.own_blocks)
    found = [passage for sample in samples for passage in _passages(sample, marked[sample.path], copies)]
    found = found[:: len(found) // _MOST_WEIGHED + 1]
    left = [(_oddness(passage, whole, own_print), passage) for passage in found]
    chosen: list[_Passage] = []
    for place in _WANTED[: len(left)]:
        costs = [odd + _sameness(p, chosen) + _OTHER_PLACE * (p.place != place) for odd, p in left]
        chosen.append(left.pop(costs.index(min(costs)))[1])
    return ["\n\n".join(_as_written(block, p.sample.document) for block in p.blocks) for p in chosen]


def _passages(sample: Sample, marked: set[int], copies: Counter[str]) -> Iterator[_Passage]:
    """Whole paragraphs, joined where they are short. One that is repeated is boilerplate."""
    paragraphs = [block for block in sample.document.own_blocks if _is_plain_prose(block, sample.document)]
    run: list[Block] = []
    for block in paragraphs:
        if run and not _follows(run[-1], block, sample.document):
            run = []
        if not run and block is not sample.document.sentences[0].block and re.match(_LEANS_BACK, block.lower):
            continue
        run = [] if block.index in marked or copies[block.lower] > 1 else [*run, block]
        if (words := sum(one.word_count for one in run)) >= _FEWEST_WORDS:
            place = OPENING if run[0] in paragraphs[:2] else CLOSE if block is paragraphs[-1] else MIDDLE
            if words <= _MOST_WORDS:
                yield _Passage(sample, run, place)
            run = []


def _is_plain_prose(block: Block, document: Document) -> bool:
    """No lead-in to something else, no notice in italics, little of others' words, and no lost markup."""
    is_notice = any(mark.end - mark.start > _MOST_MARKED * len(block.text) for mark in block.marks)
    has_markup = any(sign in block.text for sign in ("][", "{{", "{%"))
    # Without its bold, a label runs into the sentence after it.
    has_lost_mark = any(m.kind == STRUCK or (m.kind == STRONG and not m.start) for m in block.marks)
    loses_markup = has_lost_mark or re.search(_NEEDED_MARKUP, document.source[slice(*block.span)])
    is_quotation = sum(map(len, block.text.split('"')[1::2])) > _MOST_QUOTED * len(block.text)
    is_unfit = is_notice or has_markup or loses_markup or is_quotation or re.search(_POINTS_AWAY, block.lower)
    return block.is_running and block.sentences[-1].is_complete and not is_unfit


def _follows(first: Block, second: Block, document: Document) -> bool:
    between = (e for e in document.elements if first.span.end <= e.start and e.end <= second.span.start)
    return second.index == first.index + 1 and first.kind == second.kind == PARAGRAPH and not any(between)


def _oddness(passage: _Passage, whole: Habits, own_print: fingerprint.Fingerprint) -> float:
    habits = habits_of(passage.blocks)
    usual = whole.readability.sentence_length_mean or 1
    # Code, figures and links are the subject's, and are the facts most easily carried into another piece.
    clutter = sum(count for token, count in habits.counts.items() if token == OPAQUE or token[0].isdigit())
    clutter += sum(mark.kind == LINK for block in passage.blocks for mark in block.marks)
    return (
        fingerprint.distance(fingerprint.of_writer([habits]), own_print)
        + _LENGTH_WEIGHT * abs(habits.readability.sentence_length_mean - usual) / usual
        + _CLUTTER_WEIGHT * clutter / max(habits.words, 1)
    )


def _sameness(passage: _Passage, chosen: list[_Passage]) -> float:
    own = passage.subject
    shared = max((len(own & other.subject) / max(len(own), 1) for other in chosen), default=0)
    return _LIKENESS_WEIGHT * shared + _SAME_SAMPLE * sum(other.sample is passage.sample for other in chosen)


def _as_written(block: Block, document: Document) -> str:
    """With its emphasis and code, and without the addresses of its links."""
    characters = [
        " ".join(document.source[slice(*block.locate(at, at + 1))].split()) if typed == OPAQUE else typed
        for at, typed in enumerate(block.typed)
    ]
    for mark in block.marks:
        if mark.kind == EMPHASIS and mark.start < mark.end:
            characters[mark.start] = "*" + characters[mark.start]
            characters[mark.end - 1] += "*"
    return "".join(characters)
