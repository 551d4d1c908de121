"""The figures in a sentence, however they are spelled."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from prosecheck.rewrite.verify.units import (
    CARDINALS,
    MONTHS,
    ORDINALS,
    SCALES,
    SHORT_SCALES,
    STAND_INS,
    UNITS,
)


class Figure(NamedTuple):
    """`value` is text for a version or a time. A `loose` figure may come or go in a faithful rewrite."""

    start: int
    end: int
    value: Fraction | str
    unit: str = ""
    loose: bool = False


def _any(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


_SCALE, _CARDINAL, _ORDINAL = _any(SCALES), _any(CARDINALS), _any(ORDINALS)
_TENS = _any([word for word, value in CARDINALS.items() if value >= 20])
_UNDER_100 = rf"(?:(?:{_TENS})[ -](?:one|two|three|four|five|six|seven|eight|nine)|{_CARDINAL})\b"
_FIGURE = re.compile(
    r"(?P<currency>[$€£¥₹] ?|\b(?:USD|EUR|GBP) ?)?(?:"
    r"(?:(?P<minus>(?<![^\s(])[-−])|\bv|(?<![\w.])|(?<=\d[xT])|(?<=[a-z]\.))"
    r"(?P<digits>\d{1,3}(?:,\d{3}){1,9}(?!\d)(?:\.\d{1,30})?|\d{1,40}(?:[.:]\d{1,30}){0,7}|(?<!\w)\.\d{1,30})"
    rf"(?:[ -](?P<scale>(?i:{_SCALE}))\b|(?P<short>{_any(SHORT_SCALES)}|m)\b|(?:st|nd|rd|th)\b)?"
    rf"|\b(?i:(?P<ordinal>(?:(?:{_TENS})-)?(?:{_ORDINAL}))\b"
    rf"|(?P<words>(?:{_UNDER_100}|(?:half )?an?(?= (?:{_SCALE})\b))"
    rf"(?:[ -](?:{_SCALE})\b(?:(?: and)? {_UNDER_100})?){{0,4}}(?: and a half)?)"
    rf"|(?P<each>half an?|an?|each|every|per)(?= ))"
    r"|(?P<vulgar>[½¼¾]))"
)
_UNIT = re.compile(rf"\+?[ -]?({_any(UNITS)})(?![\w'])", re.IGNORECASE)
_FRACTION = re.compile(r"(?:[ -](third|quarter|fourth|fifth|tenth|half)s?\b(?!-)|/([2-8])(?![\d/]))")
_PARTS = ORDINALS | {"quarter": 4, "half": 2}
_VULGAR = {"½": Fraction(1, 2), "¼": Fraction(1, 4), "¾": Fraction(3, 4)}
_RANGE = re.compile(r" ?(?:[-–]|to|and|or) ?")
_POINTS_BACK = re.compile(r"\b(?:the|these|those|all|other) $", re.IGNORECASE)
_IDIOM = re.compile(r"(?:one (?:day|second|minute)|two-way|two sides|24/7|360-degree)\b", re.IGNORECASE)
_LABEL = re.compile(r"(?:step|part|tip|reason|lesson|phase|option|myth)? ?#?", re.IGNORECASE)


def figures_in(text: str) -> list[Figure]:
    found: list[Figure] = []
    for match in _FIGURE.finditer(text):
        if (not found or match.start() >= found[-1].end) and (figure := _read(match, text)):
            if found and _RANGE.fullmatch(text, found[-1].end, figure.start):
                found[-1], figure = _as_range(found[-1], figure, match["scale"])
            found.append(figure)
    return found


def implied_figures(words: list[str]) -> Iterator[Figure]:
    for word in words:
        yield from (Figure(0, 0, Fraction(value), unit, True) for value, unit in STAND_INS.get(word, ()))
        if word in MONTHS:
            yield Figure(0, 0, Fraction(MONTHS.index(word) + 1), loose=True)


def _as_range(low: Figure, high: Figure, scale: str | None) -> tuple[Figure, Figure]:
    """In "$5 to 10 million", each end lends the other what it lacks."""
    if scale and isinstance(low.value, Fraction) and isinstance(high.value, Fraction):
        scaled = low.value * SCALES[scale.lower()]
        low = low._replace(value=scaled) if scaled <= high.value else low
    return low._replace(unit=low.unit or high.unit), high._replace(unit=high.unit or low.unit)


def _read(match: re.Match[str], text: str) -> Figure | None:
    start, end = match.span()
    if match["short"] == "m" and not match["currency"]:  # Metres.
        end -= 1
    part = _FRACTION.match(text, end) if match["words"] or len(match["digits"] or "") == 1 else None
    end = part.end() if part else end
    named = None if match["ordinal"] else _UNIT.match(text, end)
    unit = UNITS.get((match["currency"] or (named[1] if named else "")).strip().lower(), "")
    end = named.end() if named and not match["currency"] else end
    if match["each"]:
        value = Fraction(1, 2 if match["each"].lower().startswith("half") else 1)
        return Figure(start, end, value, unit, True) if unit else None
    if match["vulgar"]:
        return Figure(start, end, _VULGAR[match["vulgar"]], unit)
    if match["ordinal"]:
        value = _spelled(match["ordinal"])
        return Figure(start, end, value, loose=value <= 5)
    amount = _spelled(match["words"]) if match["words"] else _written(match, unit)
    if part and isinstance(amount, Fraction):
        return Figure(start, end, amount / int(part[2] or _PARTS[part[1]]), unit)
    if _IDIOM.match(text, start):
        return Figure(start, end, amount, unit, True)
    return Figure(start, end, amount, unit, not unit and _is_loose(match, amount, text))


def _is_loose(match: re.Match[str], value: Fraction | str, text: str) -> bool:
    """A pronoun, the count of a list that follows, or the number of a step."""
    start, end = match.span()
    if isinstance(value, str) or value > 10:
        return False
    if match["words"]:
        announces = ":" in text[end : end + 60] or re.match(
            r" (?:\w+ )?(?:things|reasons)\b", text[end : end + 40]
        )
        return bool(value <= 1 or announces or _POINTS_BACK.search(text, max(0, start - 6), start))
    is_label = _LABEL.fullmatch(text, 0, start) and text[end : end + 1] in (".", ":", ")")
    return bool(is_label or (text[start - 1 : start] == "(" and text[end : end + 2] == ") "))


def _written(match: re.Match[str], unit: str) -> Fraction | str:
    digits = match["digits"].replace(",", "")
    short = "M" if match["short"] == "m" and match["currency"] else match["short"]
    scale = SCALES.get((match["scale"] or "").lower()) or SHORT_SCALES.get(short, 1)
    if ":" in digits:
        digits = digits.removesuffix(":00").lstrip("0") or "0"
    # Version 3.10 is not version 3.1, though $3.10 is $3.1.
    is_version = re.search(r"\.\d+0$", digits) and not unit and scale == 1
    if ":" in digits or digits.count(".") > 1 or is_version:
        return digits
    return Fraction(digits) * scale * (-1 if match["minus"] else 1)


def _spelled(words: str) -> Fraction:
    total = current = Fraction(0)
    spoken = words.lower().replace("-", " ")
    for word in spoken.removesuffix(" and a half").split():
        if word in SCALES and SCALES[word] < 1000:
            current = (current or 1) * Fraction(SCALES[word])
        elif word in SCALES:
            total, current = total + (current or 1) * SCALES[word], Fraction(0)
        else:
            current += Fraction(1, 2) if word == "half" else CARDINALS.get(word) or ORDINALS.get(word, 0)
    return total + current + Fraction(spoken.endswith(" and a half"), 2)
