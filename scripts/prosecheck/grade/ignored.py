"""What a team has told prose to pass over: `ignore_patterns`, `accept_patterns` and the wordlist's terms."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate

from prosecheck.core.findings import Hit
from prosecheck.detect.regexes import TimeBudget
from prosecheck.detect.scan import Scan

IGNORE, ACCEPT = "ignore_patterns", "accept_patterns"


class _Stretches:
    def __init__(self, spans: Iterable[tuple[int, int]]) -> None:
        self._spans = sorted(span for span in spans if span[0] < span[1])
        self._starts = [start for start, _ in self._spans]
        self._reach = [0, *accumulate((end for _, end in self._spans), max)]

    def cover(self, hit: Hit) -> bool:
        return hit.end <= self._reach[bisect_right(self._starts, hit.start)]

    def lie_in(self, hit: Hit) -> bool:
        inside = self._spans[bisect_left(self._starts, hit.start) : bisect_left(self._starts, hit.end)]
        return any(end <= hit.end for _, end in inside)


def without_ignored(hits: list[Hit], scan: Scan) -> tuple[list[Hit], list[str]]:
    """The hits that stand, and a note on each setting that ran out of time."""
    values, rules = scan.config.values, scan.config.catalog.rules
    may_spare = bool(scan.config.terms) and any(rules[hit.rule].spares_terms for hit in hits)
    if not (hits and (may_spare or values[IGNORE] or values[ACCEPT])):
        return hits, []
    budget = TimeBudget(len(scan.document.source))
    ignored = _Stretches(_ignored(scan, budget))
    accepted = _Stretches(_accepted(scan, {hit.block for hit in hits}, budget))
    terms = _Stretches(_terms(scan) if may_spare else ())

    def stands(hit: Hit) -> bool:
        rule = rules[hit.rule]
        if rule.spares_terms and any(found.cover(hit) or found.lie_in(hit) for found in (accepted, terms)):
            return False
        is_accepted = rule.built_in and hit.rule != "stoplist" and accepted.cover(hit)
        return not (is_accepted or ignored.cover(hit))

    notes = [f"Some of {name} was skipped: a pattern took too long." for name in budget.exhausted]
    return list(filter(stands, hits)), notes


def _ignored(scan: Scan, budget: TimeBudget) -> Iterator[tuple[int, int]]:
    """A pattern sees the markup, with every line end as `\\n`, however the file was saved."""
    source = scan.document.source
    lines = re.sub(r"\r\n?", "\n", source)
    shortened = [pair.start() - number for number, pair in enumerate(re.finditer("\r\n", source))]
    for pattern in scan.config.values[IGNORE]:
        for match in budget.matches(IGNORE, pattern, lines, cased=True):
            start, end = (place + bisect_left(shortened, place) for place in match.span())
            yield start, end


def _accepted(scan: Scan, numbers: set[int], budget: TimeBudget) -> Iterator[tuple[int, int]]:
    if not (patterns := scan.config.values[ACCEPT]):
        return
    expression = rf"(?<!\w)(?:{'|'.join(f'(?:{pattern})' for pattern in patterns)})(?!\w)"
    for block in map(scan.document.block, sorted(numbers)):
        for match in budget.matches(ACCEPT, expression, block.text, cased=True):
            if match[0]:
                yield block.locate(*match.span())


def _terms(scan: Scan) -> Iterator[tuple[int, int]]:
    from prosecheck.detect.house_lists import listed_terms

    for sentence, start, end, spellings in listed_terms(scan):
        if sentence.block.text[start:end] in spellings:
            yield sentence.block.locate(start, end)
