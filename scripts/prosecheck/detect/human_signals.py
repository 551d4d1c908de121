"""Signs of a human hand that code can see. They change no score."""

import re
from collections.abc import Iterator
from itertools import islice

from prosecheck.core.results import HumanSignal
from prosecheck.detect.scan import Scan, shorten
from prosecheck.document.model import Sentence

_MONTH = "(?:January|February|March|April|May|June|July|August|September|October|November|December)"
_DATED = "a dated reference"
_FIRST_PERSON = frozenset("i me my we us our".split())
_SIGNS = (
    (
        "an aside",
        ("(",),
        # Not "I/O", and not someone else's "I" between quotes.
        r"\((?=[^()]*\b(?:I|[Mm]y|me|[Yy]es|[Ss]orry|admittedly|don't ask)\b(?!/))[^()\"]{12,160}\)",
    ),
    (
        "a self-correction",
        ("rather", "wrong", "mean", "second", "scratch"),
        r"\b(?:[Oo]r rather,|I was wrong|[Nn]o, I mean|[Oo]n second thoughts?|[Ss]cratch that)",
    ),
    (
        _DATED,
        tuple(_MONTH[3:-1].lower().split("|")),
        rf"\b(?:\d\d? {_MONTH}|{_MONTH} \d\d?\b)",
    ),
)
_VARIED_DEVIATION = 9


def human_signals(scan: Scan) -> list[HumanSignal]:
    signals = [signal for sign in _SIGNS for signal in islice(_find(scan, *sign), 2)]
    complete = [sentence for sentence in scan.document.own_sentences if sentence.is_complete]
    if len(complete) >= 8 and scan.readability.sentence_length_std_dev >= _VARIED_DEVIATION:
        lengths = [len(sentence.words) for sentence in complete]
        # The example should read as a sentence, which "None." or a line of code does not.
        readable = [s for s in complete if len(s.words) > 2 and "\ufffc" not in s.text]
        shortest = min(readable or complete, key=lambda sentence: len(sentence.words))
        kind = f"varied sentence length, from {min(lengths)} to {max(lengths)} words"
        signals.append(HumanSignal(kind, _line(scan, shortest, 0), shorten(shortest.text)))
    return signals


def _find(scan: Scan, kind: str, keywords: tuple[str, ...], expression: str) -> Iterator[HumanSignal]:
    for sentence in scan.sentences_with(*keywords):
        match = re.search(expression, sentence.text[:1200])
        # A date with nobody in its sentence is a byline or a log entry.
        is_bare = kind == _DATED and _FIRST_PERSON.isdisjoint(sentence.tokens)
        if match and not is_bare:
            quote = match[0] if match[0].startswith("(") else sentence.text
            yield HumanSignal(kind, _line(scan, sentence, match.start()), shorten(quote, 88))


def _line(scan: Scan, sentence: Sentence, offset: int) -> int:
    start = sentence.start + offset
    return scan.document.lines.line_of(sentence.block.locate(start, start + 1).start)
