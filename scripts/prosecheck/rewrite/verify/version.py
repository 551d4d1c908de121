"""One side of a comparison, and where on the other side each of its sentences' words can be found."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from prosecheck.document.model import Document, Sentence, Span
from prosecheck.language.inflect import IRREGULAR, stem
from prosecheck.language.words import FUNCTION_WORDS, OPAQUE

# A word leads to this many of its places at most, which keeps the search linear in the text.
_PLACES = 12
_MOST_PIECES = 4
_BASES = {form: base for base, forms in IRREGULAR.items() for form in forms}


class Gap(NamedTuple):
    """Something in one version that the other lacks."""

    kind: str
    span: Span


@lru_cache(maxsize=50_000)
def root(word: str) -> str:
    return stem(stem(_BASES.get(word, word).removesuffix("'s").replace(",", "")))[:7]


def stems_of(words: Iterable[str]) -> frozenset[str]:
    parts = (part for word in words if word not in FUNCTION_WORDS for part in word.split("-"))
    return frozenset(root(part) for part in parts if part not in FUNCTION_WORDS and part != OPAQUE)


def likeness(one: frozenset[str], other: frozenset[str]) -> float:
    return 2 * len(one & other) / max(len(one) + len(other), 1)


def nearest(places: list[int], place: int, count: int) -> list[int]:
    first = max(0, min(bisect_left(places, place) - count // 2, len(places) - count))
    return places[first : first + count]


def _code_in(document: Document, sentence: Sentence) -> list[str]:
    places = (sentence.start + match.start() for match in re.finditer(OPAQUE, sentence.text))
    return [document.source[slice(*sentence.block.locate(place, place + 1))] for place in places]


class Version:
    """Sentences go by their number in `sentences`, which holds those of headings and cells too."""

    other: "Version"

    def __init__(self, document: Document, is_rewrite: bool = False) -> None:
        self.document = document
        self.is_rewrite = is_rewrite
        self.sentences = [sentence for block in document.blocks for sentence in block.sentences]
        self._code = [_code_in(document, sentence) for sentence in self.sentences]
        self.stems = [
            stems_of(sentence.words) | {piece.strip("`").lower() for piece in code}
            for sentence, code in zip(self.sentences, self._code, strict=True)
        ]
        self._keys = [self.wording(number).lower() for number in range(len(self.sentences))]
        self._by_wording: dict[str, list[int]] = {}
        for number, key in enumerate(self._keys):
            self._by_wording.setdefault(key, []).append(number)
        self._counterparts: dict[int, list[int]] = {}

    def is_unchanged(self, number: int) -> bool:
        return self._keys[number] in self.other._by_wording

    @cached_property
    def changed(self) -> list[int]:
        return [number for number in range(len(self.sentences)) if not self.is_unchanged(number)]

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        """Only changed sentences, since an unchanged one is spoken for."""
        places: dict[str, list[int]] = {}
        for number in self.changed:
            for word in self.stems[number]:
                places.setdefault(word, []).append(number)
        return places

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return frozenset().union(*self.stems)

    def expected(self, number: int) -> int:
        """Where a sentence would stand in the other version, if that had shrunk or grown evenly."""
        return number * len(self.other.sentences) // len(self.sentences)

    def counterparts(self, number: int) -> list[int]:
        """The other version's sentences that carry this one's words, the closest first."""
        if number not in self._counterparts:
            expected = self.expected(number)
            same = self.other._by_wording.get(self._keys[number])
            found = nearest(same, expected, 1) if same else self.other._cover(self.stems[number], expected)
            self._counterparts[number] = found
        return self._counterparts[number]

    def twin(self, number: int) -> int | None:
        """The counterpart that is plainly the same sentence, if there is one."""
        if len(self._by_wording[self._keys[number]]) > 1 and self.is_unchanged(number):
            return None
        for found in self.counterparts(number)[:1]:
            mutual = self.other.counterparts(found)[:1] == [number]
            if mutual and likeness(self.stems[number], self.other.stems[found]) >= 0.5:
                return found
        return None

    def _weights(self, stems: frozenset[str]) -> dict[str, float]:
        return {word: len(self._places[word]) ** -0.5 for word in sorted(stems) if word in self._places}

    def resembling(self, stems: frozenset[str], expected: int) -> list[int]:
        """The changed sentences that share the most telling words with these."""
        votes: dict[int, float] = {}
        for word, weight in self._weights(stems).items():
            for place in nearest(self._places[word], expected, _PLACES):
                votes[place] = votes.get(place, 0) + weight
        return sorted(votes, key=lambda place: (-votes[place], abs(place - expected)))[:_PLACES]

    def _cover(self, stems: frozenset[str], expected: int) -> list[int]:
        weights = self._weights(stems)
        shared = {place: sorted(stems & self.stems[place]) for place in self.resembling(stems, expected)}
        chosen: list[int] = []

        def merit(place: int) -> tuple[float, int, int]:
            weight = sum(weights.get(word, 0) for word in shared[place])
            closeness = 1 + likeness(stems, self.stems[place]) + 0.5 * is_beside(place)
            return weight * closeness, -abs(place - expected), place

        def is_beside(place: int) -> bool:
            return place - 1 in chosen or place + 1 in chosen

        while shared and len(chosen) < _MOST_PIECES:
            best = max(shared, key=merit)
            new = [word for word in shared.pop(best) if weights.pop(word, 0)]
            if len(new) < (1 if not chosen or is_beside(best) else 2):
                break
            chosen.append(best)
        return chosen

    def around_counterparts(self, number: int) -> list[int]:
        """With their changed neighbours, where a short piece of a split sentence may have gone."""
        near = {found + step for found in self.counterparts(number) for step in (-1, 0, 1)}
        inside = (found for found in sorted(near) if 0 <= found < len(self.other.sentences))
        return [f for f in inside if f in self.counterparts(number) or not self.other.is_unchanged(f)]

    @cached_property
    def _spans(self) -> list[Span]:
        return [sentence.locate() for sentence in self.sentences]

    def sentence_at(self, span: Span) -> int | None:
        number = bisect_left(self._spans, (span.end, 0)) - 1
        return number if number >= 0 and span.start < self._spans[number].end else None

    def sentences_in(self, span: Span) -> range:
        first = bisect_right(self._spans, span.start, key=lambda one: one.end)
        return range(first, bisect_left(self._spans, (span.end, 0)))

    def wording(self, number: int) -> str:
        """A sentence as a reader sees it, with its code but no other markup."""
        code = iter(self._code[number])
        return re.sub(OPAQUE, lambda _: next(code), self.sentences[number].text)

    def roots(self, number: int) -> list[str]:
        """One for each token, with code as itself."""
        code = (piece.strip("`").lower() for piece in self._code[number])
        return [next(code) if token == OPAQUE else root(token) for token in self.sentences[number].tokens]

    def source_of(self, sentence: Sentence) -> str:
        return self.document.source[slice(*sentence.locate())]


def pair(before: Document, after: Document) -> tuple[Version, Version]:
    old, new = Version(before), Version(after, is_rewrite=True)
    old.other, new.other = new, old
    return old, new
