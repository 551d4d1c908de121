"""Abbreviations that are spelled out late, or never."""

import os
from collections.abc import Iterator
from functools import cache, cached_property
from typing import NamedTuple

from prosecheck.core.findings import LOW, Hit
from prosecheck.detect.consistency.uses import is_linked
from prosecheck.detect.mention import quotation_around
from prosecheck.detect.regexes import built_in
from prosecheck.detect.scan import Scan, hit_in
from prosecheck.document.model import CODE, Block, Document
from prosecheck.language.tagger import usual_tags
from prosecheck.language.words import FUNCTION_WORDS, OPAQUE, per_million

_ABBREVIATION = r"([A-Z](?<![\w/.#@$=\\-].)[A-Z]{1,5})s?(?![\w/=(]|[.-][A-Z\d]|\.[a-z]|::)"
_ROMAN = r"M{0,3}(?:CM|CD|D?C{0,3})(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})"
_GLOSS_AFTER = (
    r"[\"']?(?: \(|:| [-–—] |—|,? (?:or|which (?:is|means|stands)|short for|stands for|means|is an?|an?) )"
)
_NAMED_THINGS = r"(?:data ?sets?|benchmarks?|corpus|library|compiler|backend|signal|framework|toolkit)"
_SHORTEST_NAME = 5  # So many capitals are more often a product than a term.
_MINOR_WORDS = frozenset("of and for the to in on a an as by with".split())
_NEVER_IN_A_TERM = FUNCTION_WORDS - _MINOR_WORDS
_ENGLISH_OPENING = r"(?:s?[bcfgkpt][lr]|s?[cptw]hr?|s[chklmnpqtw]|shr|dr|[dt]w|kn|wr|[a-z])?[aeiouy]"
# Capitals that name somebody have nothing to spell out.
_CREDIT = (
    r"(?i)\b(?:(?:written|reviewed|signed|edited|suggested|proposed|reported|drafted) by"
    r"|thanks,|signed,|dear|ask|asked|told) $"
)
_SPEAKS = (
    r" (?:also |once |later )?(?:wrote|said|thinks|thought|believes|argued|argues|agreed|disagreed|disagrees"
    r"|replied|objected|proposed|suggested|pointed out|points out|asked|told)\b"
    r"|'s (?:idea|proposal|suggestion|comment|email|patch|opinion|view)s?\b"
)
_ARTICLE = r"(?i)\b(?:an?|the|this|our|your|its|their|each) $"


class _Place(NamedTuple):
    block: Block
    start: int
    end: int


class _Text:
    """Two views of the document that are built only if an abbreviation is in doubt."""

    def __init__(self, document: Document) -> None:
        self._document = document

    @cached_property
    def words_in_code(self) -> set[str]:
        return _words_in_code(self._document)

    @cached_property
    def initials(self) -> str:
        return _initials(self._document)


@cache
def known_abbreviations() -> tuple[frozenset[str], frozenset[str]]:
    """Those that every reader knows, and those that the reader of a text with code in it does."""
    with open(os.path.join(os.path.dirname(__file__), "known_abbreviations.txt"), encoding="utf-8") as stream:
        general, technical = (
            frozenset(word for line in part.splitlines() if not line.startswith("#") for word in line.split())
            for part in stream.read().split("\n\n")
        )
    return general, technical


def unexplained_abbreviation(scan: Scan) -> Iterator[Hit]:
    document = scan.document
    places = _abbreviations(scan)
    if not places:
        return
    general, technical = known_abbreviations()
    known = general | technical if _is_technical(document, places) else general
    text = _Text(document)
    for name, uses in places.items():
        first = next((use for use in uses if use.block.is_running), None)
        if first is None or name in general:
            continue
        if definition := next((use for use in uses if _is_spelled_out(name, use)), None):
            if _comes_late(definition, first) and not _follows_its_words(name, first):
                line = document.lines.line_of(definition.block.locate(definition.start, definition.end).start)
                yield hit_in(*first, f'"{name}" is not spelled out until line {line}. Move that here.')
            continue
        if (
            name in known
            or (name.startswith("SIG") and known is not general)
            or name.lower() in text.words_in_code
            or _is_a_word(name)
            or any(map(_is_glossed, uses[:3]))
            or _is_someone([(use.block.text, use.start, use.end) for use in uses])
        ):
            continue
        if len(name) > 2 and name.lower() not in text.initials and not _is_in_a_name(first):
            is_term = len(name) < _SHORTEST_NAME and any(map(_is_a_kind_of_thing, uses[:10]))
            if is_term or (len(uses) > 1 and not _owns(first)):
                # Only the writer knows whether these readers need it.
                yield hit_in(*first, f'Spell out "{name}" here, at its first use.', severity=LOW)


def _abbreviations(scan: Scan) -> dict[str, list[_Place]]:
    listed = {spelling for spellings in scan.config.terms for spelling in spellings}
    places: dict[str, list[_Place]] = {}
    for block in scan.document.own_blocks:
        for match in built_in(_ABBREVIATION).finditer(block.text):
            if match[1] not in listed and not quotation_around(block, match.start() - 1, match.end() + 1):
                places.setdefault(match[1], []).append(_Place(block, *match.span()))
    return places


def _is_technical(document: Document, places: dict[str, list[_Place]]) -> bool:
    has_code = any(element.kind == CODE for element in document.elements)
    return has_code or "`" in document.source or len(places.keys() & known_abbreviations()[1]) >= 3


def _words_in_code(document: Document) -> set[str]:
    """A name that the code uses is an identifier."""
    code = [
        document.source[element.start : element.end] for element in document.elements if element.kind == CODE
    ]
    code += built_in(r"`[^`\n]{1,200}`").findall(document.source)
    return set(built_in("[a-z]{2,}").findall(" ".join(code).lower()))


def _is_a_word(name: str) -> bool:
    """Capitals for emphasis, or a Roman numeral."""
    word = name.lower()
    is_word = word in FUNCTION_WORDS or per_million(word) > 0 or usual_tags(word)
    return bool((is_word and built_in(_ENGLISH_OPENING).match(word)) or built_in(_ROMAN).fullmatch(name))


def _spells(name: str, words: list[str]) -> bool:
    """Whether the letters run through the words, the first of them opening a word."""
    for start, word in enumerate(words):
        letters = iter(" ".join(words[start:]))
        if word[0] == name[0].lower() and len(words) - start > 1 and all(c in letters for c in name.lower()):
            return True
    return False


def _is_spelled_out(name: str, use: _Place) -> bool:
    text, words = use.block.lower, built_in(r"[a-z]+")
    if text[use.start - 1 : use.start] == "(" and text[use.end : use.end + 1] in (")", ",", ";"):
        return _spells(name, words.findall(text[max(0, use.start - 120) : use.start])[-len(name) - 3 :])
    gloss = built_in(
        r" \(([^()]{4,120})\)|,? (?:which )?(?:stands|is short|short) for ([^.,;]{4,120})"
    ).match(text, use.end)
    return bool(gloss and _spells(name, words.findall(gloss[1] or gloss[2])[: len(name) + 3]))


def _follows_its_words(name: str, use: _Place) -> bool:
    """With no brackets: "the service level agreement, or SLA"."""
    words = built_in(r"[a-z]+").findall(use.block.lower[max(0, use.start - 120) : use.start])
    return name.lower() in "".join(word[0] for word in words[-len(name) - 1 :])


def _comes_late(definition: _Place, first: _Place) -> bool:
    """The same sentence is soon enough, and so is a next one that opens on the abbreviation."""
    if definition.block is not first.block:
        return definition.block.index > first.block.index
    between = first.block.text[first.end : definition.start]
    return ". " in between.rstrip(" (")


def _is_glossed(use: _Place) -> bool:
    """Explained in other words, or linked to its explanation."""
    block = use.block
    is_bracketed = block.text[use.start - 1 : use.start] in ("(", "[")
    is_short_form = block.lower.endswith((", or ", "called ", "known as "), 0, use.start)
    return (
        is_linked(block, use.start)
        or is_bracketed
        or is_short_form
        or bool(built_in(_GLOSS_AFTER).match(block.text, use.end))
    )


def _initials(document: Document) -> str:
    """With the minor words and without. A text that has the full term has explained it."""
    words = " ".join(document.words).replace("-", " ").split()
    marked = [(word, " " if word in _NEVER_IN_A_TERM else word[0]) for word in words]
    major = (letter for word, letter in marked if word not in _MINOR_WORDS)
    return "".join(letter for _, letter in marked) + " " + "".join(major)


def _is_in_a_name(use: _Place) -> bool:
    """Beside other capitals or a number: "SHOUTED WORDS", "Acme QRT", "ISO 8601", "the QRT dataset"."""
    text = use.block.text
    before = text[max(0, use.start - 30) : use.start]
    return bool(
        built_in(r"(?:[a-z,] [A-Z]\w*|\b[A-Z]{2,}|\d) $").search(before)
        or built_in(rf"[ -](?:[A-Z\d]|{OPAQUE})|\. \d| {_NAMED_THINGS}\b").match(text, use.end)
    )


def _owns(use: _Place) -> bool:
    """A bare possessive is more often a person's or a firm's than a term's."""
    return use.block.text.startswith("'s ", use.end)


def _is_a_kind_of_thing(use: _Place) -> bool:
    """ "An SLA" and "SLAs" are. Bare, or before another noun as in "the MNIST digits", it may be a name."""
    before, after = (
        use.block.lower[max(0, use.start - 8) : use.start],
        use.block.lower[use.end : use.end + 30],
    )
    following = built_in(r" ([a-z]+)").match(after)
    if (
        following
        and following[1] not in FUNCTION_WORDS
        and not "".join(usual_tags(following[1])[:1]).startswith(("V", "R"))
    ):
        return False
    return use.block.text[use.end - 1] == "s" or bool(
        built_in(r"\b(?:an?|the|our|your|its|their|each) $").search(before)
    )


def _is_someone(uses: list[tuple[str, int, int]]) -> bool:
    """Given each use as a text and a span: it speaks or gets credit, and never takes an article."""
    sides = [(text[max(0, start - 20) : start], text[end : end + 30]) for text, start, end in uses]
    if any(built_in(_ARTICLE).search(before) for before, _ in sides):
        return False
    return any(built_in(_CREDIT).search(before) or built_in(_SPEAKS).match(after) for before, after in sides)
