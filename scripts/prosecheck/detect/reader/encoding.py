"""Sentences as the numbers that the network takes. Training and checking both use this."""

from collections.abc import Iterable
from itertools import count
from operator import ne

from prosecheck.document.model import (
    CELL,
    EMPHASIS,
    HEADING,
    ITEM,
    LINK,
    PARAGRAPH,
    STRONG,
    Document,
    Sentence,
)

# Every sentence is led by a sign for its place. No token can be mistaken for one.
OPENINGS = {PARAGRAPH: "<paragraph>", ITEM: "<item>", HEADING: "<heading>"}
RUNS_ON, UNKNOWN = "<next>", "<>"
_MARKS = {STRONG: 2, EMPHASIS: 4, LINK: 6}
LOOKS = 8  # With a capital or without, under one of the marks or none.
MOST_TOKENS = 120  # Of one sentence. The rest of a longer one is not read.
_MOST_MARKS = 50


def readable(document: Document) -> list[Sentence]:
    """The writer's own sentences. A table's cells are too clipped to hold a habit."""
    return [s for block in document.own_blocks if block.kind != CELL for s in block.sentences if s.tokens]


def stand_in(token: str) -> str:
    """What is known of a word that the vocabulary lacks."""
    if any(map(str.isdigit, token)):
        return "<number>" if token[0].isdigit() else "<label>"
    return f"<{'-' * ('-' in token)}{token[-3:]}>" if token[0].isalpha() else UNKNOWN


class Vocabulary(dict[str, int]):
    def __init__(self, words: Iterable[str]) -> None:
        super().__init__(zip(words, count()))

    def __missing__(self, token: str) -> int:
        return self.get(stand_in(token)) or self[UNKNOWN]


def encode(sentences: list[Sentence], vocabulary: Vocabulary) -> tuple[list[int], list[int], list[int]]:
    """The number of each word, the number of its look, and where each sentence starts among them."""
    tokens: list[str] = []
    looks: list[int] = []
    starts = []
    for sentence in sentences:
        own = sentence.tokens[:MOST_TOKENS]
        starts.append(len(tokens))
        tokens += [RUNS_ON if sentence.start else OPENINGS[sentence.block.kind], *own]
        looks += [0, *map(ne, own, sentence.cased)]
        for mark in sentence.block.marks[:_MOST_MARKS]:
            if mark.kind in _MARKS and mark.start < sentence.end and sentence.start < mark.end:
                for place, (start, _) in enumerate(sentence.spans[:MOST_TOKENS], starts[-1] + 1):
                    if mark.start <= start < mark.end:
                        looks[place] = looks[place] % 2 + _MARKS[mark.kind]
    return list(map(vocabulary.__getitem__, tokens)), looks, starts
