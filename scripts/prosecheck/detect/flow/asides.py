"""Asides that hold up a sentence, in brackets or between dashes."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise

from prosecheck.core.findings import LOW, Hit
from prosecheck.detect.mention import quotation_around
from prosecheck.detect.regexes import built_in
from prosecheck.detect.scan import Scan, hit_in
from prosecheck.detect.typography import dashes
from prosecheck.document.model import (
    Block,
    Sentence,
    Span,
)
from prosecheck.language.tagger import FINITE
from prosecheck.language.words import OPAQUE

_REFERENCE = (
    r"(?:see|like|cf|e\.g|i\.e|for example|such as|figure|table|section)\b|.*\b(?:1[5-9]|20)\d\d[a-z]?$"
)
_LONGEST_GLOSS = 4
_OPENS_A_REMARK = frozenset("a an and as but or if not so though although which who I we you it".split())
_OPENS_A_CLAUSE = frozenset("and but which who whose though although if because when as".split())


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
                yield hit_in(
                    block, start, end, message, severity="" if words > limit * 1.5 and interrupts else LOW
                )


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
