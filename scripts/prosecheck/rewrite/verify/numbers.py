"""Figures that went missing, or that changed their value, their unit or their bound."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache

from prosecheck.document.model import Sentence
from prosecheck.rewrite.verify.figures import Figure, figures_in, implied_figures
from prosecheck.rewrite.verify.units import in_base_unit
from prosecheck.rewrite.verify.verbatim import inline_code
from prosecheck.rewrite.verify.version import Gap, Version

_BOUND = re.compile(
    r"\b(?:(?P<floor>at least|no (?:less|fewer) than|more than|over|above|upwards of|a minimum of)"
    r"|(?P<ceiling>at most|no more than|(?:less|fewer) than|under|below|up to|a maximum of)) $"
)
_NEVER_IMPLIED = ("percent", "dollar", "euro", "pound", "yen")


class Figures:
    """A set in which a figure is found under any spelling."""

    def __init__(self, figures: Iterable[Figure]) -> None:
        self._units: dict[Fraction | str, set[str]] = {}
        self._amounts: set[object] = set()
        self._named: set[str] = set()
        for figure in figures:
            self._units.setdefault(figure.value, set()).add(figure.unit)
            self._amounts.add(amount_of(figure))
            self._named.add(figure.unit)

    def states(self, figure: Figure) -> bool:
        return amount_of(figure) in self._amounts or (not figure.unit and figure.value in self._units)

    def __contains__(self, figure: Figure) -> bool:
        """Also where the unit is left to be understood, as in "from 40 minutes to 12"."""
        is_bare = "" in self._units.get(figure.value, ())
        return self.states(figure) or (
            is_bare and (figure.unit in self._named or figure.unit not in _NEVER_IMPLIED)
        )


def amount_of(figure: Figure) -> object:
    value, unit = figure.value, figure.unit
    if isinstance(value, str):
        return value, unit
    if unit == "percent":
        return value / 100, ""
    return (value + 12, "") if unit == "pm" and value < 12 else in_base_unit(value, unit)


def missing_numbers(version: Version) -> Iterator[Gap]:
    other = version.other

    @cache
    def stated(sentence: Sentence) -> list[Figure]:
        return figures_in(sentence.text)

    def held(sentences: Iterable[Sentence]) -> list[Figure]:
        return [figure for one in sentences for figure in (*stated(one), *implied_figures(one.words))]

    if not version.changed:
        return
    # A "second" or a "both" far away says nothing of a 2 here.
    firm = [figure for one in other.sentences for figure in stated(one) if not figure.loose]
    anywhere = Figures(firm + [f for _, code in inline_code(other.document) for f in figures_in(code)])
    for number in version.changed:
        sentence = version.sentences[number]
        if not (figures := stated(sentence)):
            continue
        there = Figures(held(other.sentences[n] for n in version.around_counterparts(number)))
        absent = {figure for figure in figures if not figure.loose and figure not in there}
        gone = {figure for figure in absent if not anywhere.states(figure)}
        if (twin := version.twin(number)) is not None:
            theirs = other.sentences[twin]
            here = Figures(held(version.sentences[n] for n in other.around_counterparts(twin)))
            # A figure that also stands elsewhere is wrong here if another has taken its place.
            if any(not figure.loose and figure not in here for figure in stated(theirs)):
                gone = absent
            in_twin = Figures(stated(theirs))
            # Those that went to another piece of a split sentence have no place in this one.
            staying = [figure for figure in figures if figure in in_twin or figure not in there]
            gone |= set(_displaced(sentence, staying, theirs, stated(theirs)))
        for figure in gone:
            yield Gap("number", sentence.block.locate(*(sentence.start + at for at in figure[:2])))


def _displaced(
    ours: Sentence, figures: list[Figure], theirs: Sentence, rivals: list[Figure]
) -> Iterator[Figure]:
    """Figures whose place between the same words holds another, and those whose bound has turned."""
    slots: dict[tuple[str, str], list[Figure]] = {}
    bounds: dict[object, set[str | None]] = {}
    for rival in rivals:
        slots.setdefault(_slot(theirs, rival), []).append(rival)
        bounds.setdefault(amount_of(rival), set()).add(_bound(theirs, rival))
    holders = {slot: Figures(found) for slot, found in slots.items()}
    for figure in figures:
        slot, bound = _slot(ours, figure), _bound(ours, figure)
        # The members of a list may change places, and steps may be numbered anew.
        is_listed = not {",", "and", "or"}.isdisjoint(slot) or (figure.loose and slot[1] in ".:)")
        is_ousted = slot in holders and figure not in holders[slot] and not is_listed and any(slot)
        turned = bound and bounds.get(amount_of(figure), {None}).isdisjoint((None, bound))
        if is_ousted or turned:
            yield figure


def _slot(sentence: Sentence, figure: Figure) -> tuple[str, str]:
    before = re.findall(r"\w+|\S", sentence.lower[max(0, figure.start - 30) : figure.start])
    after = re.findall(r"\w+|\S", sentence.lower[figure.end : figure.end + 30])
    return "".join(before[-1:]), "".join(after[:1])


def _bound(sentence: Sentence, figure: Figure) -> str | None:
    match = _BOUND.search(sentence.lower, max(0, figure.start - 16), figure.start)
    return match.lastgroup if match else None
