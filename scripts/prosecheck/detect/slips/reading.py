"""What the detectors of slips share: the walk through the text, and where a slip may be meant."""

import re
from collections.abc import Callable, Iterator
from itertools import chain
from typing import NamedTuple

from prosecheck.core.findings import Hit
from prosecheck.detect.fixing.rewording import advise
from prosecheck.detect.fixing.safety import is_address
from prosecheck.detect.mention import Mentions, quotation_around
from prosecheck.detect.phrases import find_listed
from prosecheck.detect.regexes import TimeBudget
from prosecheck.detect.scan import Scan, hit_in
from prosecheck.document.model import HEADING, Sentence
from prosecheck.language.spelling import common_words

_MARGIN = [""] * 8


class Slip(NamedTuple):
    """The tokens that show it, both ends included, and what may stand in their place."""

    first: int
    last: int
    mended: tuple[str, ...]


# Takes a sentence's tokens, which have empty ones on both sides, and the place of the word that called it.
Check = Callable[[list[str], int], Slip | None]


def parts(scan: Scan) -> list[Scan]:
    """All visible text: the blocks, and the labels, such as titles and alt text."""
    return [scan, _labels(scan)] if scan.document.labels else [scan]


def sentences(scan: Scan) -> Iterator[Sentence]:
    return chain.from_iterable(part.sentences for part in parts(scan))


def _labels(scan: Scan) -> Scan:
    return scan.within(label for label in scan.document.labels if not label.setting.quoted)


def confused_in_labels(scan: Scan) -> list[Hit]:
    """A rule's phrases are sought in the blocks alone, and a title or alt text may have a slip too."""
    return find_listed(_labels(scan), {"confused-word"}, TimeBudget(len(scan.document.source))).hits


def replaced(tokens: list[str], first: int, last: int, at: int, *words: str) -> Slip:
    """The slip that one word at `at` mends, or none, where that word is empty."""
    spelled = ([*tokens[first:at], word, *tokens[at + 1 : last + 1]] for word in words)
    return Slip(first, last, tuple(" ".join(filter(None, parts)) for parts in spelled))


def by_word(*checks: tuple[frozenset[str], Check]) -> dict[str, list[Check]]:
    table: dict[str, list[Check]] = {}
    for words, check in checks:
        for word in words:
            table.setdefault(word, []).append(check)
    return table


def find(scan: Scan, checks: dict[str, list[Check]]) -> Iterator[Hit]:
    mentions = Mentions(scan.document)
    for sentence in sentences(scan):
        if checks.keys().isdisjoint(sentence.tokens):
            continue
        tokens = _MARGIN + sentence.tokens + _MARGIN
        for at, token in enumerate(sentence.tokens, len(_MARGIN)):
            if token in checks:
                for check in checks[token]:
                    if slip := check(tokens, at):
                        slip = Slip(slip.first - len(_MARGIN), slip.last - len(_MARGIN), slip.mended)
                        if has_plain_case(sentence, slip) and not is_spoken(sentence, slip):
                            yield from as_hit(scan, mentions, sentence, slip)


def has_plain_case(sentence: Sentence, slip: Slip) -> bool:
    """A capital that opens no sentence makes a name or a label: "plan A is", "in May"."""
    words = sentence.cased[slip.first : slip.last + 1]
    if slip.first == 0 and words[0][1:] == words[0][1:].lower():
        words = words[1:]
    return all(word == word.lower() or word.partition("'")[0] == "I" for word in words)


def is_spoken(sentence: Sentence, slip: Slip) -> bool:
    """A speaker's grammar is their own."""
    start = sentence.spans[slip.first][0]
    return bool(quotation_around(sentence.block, start, start + 1))


def as_hit(scan: Scan, mentions: Mentions, sentence: Sentence, slip: Slip) -> Iterator[Hit]:
    """Nothing where markup parts the words, since what it hides may be what joins them."""
    block, spans = sentence.block, sentence.spans[slip.first : slip.last + 1]
    start, end = spans[0][0], spans[-1][1]
    written = scan.document.source[slice(*block.locate(start, end))]
    if not re.fullmatch(r"[\w'’-]+(?:(?:\s[\s>]*\[?| ?(?=[.,]))[\w'’.,-]+)*", written):
        return
    if "   " in written and "\n" not in written:
        return  # Columns that are lined up with spaces.
    if any(start < place < end for place in block.line_breaks) or may_be_meant(
        mentions, sentence, start, end
    ):
        return
    quote = block.text[start:end]
    mended = [re.sub(r"\bi\b", "I", text) for text in slip.mended]
    mended = [text[0].upper() + text[1:] if quote[0].isupper() else text for text in mended]
    yield hit_in(block, start, end, advise(quote, tuple(mended), ""), replacements=tuple(mended))


def may_be_meant(mentions: Mentions, sentence: Sentence, start: int, end: int) -> bool:
    """Part of an identifier, quoted as an example, marked [sic], or in another language."""
    block = sentence.block
    before, after = block.text[max(0, start - 3) : start], block.text[end : end + 40]
    return bool(
        re.search(r"[-/\\$%&=<{|~^+*`.:\ufffc]$|\w[(\[]$|\w- $", before)
        or re.match(r"[/\\(=<>{}|@`*\[\ufffc]|::|-(?!\w)|[^\[(]*[\[(]sic[\])]", after)
        or is_address(block, start, end)
        or mentions.covers(block, start, end)
        or _is_foreign(sentence, start)
    )


def _is_foreign(sentence: Sentence, start: int) -> bool:
    text = sentence.block.text[max(sentence.start, start - 60) : min(sentence.end, start + 60)]
    words = re.findall(r"(?<![\w.'-])[^\W\d_]{2,}(?![\w'-])", text)
    lower = [word for word in words if word.islower()]
    strange = sum(word not in common_words() for word in lower)
    return strange > (2 if sentence.block.kind == HEADING else 1) and strange > 0.4 * len(lower)
