"""Whether code may change some words without asking. Every doubt means no."""

import re
from bisect import bisect_right
from functools import lru_cache

from prosecheck.config.model import STOPLIST_TOKEN
from prosecheck.core.findings import Hit
from prosecheck.detect.fixing.place import Place
from prosecheck.detect.mention import quotation_around
from prosecheck.detect.phrase_index import find_phrases
from prosecheck.detect.scan import Scan
from prosecheck.document.model import HEADING, LINK, Block
from prosecheck.language.inflect import stem
from prosecheck.language.word_classes import words
from prosecheck.language.words import FUNCTION_WORDS

# What a program looks up by its exact words: the target of a wikilink or an embed, a tag, a mention.
_ADDRESS = r"\[\[[^\[\]|]{1,300}(?=\||\]\])|(?<![\w&])[#@]\w[\w/.:'-]*"
# What may be one: a reference's label, a citation, a cross-reference, an attribute, a field, an emoji.
_MAY_BE_ADDRESS = (
    r"\[\[[^\[\]]{1,600}\]\]|\[[^\[\]]{1,600}\]|<<[^<>]{1,300}>>|\{[^{}]{1,300}\}"
    r"|(?<![^\s(])[\w-]+::|(?<!\S):[\w+-]+:|(?<![\w&])[#@]\w[\w/.:'-]*"
)
_ABOUT_WORDING = words(
    """word~ phrase~ verb~ noun~ adjective~ adverb~ synonym~ spell~ spelt misspell~ pronounce~ jargon cliché
    clichés buzzword~ filler wordy typo~ capitalize~ capitalise~ lowercase uppercase stoplist wordlist"""
)
_NAMES_WHAT_FOLLOWS = words(
    """say~ write~ type~ term~ reads called named titled entitled labeled labelled marked prefer~ click~
    press~ search~"""
)
# Near these, a word may be a command, a package or a value, which has to stay as it is.
_ABOUT_CODE = words(
    """run~ type~ install~ import~ execute~ enter~ pass~ set~ named called command~ package~ module~ crate~
    gem~ library class classes struct~ enum~ trait~ function~ method~ variable~ key~ value~ string~ flag~
    option~ field~ parameter~ argument~ attribute~ directory directories folder~ binary user~ username~
    account~ branch~ tag~ label~ prefix~ suffix~ extension~ scheme~ identifier~ default~ format~ mode~
    pip npm brew apt cargo sudo cd = _ $"""
)


@lru_cache(maxsize=16)
def _stretches(pattern: str, text: str) -> list[tuple[int, int]]:
    return [match.span() for match in re.finditer(pattern, text)] if re.search(r"[\[#@<{:]", text) else []


def _touches(pattern: str, block: Block, start: int, end: int) -> bool:
    stretches = _stretches(pattern, block.text)
    index = bisect_right(stretches, start, key=lambda stretch: stretch[1])
    return index < len(stretches) and stretches[index][0] < end


@lru_cache(maxsize=1)
def _linked_headings(source: str) -> frozenset[str]:
    return frozenset(re.findall(r"\[\[[^\[\]|#]{0,300}#([^\[\]|]{1,300})", source))


def is_address(block: Block, start: int, end: int) -> bool:
    """Whether the words are a wikilink's target, a tag or a mention, and so no wording to advise on."""
    return _touches(_ADDRESS, block, start, end)


def with_safe_fix_only(scan: Scan, hit: Hit) -> Hit:
    """Every rule's fix passes here, so the command, the reports, the page, the editor and the Judge agree."""
    if hit.fix is None:
        return hit
    block = scan.document.block(hit.block)
    start, end = block.index_of(hit.fix.start), block.index_of(hit.fix.end)
    is_added = hit.fix.text.startswith(scan.document.source[hit.fix.start : hit.fix.end])
    is_linked = not is_added and any(
        m.kind == LINK and m.start < end and start < m.end for m in block.marks_at(start, end)
    )
    is_target = block.kind == HEADING and block.typed in _linked_headings(scan.document.source)
    # A fix that brings in a stoplist entry would fail the document, or swap words back and forth.
    is_banned = any(find_phrases(scan.config.stoplist_index, STOPLIST_TOKEN.findall(hit.fix.text.lower())))
    is_unsafe = is_linked or is_target or is_banned or _touches(_MAY_BE_ADDRESS, block, start, end)
    return hit._replace(fix=None) if is_unsafe else hit


def is_quoted(block: Block, start: int, end: int) -> bool:
    """Also in a quotation that is long, or that runs on from one paragraph to another."""
    before, after = block.text[max(0, start - 3000) : start], block.text[end : end + 3000]
    return bool(
        quotation_around(block, start, end)
        or re.search(r"""(?<![^\s(\[—])"(?! )[^"]*$|«[^»]*$""", before)
        or re.search(r"(?<![^\s(\[—])'(?![\s\d])(?:[^']|'(?=\w))*$", before)
        or re.search(r"\b(?:reads?|says|said|wrote|writes|states?|stated): [A-Z][^.?!]*$", before)
        or re.match(r'[^"]*(?<![\s(\[—\d])"(?!\w)', after)
    )


def is_about_wording(place: Place) -> bool:
    """Whether the sentence may be speaking of the words, or citing them, and not using them."""
    if not _ABOUT_WORDING.isdisjoint(place.before + place.after):
        return True
    if place.word(-1) in _NAMES_WHAT_FOLLOWS or place.before[-2:] in (["instead", "of"], ["rather", "than"]):
        return True
    return place.word(1) in ("means", "=", "→") or place.after[:2] == ["-", ">"]


def is_near_code(place: Place, reach: int = 8) -> bool:
    before = [] if place.word(-1) == "on" else place.before[-reach:]  # What a thing runs on is a product.
    return not _ABOUT_CODE.isdisjoint(before + place.after[: min(reach, 3)])


def repeats(place: Place, replacement: str) -> bool:
    """A sentence that has both words may be telling them apart."""
    new = [stem(word) for word in replacement.lower().split() if word not in FUNCTION_WORDS - {"also"}]
    return bool(new) and set(new) <= set(map(stem, place.before + place.after))


def is_own_wording(place: Place) -> bool:
    """Not a heading, a label, a name, another's words, or a part of a compound or of code."""
    sentence, start, end = place.sentence, place.start, place.end
    block = sentence.block
    text, rest = block.text, block.text[end : min(sentence.end, end + 8)]
    if block.kind == HEADING or any(m.start < end and start < m.end for m in block.marks_at(start, end)):
        return False
    if (start and text[start - 1] not in " (—") or not re.match(r"[.,;:?!)…]*(?:[ —]|$)", rest):
        return False
    if start > sentence.start:
        is_name = not text[start:end].islower()
    else:
        is_title = " " not in text[start:end] and re.match(r" [A-Z][a-z]", rest) is not None
        is_name = not rest or is_title or re.search(r" [A-Z][a-z]", text[start:end]) is not None
    return not (is_name or is_about_wording(place) or is_quoted(block, start, end))
