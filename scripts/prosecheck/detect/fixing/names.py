"""Whether a word is the name that the wordlist means, and whether its case can be mended unasked."""

import re

from prosecheck.detect.fixing.place import ENDS, Place
from prosecheck.detect.fixing.safety import is_about_wording, is_near_code, is_quoted
from prosecheck.document.model import HEADING, STRUCK
from prosecheck.language.word_classes import (
    ARTICLES,
    AUXILIARIES,
    CONJUNCTIONS,
    POSSESSIVES,
    PREPOSITIONS,
    can_be,
    is_everyday,
    words,
)
from prosecheck.language.words import FUNCTION_WORDS, OPAQUE

_AFTER_A_PRODUCT = words(
    "api~ sdk app~ compiler toolchain runtime plugin~ codebase developer~ programmer~ endpoint~ interpreter"
)
_BEFORE_A_PRODUCT = (
    r"\b(?:(?:re)?written|coded|programmed|programming|implemented) in @@|\b(?:ported|migrated) to @@"
    r"|\b(?:we|i|they) use @@"
)
_AFTER_A_NAME = words("repo~ repository~ issue~ page~ history site website community ecosystem team project~")
_AFTER_A_LITERAL = words("element~ tag~ scheme~ module~ package~ command~ helper~ function~ prop~") | {
    "-",
    ":",
    OPAQUE,
}
_BEFORE_A_NAME = words("on via over with by for about use~ support~")


def _is_plain_english(written: str) -> bool:
    return all(word in FUNCTION_WORDS or is_everyday(word) for word in re.split(r"[ -]", written.lower()))


def is_common_noun(term: str) -> bool:
    """ "Webhook" may open a sentence, as any word or compound may, but "etcd" and "npm" take no capital."""
    halves = ((term[:cut], term[cut:]) for cut in range(3, len(term) - 2))
    return (
        not term.isalpha() or _is_plain_english(term) or any(all(map(_is_plain_english, h)) for h in halves)
    )


def _is_beside_a_capital(place: Place) -> bool:
    """Then it may be a part of another name: "Internet Explorer", "Taylor Swift"."""
    is_after = place.cased(-1)[:1].isupper() and (
        len(place.before) > 1 or place.word(-1) not in FUNCTION_WORDS
    )
    return is_after or place.cased(1)[:1].isupper()


def is_meant(place: Place, term: str) -> bool:
    """ "Swift" on the list is no reason to flag a swift reply: an everyday word needs evidence."""
    written = place.sentence.block.text[place.start : place.end]
    text = place.sentence.block.text
    around = text[max(0, place.start - 2) : place.start] + "@" + text[place.end : place.end + 2]
    if written.islower() and re.search(r"\w[-:/]@|/@|@[-:][\w/]|@/", around):
        return False  # A part of an identifier or a path, such as go-git.
    if not _is_plain_english(written):
        return True
    is_titled = place.opens or not place.word(-1)[:1].isalpha() or place.sentence.block.kind == HEADING
    if not (written.islower() or written.isupper() or is_titled or _is_beside_a_capital(place)):
        return True  # The writer gave it a capital that no everyday word has.
    if term.islower():
        return False
    if (
        re.fullmatch(r"\d+(?:\.\d+)+", place.word(1))
        and not place.is_noun(2)
        and place.word(-1) in PREPOSITIONS
    ):
        return True
    if place.word(1) in _AFTER_A_PRODUCT and place.word(-1) in ARTICLES | POSSESSIVES | PREPOSITIONS - {"to"}:
        return True
    ends_phrase = place.word(1) in ENDS | {"and", "or", "for"}
    is_used_plural = place.word(-1) == "use" and can_be(place.text, "NNS")
    return ends_phrase and not is_used_plural and bool(re.search(_BEFORE_A_PRODUCT, place.context))


def can_recase(place: Place, term: str) -> bool:
    block, start, end = place.sentence.block, place.start, place.end
    written, others = block.text[start:end], place.before + place.after
    is_free = re.fullmatch(r"[ (—]?", block.text[max(0, start - 1) : start]) and re.match(
        r"(?:'s)?[.,;:?!)]*(?:[ —]|$)", block.text[end : end + 8]
    )
    if not is_free or is_quoted(block, start, end) or is_about_wording(place):
        return False
    if any(
        mark.kind == STRUCK or (mark.start, mark.end) == (start, end) for mark in block.marks_at(start, end)
    ):
        return False
    if term in place.sentence.text and not words("not instead than never as").isdisjoint(others):
        return False  # "It is GitHub, not Github."
    if written.isupper() and (place.cased(-1).isupper() or place.cased(1).isupper()):
        return False
    if _is_plain_english(written):
        is_coined = re.search(r"[a-z][A-Z][a-z]", term) is not None
        return is_coined and written.istitle() and not place.opens and not _is_beside_a_capital(place)
    if term.islower() and (_is_beside_a_capital(place) or place.word(-1) not in _BEFORE_A_NAME | ARTICLES):
        return False
    if not written.islower():  # A few letters with a capital are as often another name: "Ios", "NPM".
        return len(written) > 4 and not is_near_code(place, reach=1)
    if is_near_code(place) or place.word(1) in _AFTER_A_LITERAL:
        return False
    if place.word(1) in _AFTER_A_NAME and place.word(-1) in ARTICLES | POSSESSIVES:
        return True
    ends_phrase = place.word(1) in ENDS | PREPOSITIONS | CONJUNCTIONS | AUXILIARIES
    is_subject = place.opens and place.word(1) in AUXILIARIES
    is_acronym = term.isupper() and place.word(-1) in ARTICLES | POSSESSIVES | _BEFORE_A_NAME
    is_site = place.word(-1) in ("to", "from", "at", "in") and re.search(r"[a-z][A-Z][a-z]", term) is not None
    is_led = is_site or place.word(-1) in _BEFORE_A_NAME
    is_prose = place.sentence.is_complete or block.kind == HEADING
    return is_prose and (is_subject or is_acronym or (is_led and ends_phrase))
