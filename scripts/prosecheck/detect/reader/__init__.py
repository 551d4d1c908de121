"""The trained reader, which is the `local` back end: it judges each sentence among its neighbours.

A score is never shown. It picks a band, and a finding's probability is that band's measured precision.
"""

import json
import os
import re
from bisect import bisect_right
from collections.abc import Collection, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from prosecheck.core.findings import LOCAL, Hit
from prosecheck.detect.phrases import Listed
from prosecheck.detect.reader.encoding import readable
from prosecheck.detect.reader.network import Floats, shipped
from prosecheck.detect.scan import Scan, shorten
from prosecheck.document.model import HEADING, Sentence
from prosecheck.language.words import is_word

BANDS = os.path.join(os.path.dirname(__file__), "bands.json")
_PLAIN = -1.2  # Under these log odds of a tell, a doubtful phrase is taken to be innocent.
_FEWEST_TO_OVERRULE = 5  # Sentences. With fewer there is too little context to overrule a list.
_AROUND = 15  # Sentences on each side.
_ALONE = (1.4, 0.6, 0.2, 0.0)  # Taken from a score, by the number of suspects around it.
_LONGEST_RUN = 6
_RUNNING_ON = ("binary-contrast", "staccato", "anaphora")
_LABEL_OR_LIST = re.compile(r"^[^:]*(?:\b(?:these|following|follows)\b[^:]*:|: [A-Z][a-z])")
_SIGNS = {
    "colon-reveal": ":",
    "symbol-for-word": "→⇒←↔=+<>&≠≈×/",
    "sincerity-marker": "honest genuin frank candid sincer clear truth truly real actual worth admit".split(),
}


class Band(NamedTuple):
    """The scores from `lowest` up to the next band. On labelled real text, `right` of `found` were right."""

    name: str
    lowest: float
    right: int
    found: int


class _Tell(NamedTuple):
    """One sentence's. `first` and `last` are the tokens of the quote."""

    number: int
    rule: str
    score: float
    is_distinct: bool  # That rule alone is likelier than not.
    first: int
    last: int


@cache
def bands() -> list[Band]:
    """The strongest first."""
    with open(BANDS, encoding="utf-8") as stream:
        return [Band(**band) for band in json.load(stream)]


class Reader:
    def __init__(self, scan: Scan) -> None:
        self._scan = scan
        self._sentences = readable(scan.document)
        if self._sentences:
            self._scores, self._quotes = shipped().read(self._sentences)

    def finds_plain(self, hit: Hit) -> bool:
        if len(self._sentences) < _FEWEST_TO_OVERRULE:
            return False
        number = self._number_at(hit.start)
        return (
            number < 0 or self._sentences[number].block.index != hit.block or self._scores[number, 0] < _PLAIN
        )

    def scored(self, rules: Collection[str], lowest: float, listed: Listed) -> Iterator[tuple[Hit, float]]:
        """Habits come in company, so a sentence with few suspects around it needs a higher score."""
        innocent = {(rule, self._number_at(place.start)) for rule, place in listed.innocent}
        has_phrase = {number for _, number in innocent} | {self._number_at(hit.start) for hit in listed.hits}
        for run in self._runs(rules, lowest):
            # The lists know better when "leverage" is a loan. And a listed phrase raises its sentence's
            # score, which is no evidence of a second habit.
            if any((one.rule, one.number) in innocent for one in run) or not any(
                one.is_distinct or one.number not in has_phrase for one in run
            ):
                continue
            first, last = run[0].number, run[-1].number
            before, after = self._scores[max(0, first - _AROUND) : first], self._scores[last + 1 :][:_AROUND]
            suspects = int((before[:, 0] > 0).sum() + (after[:, 0] > 0).sum())
            score = max(one.score for one in run) - _ALONE[min(suspects, len(_ALONE) - 1)]
            if score >= lowest:
                yield self._hit(run), score

    def _number_at(self, offset: int) -> int:
        return bisect_right(self._sentences, offset, key=lambda sentence: sentence.locate().start) - 1

    def _runs(self, rules: Collection[str], lowest: float) -> Iterator[list[_Tell]]:
        """A habit that runs on through several sentences, as a contrast may, is one hit."""
        run: list[_Tell] = []
        for number in np.flatnonzero(self._scores[:, 0] >= lowest).tolist() if self._sentences else ():
            tell = self._tell(number)
            if run and not (len(run) < _LONGEST_RUN and self._runs_on(run[-1], tell)):
                yield run
                run = []
            is_plain_colon = tell.rule == "colon-reveal" and _LABEL_OR_LIST.search(
                self._sentences[number].text
            )
            if tell.rule in rules and not is_plain_colon:
                run.append(tell)
        if run:
            yield run

    def hits(self, rules: Collection[str], listed: Listed) -> Iterator[Hit]:
        for hit, score in self.scored(rules, bands()[-1].lowest, listed):
            band = next(band for band in bands() if score >= band.lowest)
            yield hit._replace(pattern=band.name, probability=round(band.right / band.found, 2))

    def _tell(self, number: int) -> _Tell:
        sentence, scores, names = self._sentences[number], self._scores[number], shipped().rules
        column = next(1 + n for n in (-scores[1:]).argsort().tolist() if _can_have(sentence, names[n]))
        odds = self._quotes[number][:, [0, column]].sum(1)
        return _Tell(number, names[column - 1], float(scores[0]), scores[column] > 0, *_quote(sentence, odds))

    def _runs_on(self, one: _Tell, other: _Tell) -> bool:
        first = self._sentences[one.number]
        before, after = first.block, self._sentences[other.number].block
        is_next = other.number == one.number + 1 and one.rule == other.rule
        is_apart = before is not after and (HEADING in (before.kind, after.kind) or len(before.sentences) > 1)
        return is_next and not is_apart and (one.rule in _RUNNING_ON or first.ending == "?")

    def _hit(self, run: list[_Tell]) -> Hit:
        first, last = self._sentences[run[0].number], self._sentences[run[-1].number]
        start = first.block.locate(*first.spans[run[0].first]).start
        end = last.block.locate(*last.spans[run[-1].last]).end
        rule = self._scan.config.catalog.rules[run[0].rule]
        opening = first.spans[run[0].first][0]
        words = first.block.text[opening : first.end if len(run) > 1 else first.spans[run[0].last][1]]
        message = rule.message.replace("{quote}", shorten(words, 80))
        return Hit(first.block.index, start, end, message, rule=rule.id, source=LOCAL)


def _can_have(sentence: Sentence, rule: str) -> bool:
    """The network is surer that a sentence has a habit than which, and the advice has to fit."""
    if rule in _SIGNS:
        return any(sign in sentence.lower for sign in _SIGNS[rule])
    return rule != "stock-heading" or sentence.block.kind == HEADING


def _quote(sentence: Sentence, odds: Floats) -> tuple[int, int]:
    """The run of tokens that is likeliest to carry the habit; the whole sentence where none stands out."""
    totals = np.append(0, odds.cumsum())
    end = int((totals - np.minimum.accumulate(totals)).argmax())
    start, tokens = int(totals[: end + 1].argmin()), sentence.tokens
    while start < end and not is_word(tokens[start]):
        start += 1
    while start < end and not is_word(tokens[end - 1]) and tokens[end - 1] not in ":?":
        end -= 1
    words = sum(map(is_word, tokens[start:end]))
    is_whole = not words or words >= 0.8 * len(sentence.words) or odds[start:end].max() < 0.5
    return (0, len(tokens) - 1) if is_whole else (start, end - 1)
