"""Quoted words that the other version does not hold in the same order."""

import re
from collections.abc import Iterator

from prosecheck.document.model import Block, Span
from prosecheck.rewrite.verify.version import Gap, Version, stems_of

_QUOTED = re.compile(r"\"([^\"]+)\"|(?<![^\s(])'(\w(?:[^']|(?<=\w)'(?=\w)){1,600}?)'(?!\w)")
_CALLOUT = re.compile(r"\W*(?:note|tip|warning|important|caution|tl;dr|key takeaway)\b")
_ATTRIBUTION = re.compile(
    r"\b(?:sa(?:id|ys)|wr(?:ote|ites)|told|asked|replied|cite[sd]|according to|put it)\b"
)
_WORD = re.compile(r"\w+(?:'\w+)?")
# Fewer words are a term or a scare quote, which an editor may well drop.
_SHORTEST = 3
_RUN = 3
_PHRASE = 6


def is_cited(block: Block) -> bool:
    """Whether quoted words here may be somebody's own."""
    return block.setting.quoted or bool(_ATTRIBUTION.search(block.lower))


def _runs(words: list[str], length: int) -> Iterator[tuple[str, ...]]:
    return zip(*(words[skip:] for skip in range(length)), strict=False)


def _quotations(block: Block) -> Iterator[tuple[int, int]]:
    if block.setting.quoted and not _CALLOUT.match(block.lower):
        yield 0, len(block.text)
    else:
        # An inch mark would pair the wrong quotes.
        text = re.sub(r'(?<=\d)"', " ", block.text) if block.text.count('"') % 2 else block.text
        yield from (match.span() for match in _QUOTED.finditer(text))


def missing_quotations(version: Version) -> Iterator[Gap]:
    changed = dict.fromkeys(version.sentences[number].block for number in version.changed)
    quotations = [(block, start, end) for block in changed for start, end in _quotations(block)]
    if not quotations:
        return
    words = [word for block in version.other.document.blocks for word in _WORD.findall(block.lower)]
    kept = {run for length in range(1, _RUN + 1) for run in _runs(words, length)}
    for block, start, end in quotations:
        # Clause by clause, since "she said" may move into the middle.
        clauses = [_WORD.findall(clause) for clause in re.split(r"[,.;:!?—]", block.lower[start:end])]
        runs = (run for clause in clauses for run in _runs(clause, min(_RUN, len(clause))))
        if sum(map(len, clauses)) >= _SHORTEST and not kept.issuperset(runs):
            span, quoted = block.locate(start, end), [word for clause in clauses for word in clause]
            if is_cited(block) or not _is_absorbed(version, span, quoted):
                yield Gap("quotation", span)


def _is_absorbed(version: Version, span: Span, quoted: list[str]) -> bool:
    """Whether words in scare quotes have been worked into the text."""
    other, stems = version.other, stems_of(quoted)
    found = {n for number in version.sentences_in(span) for n in version.counterparts(number)}
    kept = stems & frozenset().union(*(other.stems[n] for n in found))
    if any('"' in other.sentences[n].text for n in found):
        return bool(stems) and kept == stems and len(quoted) <= _PHRASE
    return len(kept) >= 0.8 * len(stems) > 0
