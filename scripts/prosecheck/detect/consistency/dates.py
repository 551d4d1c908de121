"""Dates in more than one format."""

from collections.abc import Iterator

from prosecheck.core.findings import Hit
from prosecheck.detect.consistency.uses import Use, Usual, strays, usual_forms
from prosecheck.detect.mention import quotation_around
from prosecheck.detect.regexes import built_in
from prosecheck.detect.scan import Scan, hit_in
from prosecheck.document.model import CELL, Sentence

_MONTH = (
    r"(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?"
    r"|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\.?"
)
_DAY, _YEAR = r"(?:0?[1-9]|[12]\d|3[01])", r"(?:1[5-9]|20)\d\d"
_DATE = (
    rf"(?<![\w/.-])(?:(?P<year_first>{_YEAR}-(?:0[1-9]|1[0-2])-[0-3]\d)"
    rf"|(?P<month_first>{_MONTH} {_DAY}(?:st|nd|rd|th)?,? {_YEAR})"
    rf"|(?P<day_first>{_DAY}(?:st|nd|rd|th)? (?:of )?{_MONTH},? {_YEAR})"
    rf"|(?P<slashes>{_DAY}/{_DAY}/{_YEAR})|(?P<dots>{_DAY}\.{_DAY}\.{_YEAR}))(?![\w/-]|\.\d)"
)


def collect(scan: Scan) -> list[Use]:
    return [
        Use(_setting(sentence), match.lastgroup or "", sentence.block, *match.span())
        for sentence in scan.sentences_with(*(token for token in scan.places if _holds_year(token)))
        for match in built_in(_DATE).finditer(sentence.block.text, sentence.start, sentence.end)
        if not quotation_around(sentence.block, *match.span())
    ]


def _holds_year(token: str) -> bool:
    return token[0].isdigit() and bool(built_in(_YEAR).search(token))


def _setting(sentence: Sentence) -> str:
    """A table, or a field such as "Updated: 2021-03-04", may keep a format of its own."""
    is_field = not sentence.is_complete and built_in(r"[\w ]{1,24}: ").match(sentence.text)
    return "data" if sentence.block.kind == CELL or is_field else "prose"


def report(uses: list[Use], usual: dict[str, Usual]) -> Iterator[Hit]:
    for use in strays(uses, usual):
        message = f'Another date here is written "{usual[use.subject].example}". Keep to one format.'
        yield hit_in(use.block, use.start, use.end, message)


def date_format(scan: Scan) -> Iterator[Hit]:
    uses = collect(scan)
    return report(uses, usual_forms(uses))
