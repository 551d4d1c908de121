"""What a detector is given, and how it says where it found something."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple

from prosecheck.config.model import Config
from prosecheck.core.findings import LOCAL, Hit
from prosecheck.detect.position import Positions
from prosecheck.detect.sampling import full_sentences
from prosecheck.document.model import Block, Document, Sentence
from prosecheck.metrics.readability import Readability, measure


class Candidate(NamedTuple):
    """A hit that stands only if the scorer agrees.

    `parts` are named stretches of the sentences' text, joined by one character: `at` is the
    hit itself, and `x`, `y` and `z` are the sides of a contrast or the items of a list.
    """

    hit: Hit
    sentences: list[Sentence]
    parts: dict[str, tuple[int, int]]


class Scan:
    """One document under one configuration, with the figures that several detectors share."""

    def __init__(self, document: Document, config: Config) -> None:
        self.document = document
        self.config = config

    def within(self, blocks: Iterable[Block]) -> "Scan":
        """A scan whose `sentences` and `places` cover just these blocks, so that no other is split."""
        part = Scan(self.document, self.config)
        part.sentences = [sentence for block in blocks for sentence in block.sentences]
        return part

    @cached_property
    def readability(self) -> Readability:
        return measure(self.document)

    @cached_property
    def sentences(self) -> list[Sentence]:
        """Every sentence in the writer's own words, those of headings and table cells included."""
        return [sentence for block in self.document.own_blocks for sentence in block.sentences]

    @cached_property
    def full_sentences(self) -> list[Sentence]:
        """The writer's own sentences, without labels, list fragments and dialogue."""
        return full_sentences(self.document)

    @cached_property
    def places(self) -> dict[str, list[int]]:
        """For each lower-case token, the numbers of the `sentences` that hold it."""
        places: dict[str, list[int]] = defaultdict(list)
        for number, sentence in enumerate(self.sentences):
            for token in set(sentence.tokens):
                places[token].append(number)
        return dict(places)

    @cached_property
    def positions(self) -> Positions:
        return Positions(self.document)

    @cached_property
    def _numbers(self) -> dict[Sentence, int]:
        return {sentence: number for number, sentence in enumerate(self.sentences)}

    def neighbours(self, sentence: Sentence) -> tuple[Sentence | None, Sentence | None]:
        number = self._numbers[sentence]
        after = self.sentences[number + 1] if number + 1 < len(self.sentences) else None
        return self.sentences[number - 1] if number else None, after

    def around(self, run: list[Sentence], reach: int) -> list[Sentence]:
        """The sentences within `reach` of a run of them, on either side."""
        first, after = self._numbers[run[0]], self._numbers[run[-1]] + 1
        return self.sentences[max(0, first - reach) : first] + self.sentences[after : after + reach]

    def sentences_with(self, *tokens: str) -> list[Sentence]:
        """The sentences that hold any of the tokens, in order: the cheap way to narrow a search."""
        numbers = {number for token in tokens for number in self.places.get(token, ())}
        return [self.sentences[number] for number in sorted(numbers)]


def hit_in(block: Block, start: int, end: int, message: str = "", **details: Any) -> Hit:
    """A hit on a stretch of a block's text. With no message, the rule's advice is shown."""
    return Hit(block.index, *block.locate(start, end), message, **details)


def hit_on(first: Sentence, message: str = "", last: Sentence | None = None, **details: Any) -> Hit:
    """A hit on a whole sentence, or on a run of them."""
    return Hit(first.block.index, first.locate().start, (last or first).locate().end, message, **details)


def hit_on_tokens(sentence: Sentence, first: int, last: int, message: str = "", **details: Any) -> Hit:
    """A hit from one token of a sentence to another, both included."""
    return hit_in(sentence.block, sentence.spans[first][0], sentence.spans[last][1], message, **details)


def candidate_on(sentences: list[Sentence], message: str, kind: str) -> Candidate:
    """A candidate on a run of whole sentences; the first and the last are its two sides."""
    length = sum(len(sentence.text) + 1 for sentence in sentences) - 1
    parts = {"at": (0, length)}
    if len(sentences) > 1:
        parts |= {"x": (0, len(sentences[0].text)), "y": (length - len(sentences[-1].text), length)}
    return Candidate(
        hit_on(sentences[0], message, sentences[-1], source=LOCAL, pattern=kind), sentences, parts
    )


def shorten(text: str, limit: int = 60) -> str:
    """Text on one line and short enough to quote in a message."""
    text = " ".join(text[: limit * 4].replace("\ufffc", "…").split())
    return text if len(text) <= limit else text[:limit].rsplit(" ", 1)[0].rstrip(",;:") + "…"
