"""Sentences that could be slogans: general, with nothing to point at, where a paragraph lands."""

from collections.abc import Iterator

from prosecheck.detect.scan import Candidate, Scan, candidate_on
from prosecheck.document.model import Sentence
from prosecheck.language.words import OPAQUE

_MESSAGE = "A slogan stands where a point should. Say the specific thing, or end a sentence earlier."
_NOT_IN_A_SLOGAN = frozenset((OPAQUE, "(", "/", "[", "=", "#", "!"))
_NARRATION = frozenset("i my me he she his her was were had this these will should".split())


def _is_general(sentence: Sentence) -> bool:
    if sentence.ending != "." or not 2 <= len(sentence.words) <= 28 or sentence.text.endswith('"'):
        return False
    return _NOT_IN_A_SLOGAN.isdisjoint(sentence.tokens) and not any(map(str.isdigit, sentence.text))


def aphorism(scan: Scan) -> Iterator[Candidate]:
    for block in scan.document.paragraphs:
        *earlier, last = block.sentences
        if OPAQUE not in block.text:
            short = (sentence for sentence in earlier if len(sentence.words) <= 14 and _is_general(sentence))
            yield from (
                candidate_on([s], _MESSAGE, "inside") for s in short if _NARRATION.isdisjoint(s.tokens)
            )
        if not _is_general(last):
            continue
        yield candidate_on([last], _MESSAGE, "line")
        if earlier and _is_general(earlier[-1]) and max(len(earlier[-1].words), len(last.words)) <= 12:
            yield candidate_on([earlier[-1], last], _MESSAGE, "couplet")
