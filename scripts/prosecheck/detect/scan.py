"""What a detector is given, and how it says where it found something."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, TypeVar

from prosecheck.config.model import Config
from prosecheck.core.findings import Hit
from prosecheck.detect.position import Positions
from prosecheck.detect.sampling import full_sentences
from prosecheck.document.model import Block, Document, Sentence
from prosecheck.metrics.readability import Readability, measure

Answer = TypeVar("Answer")
# A function that looks at other files, with its arguments, and what it returned.
Answers = dict[tuple[Callable[..., Any], tuple[Any, ...]], Any]


class Scan:
    """One document under one configuration, with the figures that several detectors share."""

    def __init__(self, document: Document, config: Config, path: str = "") -> None:
        self.document = document
        self.config = config
        self.path = path
        self.answers: Answers = {}

    def ask(self, question: Callable[..., Answer], *arguments: Any) -> Answer:
        """Look at other files through this, so that a kept result is dropped when the answer changes."""
        if (question, arguments) not in self.answers:
            self.answers[question, arguments] = question(*arguments)
        answer: Answer = self.answers[question, arguments]
        return answer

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


def shorten(text: str, limit: int = 60) -> str:
    """Text on one line and short enough to quote in a message."""
    text = " ".join(text[: limit * 4].replace("\ufffc", "…").split())
    return text if len(text) <= limit else text[:limit].rsplit(" ", 1)[0].rstrip(",;:") + "…"
