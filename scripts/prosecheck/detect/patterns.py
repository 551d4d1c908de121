"""The regular expressions of the rules, each run only on sentences that hold its keywords."""

import re
from collections.abc import Iterator
from functools import cache

from prosecheck.catalog import Catalog
from prosecheck.catalog.rule import Pattern
from prosecheck.detect import regexes
from prosecheck.detect.rewording import advise
from prosecheck.detect.scan import Candidate, Scan, shorten
from prosecheck.document.model import PARAGRAPH, Sentence
from prosecheck.findings import LEXICAL, LOCAL, Hit

# A longer run of words with no full stop is not a sentence that a pattern can say anything about.
_LONGEST_SENTENCE = 1200
_NOT_IN_A_WORD = r"(?!(?<=\w)['-]?\w|(?<=\w['-])\w)"
_OPENING_GAP = re.compile(r"^(\(\?P<\w+>)\[\^\\n\]\{0,\d+\}\??")


def find_patterns(scan: Scan, rules: set[str], budget: regexes.TimeBudget) -> Iterator[Hit | Candidate]:
    catalog, positions = scan.config.catalog, scan.positions
    anchored: dict[int, set[int]] = {}
    for word in scan.places.keys() & catalog.pattern_index.keys():
        for number in catalog.pattern_index[word]:
            anchored.setdefault(number, set()).update(scan.places[word])
    for number in catalog.pattern_index.get("", ()):
        anchored[number] = set(range(len(scan.sentences)))
    for number, places in sorted(anchored.items()):
        pattern = catalog.pattern(number)
        if pattern.rule in rules:
            for window in _windows(scan, pattern, places):
                if positions.holds(pattern.where, window[0], window[-1]):
                    yield from _matches(pattern, window, budget)


def compile_all(catalog: Catalog) -> None:
    """Every built-in expression at once, for a cache to keep."""
    for pattern in catalog.patterns():
        _whole_words(pattern)
        _without_gap(pattern.regex)
        regexes.built_in(pattern.unless)
    for wording in catalog.wordings():
        regexes.built_in(wording.only)
        regexes.built_in(wording.unless)


def _whole_words(pattern: Pattern) -> re.Pattern[str]:
    return regexes.built_in(f"{_NOT_IN_A_WORD}(?:{pattern.regex}){_NOT_IN_A_WORD}")


@cache
def _without_gap(regex: str) -> re.Pattern[str] | None:
    """A pattern that opens with "any characters" is slow to fail. What follows them fails quickly."""
    rest = _OPENING_GAP.sub(lambda match: match[1], regex)
    return regexes.built_in(rest) if rest != regex and "(?P=" not in rest else None


@cache
def _group(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _windows(scan: Scan, pattern: Pattern, places: set[int]) -> Iterator[list[Sentence]]:
    size, others = pattern.sentences, [_group(words) for words in pattern.keywords[1:]]
    starts = (
        places if size == 1 else {place - back for place in places for back in range(size) if place >= back}
    )
    for start in sorted(starts):
        window = scan.sentences[start : start + size]
        tokens = (
            window[0].tokens if size == 1 else [token for sentence in window for token in sentence.tokens]
        )
        for group in others:
            if group.isdisjoint(tokens):
                break
        else:
            if size == 1 or (len(window) == size and _runs_on(window)):
                yield window


def _runs_on(window: list[Sentence]) -> bool:
    """Sentences of one block, or of paragraphs with nothing between them."""
    first, last = window[0].block, window[-1].block
    if first is last:
        return True
    is_adjacent = last.span.start - first.span.end < 8 + sum(len(s.text) + 8 for s in window[1:-1])
    return is_adjacent and all(sentence.block.kind == PARAGRAPH for sentence in window)


def _matches(
    pattern: Pattern, window: list[Sentence], budget: regexes.TimeBudget
) -> Iterator[Hit | Candidate]:
    text = "\n".join([sentence.text for sentence in window])
    if not pattern.built_in:
        if pattern.unless and any(budget.matches(pattern.rule, pattern.unless, text)):
            return
        found = budget.matches(pattern.rule, pattern.regex, text, pattern.cased)
    elif len(text) > _LONGEST_SENTENCE:
        return
    else:
        lower = "\n".join([sentence.lower for sentence in window])
        if (rest := _without_gap(pattern.regex)) and not rest.search(text if pattern.cased else lower):
            return
        expression = _whole_words(pattern)
        found = (
            match
            for match in expression.finditer(text if pattern.cased else lower)
            if not (pattern.unless and regexes.built_in(pattern.unless).search(lower))
        )
    for match in found:
        if match.start() < len(window[0].text) and (hit := _hit(pattern, window, text, match)):
            parts = {"at": match.span()} | {
                name: match.span(name) for name in match.groupdict() if match[name]
            }
            yield Candidate(hit, window, parts) if pattern.scored else hit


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
        source=LOCAL if pattern.measured or pattern.scored else LEXICAL,
        pattern=pattern.id,
    )


def _place(window: list[Sentence], offset: int) -> tuple[Sentence, int]:
    """The sentence that holds an offset of the joined text, and that offset in its block."""
    for sentence in window[:-1]:
        if offset < len(sentence.text):
            return sentence, sentence.start + offset
        offset -= len(sentence.text) + 1
    return window[-1], window[-1].start + offset
