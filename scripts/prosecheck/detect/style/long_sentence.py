"""Sentences over the limit. The hook runs this rule too, so it imports little."""

from collections.abc import Iterator

from prosecheck.core.findings import LOW, Hit
from prosecheck.detect.regexes import built_in
from prosecheck.detect.scan import Scan, hit_on, shorten
from prosecheck.document.model import Sentence

_NO_SPACE = r"\b[a-z]{3,}[.?!](?:The|This|These|That|It|In|We|I|He|She|They|But|And|So|All|A|My|However)\b"
_NUMBERED_ITEM = r" \(?[1-9a-e]\) "
_ASIDE = r"\([^()]*\)"
_REST = r"[;:] |—| -- | – |\.\.\.|…"
_MOST_WITH_RESTS = 1.5
_BARELY_OVER = 1.1
# The cleanest break first.
_JOINTS = (
    r"; |: (?=(?:the|it|we|you|they|if|each|there) )",
    r", (?=(?:but|so|yet|and (?:then|so|the|it|we|you|they|he|she|I|this|there)) )",
    r", (?=(?:which|because|since|whereas|although) )",
)


def long_sentence(scan: Scan) -> Iterator[Hit]:
    limit = scan.config.values["style.max_sentence_length"]
    for sentence in scan.document.own_sentences:
        if len(sentence.words) > limit and not _is_quotation(sentence):
            message = f"{len(sentence.words)} words; the limit is {limit}. {_advice(sentence)}"
            is_slight = len(sentence.words) <= limit * _BARELY_OVER or _has_rests(sentence, limit)
            yield hit_on(sentence, message, severity=LOW if is_slight else "")


def _has_rests(sentence: Sentence, limit: int) -> bool:
    """Whether stops, brackets or code keep each stretch within the limit. Then it is a matter of taste."""
    if len(sentence.words) > limit * _MOST_WITH_RESTS:
        return False
    stretches = built_in(_REST).split(built_in(_ASIDE).sub("", sentence.text))
    return all(sum(any(map(str.isalnum, word)) for word in stretch.split()) <= limit for stretch in stretches)


def _advice(sentence: Sentence) -> str:
    """Where it comes apart most easily: the joint nearest its middle, outside any brackets."""
    text = sentence.text
    if joined := built_in(_NO_SPACE).search(text):
        return f'It may be two, with a space missing in "{joined[0]}".'
    if len(built_in(_NUMBERED_ITEM).findall(text)) > 1 or text.count("; ") > 1:
        return "Set its parts out as a list, or give each a sentence."
    bare = built_in(_ASIDE).sub(lambda aside: "_" * len(aside[0]), text)
    for joint in _JOINTS:
        middling = (m for m in built_in(joint).finditer(bare) if 0.2 < m.start() / len(text) < 0.8)
        if best := min(middling, key=lambda m: abs(2 * m.start() - len(text)), default=None):
            rest = shorten(text[best.end() :], 30).rstrip("… ")
            return f'Split it before "{rest}".'
    if max(map(len, built_in(_ASIDE).findall(text)), default=0) > len(text) / 6:
        return "Move the part in brackets to a sentence of its own."
    return "Split it where the thought turns."


def _is_quotation(sentence: Sentence) -> bool:
    """Mostly somebody else's words, which the writer cannot split."""
    parts = sentence.text.split('"')
    opens_inside = len(parts) % 2 == 0 and not (parts[0] == "" or parts[0][-1] in " (")
    is_inch_mark = opens_inside and parts[0][-1].isdigit()
    return not is_inch_mark and sum(map(len, parts[0 if opens_inside else 1 :: 2])) > len(sentence.text) / 2
