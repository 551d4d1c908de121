"""The conventions that a project's pages already keep, as settings that `prose init` can offer."""

import os
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from prosecheck.config import ConfigLoader
from prosecheck.config.discovery import documents_under
from prosecheck.config.starter import Convention
from prosecheck.core.errors import InputError
from prosecheck.core.safe_text import counted
from prosecheck.detect.consistency import dialect
from prosecheck.detect.consistency.abbreviations import known_abbreviations
from prosecheck.detect.consistency.casings import is_ordinary
from prosecheck.detect.judge.headings import TITLE_CASE, case_of
from prosecheck.detect.regexes import built_in
from prosecheck.detect.scan import Scan
from prosecheck.detect.style.numbers import number_style
from prosecheck.detect.style.serial_comma import serial_comma
from prosecheck.detect.typography import curly_quotes, dashes
from prosecheck.document import parse_source, why_not_judged
from prosecheck.document.model import HEADING
from prosecheck.document.source import read_source

_MOST_PAGES, _FEWEST_PAGES, _MOST_TERMS = 200, 2, 100
_WITH_SERIAL_COMMA = (
    r", (?!and |or |but |so |which )(?:[\w'.-]+ ){0,2}[\w'.-]+, (?:and|or) (?!then |it |the |I |we )"
)
_TERM = r"(?<![\w./@#-])[A-Za-z]{3,30}(?![\w/-]|\.\w)"


class _Custom(NamedTuple):
    """A departure from the built-in style. It is the project's own once `share` of the pages make it."""

    rules: tuple[str, ...]
    description: str
    share: float


_QUOTES = _Custom(("house-quotes",), "curly quotes", 0.5)
# A house that bans dashes or digits has next to none, so a minority of pages shows that it does not.
_DASHES = _Custom(("house-dashes", "dash", "dash-interruption"), "dashes", 0.25)
_NUMBERS = _Custom(("number-style",), "numbers in another style", 0.25)
_NO_SERIAL_COMMA = _Custom(("serial-comma",), "lists with no serial comma", 0.5)
_TITLE_CASE = _Custom(("title-case-heading",), "headings in title case", 0.5)


def conventions_under(folder: str) -> list[Convention]:
    made, could = Counter[_Custom](), Counter[_Custom]()
    spellings, uses, pages = Counter[str](), Counter[str](), Counter[str]()
    for scan in _pages(folder):
        for custom, is_made in _customs(scan):
            made[custom] += is_made
            could[custom] += 1
        spellings.update(use.form for use in dialect.collect(scan) if use.subject == dialect.GENERAL)
        words = built_in(_TERM).findall(" ".join(block.text for block in scan.document.own_blocks))
        uses.update(words)
        pages.update(set(words))
    found = [
        Convention(
            f"{custom.description} ({times} of {counted(could[custom], 'page')})",
            {f"rules.{rule}": "off" for rule in custom.rules},
        )
        for custom, times in made.items()
        if times >= max(_FEWEST_PAGES, custom.share * could[custom])
    ]
    for country, times in spellings.most_common(1):
        if times >= max(5, 0.85 * spellings.total()):
            evidence = f"{country} spelling ({times} of the {spellings.total()} words that differ)"
            found.append(Convention(evidence, {"style.spelling": country.lower()}))
    if terms := _own_terms(uses, pages):
        found.append(Convention(f"{counted(len(terms), 'term')}, such as {', '.join(terms[:5])}", {}, terms))
    return found


def _pages(folder: str) -> Iterator[Scan]:
    """An even sample of a large site. A page that cannot be read has no say, and a check will name it."""
    defaults = ConfigLoader(use_files=False).for_path("-")
    loader = ConfigLoader()
    paths = list(documents_under(os.path.abspath(folder), loader, lambda _: None))
    for path in paths[:: len(paths) // _MOST_PAGES + 1]:
        with suppress(InputError):
            document = parse_source(read_source(path), loader.format_of(path), path)
            if not why_not_judged(document):
                yield Scan(document, defaults)


def _customs(scan: Scan) -> Iterator[tuple[_Custom, bool]]:
    """Each custom on which the page shows a choice, and whether it follows it."""
    blocks = scan.document.own_blocks
    curly = sum(len(curly_quotes(block)) for block in blocks)
    if quotes := sum(block.text.count('"') + block.text.count("'") for block in blocks):
        yield _QUOTES, 2 * curly > quotes
    for custom, is_made in ((_DASHES, any(map(dashes, blocks))), (_NUMBERS, any(number_style(scan)))):
        if is_made or len(scan.document.words) >= 200:
            yield custom, is_made
    without = len(list(serial_comma(scan)))
    if lists := without + sum(len(built_in(_WITH_SERIAL_COMMA).findall(block.text)) for block in blocks):
        yield _NO_SERIAL_COMMA, 2 * without >= lists
    if cases := [case for block in blocks if block.kind == HEADING and (case := case_of(scan, block))]:
        yield _TITLE_CASE, 2 * cases.count(TITLE_CASE) > len(cases)


def _own_terms(uses: Counter[str], pages: Counter[str]) -> tuple[str, ...]:
    """Names with an inner capital, and abbreviations, that recur and are nearly always written one way."""
    in_any_case = Counter[str]()
    for word, times in uses.items():
        in_any_case[word.lower()] += times
    known = frozenset().union(*known_abbreviations())
    return tuple(
        word
        for word, times in pages.most_common()
        if times > _FEWEST_PAGES
        and not (word[1:].islower() or is_ordinary(word.lower()) or word in known)
        and not (word.endswith("s") and (word[:-1] in pages or word[:-1].isupper()))
        and uses[word] >= 0.9 * in_any_case[word.lower()]
    )[:_MOST_TERMS]
