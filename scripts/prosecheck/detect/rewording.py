"""Replacements in the form and case of what they replace, and the edit where one is safe."""

import re

from prosecheck.config.model import REMOVE
from prosecheck.detect.mention import quotation_around
from prosecheck.document.model import HEADING, Document, Sentence
from prosecheck.findings import Edit
from prosecheck.language.inflect import (
    BASE,
    IRREGULAR,
    PARTICIPLE,
    PAST,
    article_for,
    inflect,
    match_case,
)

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


def safe_edit(document: Document, sentence: Sentence, start: int, end: int, replacement: str) -> Edit | None:
    """The edit that puts a replacement in, or None where it might do more than that."""
    block = sentence.block
    # A heading is a link's target; bold, italics, links and quotations hold names and others' words.
    if block.kind == HEADING or quotation_around(block, start, end):
        return None
    if any(mark.start < end and start < mark.end for mark in block.marks):
        return None
    is_compound = "-" in block.text[max(0, start - 1) : start] + block.text[end : end + 1]
    if is_compound or (start > sentence.start and block.text[start].isupper()):
        return None
    if replacement == REMOVE:
        change = _removal(sentence, start, end)
    else:
        change = _with_article(sentence, start, end, replacement)
    if change is None:
        return None
    place = block.locate(change.start, change.end)
    typed = document.source[place.start : place.end]
    if typed.split() != block.typed[change.start : change.end].split():  # Markup lies inside it.
        return None
    return Edit(*place, change.text)


def _words_before(sentence: Sentence, start: int) -> list[str]:
    return sentence.block.lower[max(sentence.start, start - 40) : start].split()


def _with_article(sentence: Sentence, start: int, end: int, replacement: str) -> Edit | None:
    before = _words_before(sentence, start)[-1:]
    if before not in (["a"], ["an"]):
        return Edit(start, end, replacement)
    article = article_for(replacement)
    if article is None:
        return None
    if article == before[0]:
        return Edit(start, end, replacement)
    opening = start - len(before[0]) - 1
    return Edit(opening, end, f"{match_case(article, sentence.block.text[opening])} {replacement}")


def _removal(sentence: Sentence, start: int, end: int) -> Edit | None:
    """Only an opener or an adverb comes out and leaves the same sentence behind."""
    text, phrase = sentence.block.text, sentence.block.lower[start:end]
    following = re.match(r"(,?) ([A-Za-z][\w']*)", text[end : min(sentence.end, end + 40)])
    if following is None:
        return None
    comma, word = following.groups()
    is_adverb = phrase.endswith("ly") or phrase in ("very", "quite", "of course")
    if phrase in ("only", "nearly", "hardly", "barely", "rarely", "scarcely", "partly", "mostly"):
        return None
    if start == sentence.start:
        if not (comma or phrase.endswith(" that")) or (word != word.lower() and word[0].islower()):
            return None
        return Edit(start, end + following.end(), word[0].upper() + word[1:])
    before = _words_before(sentence, start)[-1:] or [""]
    negated = before[0] in ("not", "never", "no", "and", "or") or before[0].endswith("n't")
    if not is_adverb or comma or negated or not before[0][-1:].isalpha() or word in ("and", "or", "but"):
        return None
    return _with_article(sentence, start, end + following.end(), word)
