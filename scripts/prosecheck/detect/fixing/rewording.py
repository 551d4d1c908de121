"""Replacements in the form and case of what they replace, and the edit where one is safe."""

import re

from prosecheck.config.model import REMOVE
from prosecheck.core.findings import Edit
from prosecheck.detect.fixing.cuts import can_cut
from prosecheck.detect.fixing.place import Place
from prosecheck.detect.fixing.safety import is_own_wording, repeats
from prosecheck.detect.fixing.swaps import can_swap
from prosecheck.document.model import Document, Sentence
from prosecheck.files.text import composed
from prosecheck.language.inflect import (
    BASE,
    IRREGULAR,
    PARTICIPLE,
    PAST,
    article_for,
    inflect,
    match_case,
)

_PLAIN_WORDS = r"(?!\d+[.)](?: |$))\w[\w ,.'’&+#/%-]*"
_BEFORE_PARTICIPLE = frozenset("has have had having is are was were be been being a an the".split())


def in_form(replacement: str, form: str, sentence: Sentence, start: int, end: int) -> str:
    """A replacement whose `word~` takes the form of the text from `start` to `end` of the block."""
    if replacement == REMOVE:
        return replacement
    if form == PAST and not _BEFORE_PARTICIPLE.isdisjoint(_words_before(sentence, start)[-2:]):
        form = PARTICIPLE
    inflected = re.sub(r"([A-Za-z]+)~", lambda word: inflect(word[1], form), replacement)
    return match_case(inflected, sentence.block.text[start:end]) if inflected.islower() else inflected


def form_is_certain(replacement: str, form: str) -> bool:
    """ "Leveraged" may be "took" or "taken", and code should not choose."""
    verb = re.search(r"([A-Za-z]+)~", replacement)
    if verb is None:
        return form == BASE
    return form != PAST or len(set(IRREGULAR.get(verb[1], ("",)))) == 1


def advise(quote: str, replacements: tuple[str, ...], fallback: str) -> str:
    words = [f'"{text}"' for text in replacements if text != REMOVE]
    if not words:
        return f'Cut "{quote}".' if replacements else fallback
    choices = " or ".join(filter(None, (", ".join(words[:-1]), words[-1])))
    return f'For "{quote}", write {choices}' + (", or cut it." if REMOVE in replacements else ".")


def safe_edit(document: Document, place: Place, replacement: str, *, is_vouched_for: bool) -> Edit | None:
    """The edit that puts a replacement in, or None unless it is known to do no more than that."""
    block, change = place.sentence.block, None
    if not is_own_wording(place):
        return None
    if replacement == REMOVE:
        change = _removal(place)
    elif re.fullmatch(_PLAIN_WORDS, replacement):
        fits = can_swap(place, replacement, is_vouched_for=is_vouched_for) and not repeats(place, replacement)
        change = _with_article(place.sentence, place.start, place.end, replacement) if fits else None
    if change is None:
        return None
    span = block.locate(change.start, change.end)
    typed = document.source[span.start : span.end]
    has_markup = composed(typed).split() != block.typed[change.start : change.end].split()
    if has_markup or re.search(r"  [\r\n]", typed):
        return None
    edit = Edit(*span, change.text)
    return _with_wrap(edit, document.source) if change.start else edit


def _with_wrap(edit: Edit, source: str) -> Edit:
    """Words that a line end splits go on the second line, so that the two lines do not become one."""
    wrap = re.search(r"(?:\r\n?|\n)[ \t]*", source[edit.start : edit.end])
    if wrap and edit.text[0].isalpha() and re.fullmatch(r"[^\s>] ", source[edit.start - 2 : edit.start]):
        return Edit(edit.start - 1, edit.end, wrap[0] + edit.text)
    return edit


def _words_before(sentence: Sentence, start: int) -> list[str]:
    return sentence.block.lower[max(sentence.start, start - 40) : start].split()


def _with_article(sentence: Sentence, start: int, end: int, replacement: str) -> Edit | None:
    text = sentence.block.text
    before = re.compile(r"(?<![\w'./-])an? \(?$", re.IGNORECASE).search(text, max(0, start - 4), start)
    if before is None:
        return Edit(start, end, replacement)
    written, article = before[0].rstrip(" ("), article_for(replacement)
    if article == written.lower():
        return Edit(start, end, replacement)
    if article is None or (written[0] == "A" and before.start() > sentence.start):  # "Plan A".
        return None
    is_shouted = written.isupper() and replacement.isupper()
    article = match_case(article, replacement if is_shouted else written[0])
    return Edit(before.start(), end, article + before[0][len(written) :] + replacement)


def _removal(place: Place) -> Edit | None:
    """The edit takes in the next word, which may need a capital or another article."""
    sentence, start, end = place.sentence, place.start, place.end
    following = re.compile(r"(,?) ([A-Za-z][A-Za-z']*)(?=[,.;:?!]?(?: |$))").match(
        sentence.block.text, end, sentence.end
    )
    if following is None or not can_cut(place, following[2]):
        return None
    word = sentence.block.typed[following.start(2) : following.end()]
    if start == sentence.start:
        is_capital = sentence.block.text[start].isupper()
        return Edit(start, following.end(), word[0].upper() + word[1:] if is_capital else word)
    return _with_article(sentence, start, following.end(), word)
