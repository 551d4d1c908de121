"""US and UK spellings in one text."""

from collections.abc import Iterator
from functools import cache

from prosecheck.core.findings import Hit
from prosecheck.detect.consistency.uses import Use, Usual, is_linked, strays, usual_forms
from prosecheck.detect.mention import Mentions
from prosecheck.detect.phrases import is_name
from prosecheck.detect.scan import Scan, hit_in
from prosecheck.language.inflect import match_case

US, UK = "US", "UK"
# Oxford spelling has "colour" with "organize", so "-ize" is evidence only against "-ise".
GENERAL, _IZE = "general", "-ize"

# Stems, the US and the UK letters, and endings. Words that both countries spell both ways are left out.
_FAMILIES = (
    (
        "col behavi fav flav hon hum lab neighb harb rum vap vig arm endeav sav splend od parl",
        "or",
        "our",
        " s ed ing al ful less able ably ite ites hood hoods",
    ),
    ("cent theat fib lit calib kilomet centimet millimet somb meag", "er", "re", " s"),
    ("def off pret", "ense", "ence", " s"),
    ("travel label model level fuel channel marvel counsel tunnel", "", "l", "ed ing er ers"),
    ("anal paral catal", "yz", "ys", "e ed ing er ers"),
    ("s", "k", "c", "eptic eptics eptical epticism"),
    ("alumin", "um", "ium", " "),
    ("jewel", "ry", "lery", " "),
    ("man", "euver", "oeuvre", " s"),
)
# One of these spellings is at home in both countries, so each counts only against its twin.
_TWINS = (
    ("gr", "ay", "ey", " ed ish"),
    ("art", "i", "e", "fact facts"),
    ("cancel signal", "", "l", "ed ing"),
    ("fulfil enrol", "l", "", " s ment"),
)
_IZE_STEMS = """organ recogn real optim initial serial deserial normal custom author summar minim maxim
priorit standard synchron special general categor visual apolog emphas critic character util final stabil
local sanit token parameter memor modern central capital random"""
_IZE_ENDINGS = "e es ed ing er ers ation ations able"


@cache
def _spellings() -> dict[str, tuple[str, str, str]]:
    """Each spelling with its subject, its country and the other country's spelling."""
    table = {}
    families = [(GENERAL, *family) for family in _FAMILIES] + [
        (_IZE, _IZE_STEMS, "iz", "is", _IZE_ENDINGS),
        *((stem, stem, *rest) for stems, *rest in _TWINS for stem in stems.split()),
    ]
    for subject, stems, us, uk, endings in families:
        for stem in stems.split():
            for ending in endings.split(" "):
                table[stem + us + ending] = (subject, US, stem + uk + ending)
                table[stem + uk + ending] = (subject, UK, stem + us + ending)
    return table


def collect(scan: Scan) -> list[Use]:
    table, mentions = _spellings(), Mentions(scan.document)
    return [
        Use(*table[token][:2], sentence.block, *sentence.spans[place])
        for sentence in scan.sentences_with(*(table.keys() & scan.places.keys()))
        for place, token in enumerate(sentence.tokens)
        if token in table
        and not is_name(sentence, place, place)
        and not (token in ("gray", "grey") and sentence.cased[place] != token)
        and not _is_given_as_variant(sentence.tokens, place)
        and not is_linked(sentence.block, sentence.spans[place][0])
        and not mentions.covers(sentence.block, *sentence.spans[place])
    ]


def _is_given_as_variant(tokens: list[str], place: int) -> bool:
    """ "Fiber, or fibre, is a thread"."""
    before = tokens[max(0, place - 6) : place]
    return _spellings()[tokens[place]][2] in before and not {"or", "also"}.isdisjoint(before[-2:])


def report(uses: list[Use], usual: dict[str, Usual]) -> Iterator[Hit]:
    for use in strays(uses, usual):
        other, (country, _, example) = _spellings()[use.text.lower()][2], usual[use.subject]
        wanted = match_case(other, use.text)
        standard = f'"{example}"' if example else "the house style"
        message = f'"{use.text}" is the {use.form} spelling, but {standard} is {country}. Write "{wanted}".'
        yield hit_in(use.block, use.start, use.end, message, replacements=(wanted,))


def mixed_spelling(scan: Scan) -> Iterator[Hit]:
    uses = collect(scan)
    if not (country := (scan.config.values["style.spelling"] or "").upper()):
        return report(uses, usual_forms(uses))
    # Britain also writes "-ize", "artifact" and their like, so only the rest can be held against it.
    uses = [use for use in uses if country == US or use.subject == GENERAL]
    return report(uses, {use.subject: Usual(country, 0, "") for use in uses})
