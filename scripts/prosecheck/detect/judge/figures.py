"""Numbers, percentages, money and units, each written in more than one way."""

import re
from collections.abc import Iterator

from prosecheck.core.findings import Edit, Hit
from prosecheck.detect.consistency.uses import Use, Usual, is_linked
from prosecheck.detect.fixing.safety import is_quoted
from prosecheck.detect.judge import odd_ones
from prosecheck.detect.regexes import built_in
from prosecheck.detect.scan import Scan, hit_in
from prosecheck.document.model import CELL, HEADING, Block
from prosecheck.language.tagger import usual_tags

_START, _AMOUNT = r"(?<![\w.,/#=:])", r"\d+(?:,\d{3})*(?:\.\d+)?"
_PERCENT = rf"{_START}({_AMOUNT})( ?%| percent| per cent)(?![\w%-])(?! [\d\ufffc])"
_COUNT = _START + r"(?<![-$€£])([1-9]\d{4,8}|[1-9]\d{1,2},\d{3}|[1-9]\d{0,2}(?:,\d{3}){2,}) ([a-z]+)\b"
_LABEL = r"\b(?:port|issue|bug|pid|id|uid|number|code|zip|version|revision|build|line|iso|rfc|cl|pr) $"
_UNITS = "[KMGT]i?B|kB|[kMG]Hz|[kMG]bps|ms|ns|µs|km|cm|mm|kg|mg|ml|mL|kWh|kW|mph"
_MEASURE = rf"{_START}({_AMOUNT})( ?)({_UNITS})(?![\w-])"
_CURRENCIES = {"$": ("USD", "dollars"), "€": ("EUR", "euros"), "£": ("GBP", "")}  # Pounds are also a weight.
_SCALE = r"(?: (?:million|billion|trillion)| ?(?:[mMB]|bn)\b)?"
_MONEY = (
    rf"{_START}(?:(?P<sign>[$€£]) ?{_AMOUNT}{_SCALE}|(?P<code_first>USD|EUR|GBP) ?{_AMOUNT}{_SCALE}"
    rf"|{_AMOUNT}{_SCALE} ?(?:(?P<code_last>USD|EUR|GBP)|(?P<word>dollars|euros)|(?P<sign_last>€)))(?!\w)"
)


def percent_format(scan: Scan) -> Iterator[Hit]:
    uses = [_use(block, match, match[2]) for block, match in _matches(scan, _PERCENT)]
    for use, usual, pattern in odd_ones(scan, uses):
        yield _rewritten(scan, use, usual, pattern, use.text.removesuffix(use.form) + usual.form)


def unit_format(scan: Scan) -> Iterator[Hit]:
    uses = [_use(block, match, match[2]) for block, match in _matches(scan, _MEASURE)]
    for use, usual, pattern in odd_ones(scan, uses):
        yield _rewritten(scan, use, usual, pattern, re.sub(r"(?<=\d) ?(?=[^\W\d])", usual.form, use.text))


def number_format(scan: Scan) -> Iterator[Hit]:
    """Only counts of things, and from five digits: many houses write 1500 beside 15,000."""
    uses = [
        Use(_setting(block), "grouped" if "," in match[1] else "bare", block, *match.span(1))
        for block, match in _matches(scan, _COUNT)
        if usual_tags(match[2])[:1] == ["NNS"]
        and not built_in(_LABEL).search(block.lower[max(0, match.start() - 12) : match.start()])
    ]
    for use, usual, pattern in odd_ones(scan, uses):
        digits = use.text.replace(",", "")
        yield _rewritten(scan, use, usual, pattern, digits if usual.form == "bare" else f"{int(digits):,}")


def money_format(scan: Scan) -> Iterator[Hit]:
    uses, scales = [], []
    for block, match in _matches(scan, _MONEY):
        form = match.lastgroup or ""
        currency = next(sign for sign, names in _CURRENCIES.items() if match[form] in (sign, *names))
        uses.append(Use(currency + _setting(block), form, block, *match.span()))
        if scale := re.search(r"illion|\d ?(?:[mMB]|bn)\b", match[0]):
            scales.append(_use(block, match, "word" if scale[0] == "illion" else "letter"))
    for use, usual, pattern in (*odd_ones(scan, uses), *odd_ones(scan, scales)):
        message = f'Another sum here is written "{usual.example}". Keep to one format.'
        yield hit_in(use.block, use.start, use.end, message, pattern=pattern)


def _matches(scan: Scan, expression: str) -> Iterator[tuple[Block, re.Match[str]]]:
    for block in scan.document.own_blocks:
        for match in built_in(expression).finditer(block.text):
            if not (is_quoted(block, *match.span()) or is_linked(block, match.start())):
                yield block, match


def _setting(block: Block) -> str:
    """Tables and headings are short of room, and may keep a format of their own."""
    return block.kind if block.kind in (CELL, HEADING) else "prose"


def _use(block: Block, match: re.Match[str], form: str) -> Use:
    return Use(_setting(block), form, block, *match.span())


def _rewritten(scan: Scan, use: Use, usual: Usual, pattern: str, text: str) -> Hit:
    place = use.block.locate(use.start, use.end)
    is_plain = scan.document.source[place.start : place.end] == use.text
    message = f'Write "{text}", to match "{usual.example}".'
    fix = Edit(*place, text) if is_plain else None
    return hit_in(use.block, use.start, use.end, message, replacements=(text,), fix=fix, pattern=pattern)
