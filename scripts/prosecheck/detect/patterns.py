"""The regular expressions of the rules, each run only on sentences that hold its keywords."""

import re
from collections.abc import Iterator
from functools import cache, cached_property

from prosecheck.catalog.rule import Pattern
from prosecheck.core.findings import WEAK, Hit
from prosecheck.detect import regexes
from prosecheck.detect.fixing.rewording import advise
from prosecheck.detect.scan import Scan, shorten
from prosecheck.document.model import PARAGRAPH, Sentence

# A longer run of words with no full stop is not a sentence that a pattern can say anything about.
_LONGEST_SENTENCE = 1200
_NOT_IN_A_WORD = r"(?!(?<=\w)['-]?\w|(?<=\w['-])\w)"


def find_patterns(scan: Scan, rules: set[str], budget: regexes.TimeBudget) -> Iterator[Hit]:
    catalog, positions, windows = scan.config.catalog, scan.positions, _Windows(scan)
    places: dict[int, list[int]] = {}
    for word in scan.places.keys() & catalog.pattern_index.keys():
        for number in catalog.pattern_index[word]:
            places.setdefault(number, []).extend(scan.places[word])
    for number in catalog.pattern_index.get("", ()):
        places[number] = list(range(len(scan.sentences)))
    for number in sorted(places):
        pattern = catalog.pattern(number)
        if pattern.rule in rules and (pattern.built_in or _may_match(pattern, windows, budget)):
            for window in windows.worth_trying(pattern, places[number]):
                if positions.holds(pattern.where, window[0], window[-1]):
                    yield from _matches(pattern, window, budget)


def _may_match(pattern: Pattern, windows: "_Windows", budget: regexes.TimeBudget) -> bool:
    """One look at the whole text rules out most of a long list of terms, within the rule's time.

    That is sound only where the expression sees nothing around its match and cannot run on.
    """
    if pattern.sentences > 1 or regexes.built_in(r"[$^*+{]|\(\?(?!:)|\\[ABGKZzn]").search(pattern.regex):
        return True
    return any(budget.matches(pattern.rule, pattern.regex, windows.whole, pattern.cased))


@cache
def _whole_words(regex: str) -> re.Pattern[str]:
    return regexes.built_in(f"{_NOT_IN_A_WORD}(?:{regex}){_NOT_IN_A_WORD}")


@cache
def _group(words: str) -> frozenset[str]:
    return frozenset(words.split())


class _Windows:
    """The runs of sentences that patterns read, sifted by the cheapest tests first."""

    def __init__(self, scan: Scan) -> None:
        self._scan = scan
        self._texts: dict[tuple[int, bool, bool], list[str]] = {}

    def worth_trying(self, pattern: Pattern, places: list[int]) -> list[list[Sentence]]:
        """`places` are the sentences that hold one of the pattern's rarest keywords."""
        size, sentences, present = pattern.sentences, self._scan.sentences, self._scan.places.keys()
        groups = [_group(words) for words in pattern.keywords[1:]]
        if any(present.isdisjoint(group) for group in groups):
            return []
        texts = self._joined(size, pattern.cased, pattern.built_in)
        nearby = places if size == 1 else [place - back for place in places for back in range(size)]
        starts = [start for start in sorted(set(nearby)) if start >= 0 and texts[start]]
        if size == 1:
            for group in groups:
                starts = [start for start in starts if not group.isdisjoint(sentences[start].tokens)]
        if pattern.built_in and starts:
            search = _whole_words(pattern.regex).search
            starts = [start for start in starts if search(texts[start])]
        return [sentences[start : start + size] for start in starts]

    @cached_property
    def whole(self) -> str:
        return "\n".join(sentence.text for sentence in self._scan.sentences)

    def _joined(self, size: int, cased: bool, has_limit: bool) -> list[str]:
        """For each sentence, the text of the run that it starts; empty where it starts none."""
        if (size, cased, has_limit) not in self._texts:
            sentences, limit = self._scan.sentences, _LONGEST_SENTENCE if has_limit else float("inf")
            texts = [s.text for s in sentences] if cased else [s.lower for s in sentences]
            if size > 1:
                texts = [
                    "\n".join(texts[start : start + size])
                    if _runs_on(sentences[start : start + size])
                    else ""
                    for start in range(len(sentences) - size + 1)
                ] + [""] * (size - 1)
            self._texts[size, cased, has_limit] = [text if len(text) <= limit else "" for text in texts]
        return self._texts[size, cased, has_limit]


def _runs_on(window: list[Sentence]) -> bool:
    """Sentences of one block, or of paragraphs with nothing between them."""
    first, last = window[0].block, window[-1].block
    if first is last:
        return True
    is_adjacent = last.span.start - first.span.end < 8 + sum(len(s.text) + 8 for s in window[1:-1])
    return is_adjacent and all(sentence.block.kind == PARAGRAPH for sentence in window)


def _matches(pattern: Pattern, window: list[Sentence], budget: regexes.TimeBudget) -> Iterator[Hit]:
    text = "\n".join([sentence.text for sentence in window])
    if not pattern.built_in:
        if pattern.unless and any(budget.matches(pattern.rule, pattern.unless, text)):
            return
        found = budget.matches(pattern.rule, pattern.regex, text, pattern.cased)
    else:
        lower = "\n".join([sentence.lower for sentence in window])
        expression = _whole_words(pattern.regex)
        found = (
            match
            for match in expression.finditer(text if pattern.cased else lower)
            if not (pattern.unless and regexes.built_in(pattern.unless).search(lower))
        )
    for match in found:
        if match.start() < len(window[0].text) and (hit := _hit(pattern, window, text, match)):
            yield hit


def _hit(pattern: Pattern, window: list[Sentence], text: str, match: re.Match[str]) -> Hit | None:
    groups = {name: text[slice(*match.span(name))] for name in match.groupdict()}
    start, end = match.span("at") if groups.get("at") else match.span()
    quote = text[start:end].strip(" \n,")
    if not quote:
        return None
    start = text.index(quote, start)
    (first, opening), (last, closing) = _place(window, start), _place(window, start + len(quote) - 1)
    message = pattern.message or advise(shorten(quote), pattern.use, "")
    for name, value in {**groups, "quote": quote}.items():
        message = message.replace(f"{{{name}}}", shorten(value.strip(" ,.;:")))
    return Hit(
        first.block.index,
        first.block.locate(opening, opening + 1).start,
        last.block.locate(closing, closing + 1).end,
        message,
        pattern.use,
        rule=pattern.rule,
        pattern=WEAK if pattern.weak else pattern.id,
    )


def _place(window: list[Sentence], offset: int) -> tuple[Sentence, int]:
    """The sentence that holds an offset of the joined text, and that offset in its block."""
    for sentence in window[:-1]:
        if offset < len(sentence.text):
            return sentence, sentence.start + offset
        offset -= len(sentence.text) + 1
    return window[-1], window[-1].start + offset
