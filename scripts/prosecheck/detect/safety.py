"""Whether code may change some words without asking. Every doubt means no."""

import re
from bisect import bisect_right

from prosecheck.detect.mention import quotation_around
from prosecheck.document.model import HEADING, Block, Sentence
from prosecheck.language.tagger import FINITE, tag, usual_tags
from prosecheck.language.words import per_million

# They add stress and no fact. "Allegedly", "slightly" and "nearly" add one.
_EMPTY_ADVERBS = frozenset(
    """absolutely actually basically certainly definitely extremely frankly genuinely incredibly obviously
    quite really totally truly undoubtedly utterly very""".split()
) | {"of course"}
_EMPTY_BEFORE_A_VERB = frozenset(("simply", "just"))
_QUANTITIES = frozenset("much many few little least same first last a an some so well and or but".split())
_OPENERS_WITH_A_CLAIM = (
    r"\b(?:alleged|reported|supposed|apparent|seeming|presumab|arguab|probab|possib|perhaps|maybe|hopeful"
    r"|ideal|usual|normal|typical|general|often|sometimes|occasional|otherwise|alternative|optional|instead"
    r"|previous|former|current|initial|theor|according|if|unless|no)(?:ly|y|etically)?\b"
)
_MODALS = frozenset("can could may might must shall should will would".split())
_BEFORE_A_BARE_VERB = _MODALS | {"to", "do", "does", "did", "not", "never", "cannot"}
_PARTICLES = frozenset("about at back down for from in into of off on out over to up upon with".split())
_PLAIN_WORDS = r"(?!\d+[.)](?: |$))\w[\w ,.'’&+#/%-]*"


def is_quoted(block: Block, start: int, end: int) -> bool:
    """Also in a quotation that is long, or that runs on from one paragraph to another."""
    before, after = block.text[max(0, start - 3000) : start], block.text[end : end + 3000]
    return bool(
        quotation_around(block, start, end)
        or re.search(r"""(?<![^\s(\[—])"(?! )[^"]*$|«[^»]*$""", before)
        or re.search(r"(?<![^\s(\[—])'(?![\s\d])(?:[^']|'(?=\w))*$", before)
        or re.match(r'[^"]*(?<![\s(\[—\d])"(?!\w)', after)
    )


def is_own_wording(sentence: Sentence, start: int, end: int) -> bool:
    """Not a link's target, a label, a name, another's words, or a part of a compound or of code."""
    block = sentence.block
    text, rest = block.text, block.text[end : min(sentence.end, end + 8)]
    if block.kind == HEADING or any(m.start < end and start < m.end for m in block.marks_at(start, end)):
        return False
    if (start and text[start - 1] not in " (—") or not re.match(r"[.,;:?!)…]*(?:[ —]|$)", rest):
        return False
    if start > sentence.start:
        is_name = text[start].isupper()
    else:
        is_name = not rest or (" " not in text[start:end] and re.match(r" [A-Z][a-z]", rest) is not None)
    return not (is_name or is_quoted(block, start, end))


def can_swap(sentence: Sentence, start: int, end: int, replacement: str) -> bool:
    """Whether the replacement is plain text, and fits the grammar around it."""
    if not re.fullmatch(_PLAIN_WORDS, replacement):
        return False
    old, new = sentence.block.lower[start:end].split(), replacement.lower().split()
    before, after = _words_around(sentence, start, end)
    if old[-1].endswith(".") and end >= sentence.end:  # The stop of "etc." also ends the sentence.
        return False
    if new[0] == "be" or (new[0] in _MODALS and any(map(_wants_bare_verb, before[-4:]))):
        return False
    # "Are required to sign" is not "are needed to sign".
    if after[:1] == ["to"] and old[-1].endswith("ed") and sentence.passives:
        return False
    # "Reach out to Ann" is not "contact to Ann".
    if len(old) > 1 and old[-1] in _PARTICLES and new[-1] not in _PARTICLES and _PARTICLES & set(after[:1]):
        return False
    return len(old) > 1 or _is_same_part_of_speech(sentence, start, old[0], new)


def can_cut(sentence: Sentence, start: int, end: int, following: str, *, has_comma: bool) -> bool:
    """Only an opener or an empty adverb comes out and leaves the same sentence behind."""
    phrase = sentence.block.lower[start:end]
    if start == sentence.start:
        # "npm" and "iPhone" take no capital.
        takes_capital = following[0].isupper() or (following.islower() and per_million(following) >= 1)
        if phrase.endswith(" that"):  # "Note that number down" has no clause to stand alone.
            rest = [w for w, span in zip(sentence.cased, sentence.spans, strict=True) if span[0] > end]
            return takes_capital and not FINITE.isdisjoint(tag(rest)[1:])
        return takes_capital and has_comma and not re.search(_OPENERS_WITH_A_CLAIM, phrase)
    before = _words_around(sentence, start, end)[0]
    if has_comma or following in _QUANTITIES or not sentence.block.text[start - 2].isalpha():
        return False
    if before[-1] in ("and", "or") or any(w in ("not", "never", "no") or "n't" in w for w in before[-3:]):
        return False
    if phrase in _EMPTY_BEFORE_A_VERB:
        return usual_tags(following)[:1] in (["VB"], ["VBP"], ["VBZ"])
    return phrase in _EMPTY_ADVERBS and not (phrase == "very" and before[-1] in ("the", "this", "that"))


def _words_around(sentence: Sentence, start: int, end: int) -> tuple[list[str], list[str]]:
    lower = sentence.block.lower
    return lower[max(sentence.start, start - 60) : start].split(), lower[end : end + 30].split()


def _wants_bare_verb(word: str) -> bool:
    return word in _BEFORE_A_BARE_VERB or word.endswith(("n't", "'ll", "'d"))


def _is_same_part_of_speech(sentence: Sentence, start: int, word: str, new: list[str]) -> bool:
    """`impact -> affect` is advice for the verb, and would spoil "the impact"."""
    offered = [name[0] for name in usual_tags(new[0])]
    if len(new) > 1 or not offered or {name[0] for name in usual_tags(word)} == {offered[0]}:
        return True
    here = sentence.tags[bisect_right(sentence.spans, start, key=lambda span: span[1])][0]
    return here in (offered if here == "V" else offered[:1])
