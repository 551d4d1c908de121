"""Where a compound is used, whether closed, hyphenated or open."""

import re
from collections.abc import Iterator
from functools import lru_cache

from prosecheck.detect.consistency.uses import Use
from prosecheck.detect.regexes import built_in
from prosecheck.detect.scan import Scan
from prosecheck.document.model import HEADING, Sentence
from prosecheck.language.words import FUNCTION_WORDS

# Apart, or with a hyphen, each of these means something else.
_TWO_MEANINGS = frozenset(
    """resign recover recreate recreation reform resort resent release relay repair reserve restore resolve
    recount recollect refuse represent repress research return remark review coop unionized runtime lifetime
    everyday sometime anyway anyone everyone someone anybody everybody somebody something anything everything
    greenhouse blackbird blackboard highway software hardware shortcut background foreground overall
    gentleman gentlemen nobleman mankind workforce network framework paperback headline deadline pipeline
    sunset sunrise plaintext""".split()
)
# "Make the work flow", "does the work flow".
_TAKES_BARE_VERB = frozenset(
    "make makes made help helps do does did can could will would should may might".split()
)
_PARTICLES = frozenset("off up out in on over down back around away through along".split())
_BEFORE_A_VERB = _TAKES_BARE_VERB | frozenset("to must cannot don't not i we you they please".split())
_BEFORE_A_PARTICIPLE = frozenset("is are was were be been being get gets got".split())
_COMPOUND = r"[a-z]+(?:-[a-z]{2,})*"


def singular(word: str) -> str:
    return word[:-1] if word.endswith("s") and not word.endswith("ss") else word


@lru_cache(maxsize=50_000)
def compound_form(token: str) -> str:
    """The singular of a token that may be a compound; empty for any other."""
    return singular(token) if len(token) > 4 and built_in(_COMPOUND).fullmatch(token) else ""


def _is_verb_here(before: str, second: str) -> bool:
    """ "Being cut-off" is a verb, and no spelling of "cutoff"."""
    return second in _PARTICLES and (before in _BEFORE_A_VERB or before in _BEFORE_A_PARTICIPLE)


def may_be_noun(before: str, second: str) -> bool:
    """For two words apart, going by what leads them and what they end on."""
    return second not in _PARTICLES and before not in _BEFORE_A_VERB


def at_odds(winners: dict[str, str]) -> set[str]:
    """The subjects whose word family has no one spelling: "refetch", but "re-fetching"."""
    styles: dict[str, set[bool]] = {}
    families = {subject: re.sub(r"(?:ing|ed|er|ie|e|y)$", "", subject) for subject in winners}
    for subject, form in winners.items():
        styles.setdefault(families[subject], set()).add(form.isalpha())
    return {subject for subject in winners if len(styles[families[subject]]) > 1}


def compounds(scan: Scan, words: set[str]) -> Iterator[Use]:
    hyphenated = {word for word in words if "-" in word}
    contested = {word for word in hyphenated if word.replace("-", "") in words}
    opened = list(_open_compounds(scan, words))
    subjects = {word.replace("-", "") for word in contested} | {use.subject for use in opened}
    spellings = (
        subjects | {word for word in hyphenated if word.replace("-", "") in subjects}
    ) - _TWO_MEANINGS
    yield from opened
    yield from _modifiers(scan, {word for word in hyphenated - spellings if word.count("-") == 1})
    for sentence in scan.sentences_with(*spellings, *(word + "s" for word in spellings)):
        for place, token in enumerate(sentence.tokens):
            form = singular(token)
            subject = form.replace("-", "")
            if form not in spellings or subject in _TWO_MEANINGS or _is_name(sentence, place):
                continue
            if not _is_verb_here(sentence.tokens[place - 1], token.rpartition("-")[2]):
                yield Use(subject, form, sentence.block, *sentence.spans[place])


def _modifiers(scan: Scan, hyphenated: set[str]) -> Iterator[Use]:
    """ "In real time" is right beside "real-time data", so only the forms before one noun are compared."""
    pairs = {(first, second) for first, _, second in (word.partition("-") for word in hyphenated)}
    firsts = {first for first, second in pairs if second in scan.places and _takes_hyphen(first)}
    for sentence in scan.sentences_with(*firsts, *hyphenated):
        tokens = sentence.tokens
        for place, token in enumerate(tokens[:-1]):
            if token not in firsts and token not in hyphenated:
                continue
            last = place + ((token, tokens[place + 1]) in pairs)
            noun = tokens[last + 1] if last + 1 < len(tokens) else ""
            if not noun.isalpha() or noun in FUNCTION_WORDS:
                continue
            is_open = last > place and not (
                _is_name(sentence, place) or sentence.tags[place].startswith("VB")
            )
            if is_open or token in hyphenated:
                form, spans = " ".join(tokens[place : last + 1]), sentence.spans
                subject = f"{form.replace('-', ' ')} {singular(noun)}"
                yield Use(subject, form, sentence.block, spans[place][0], spans[last][1])


def _takes_hyphen(first: str) -> bool:
    return not (first in FUNCTION_WORDS or first == "least" or first.endswith("ly"))


def _is_name(sentence: Sentence, place: int) -> bool:
    word = sentence.cased[place]
    if "-" not in word and word[1:] != word[1:].lower():
        return True
    return (
        place > 0
        and word[0].isupper()
        and sentence.block.kind != HEADING
        and sentence.tokens[place - 1].isalpha()
    )


def _open_compounds(scan: Scan, words: set[str]) -> Iterator[Use]:
    """Two nouns that the text also writes as one. "Set up" and "log in" are verbs, and right as they are."""
    halves: dict[str, set[str]] = {}
    for word in words - _TWO_MEANINGS:
        for cut in range(3, len(word) - 2) if len(word) < 24 else ():
            first, second = word[:cut], word[cut:]
            is_used = first in scan.places and (second in scan.places or second + "s" in scan.places)
            if is_used and FUNCTION_WORDS.isdisjoint((first, second)) and second not in _PARTICLES:
                halves.setdefault(first, set()).update((second, second + "s"))
    for sentence in scan.sentences_with(*halves):
        tokens = sentence.tokens
        for place, first in enumerate(tokens[:-1]):
            if tokens[place + 1] in halves.get(first, ()) and _is_compound_noun(sentence, place):
                second, spans = singular(tokens[place + 1]), sentence.spans
                yield Use(
                    first + second, f"{first} {second}", sentence.block, spans[place][0], spans[place + 1][1]
                )


def _is_compound_noun(sentence: Sentence, place: int) -> bool:
    if place > 1 and sentence.tokens[place - 2] in ("let", "lets", "letting"):  # "Let the work flow".
        return False
    first, second = sentence.tags[place : place + 2]
    # The tagger takes "log" in "the change log" for a verb, but a singular subject would need "logs".
    is_mistagged = (
        (first, second) in (("NN", "VB"), ("NN", "VBP"))
        and place > 0
        and sentence.tags[place - 1] in ("DT", "PRP$")
        and _TAKES_BARE_VERB.isdisjoint(sentence.tokens[max(0, place - 3) : place])
    )
    are_nouns = first.startswith("NN") and (second.startswith("NN") or is_mistagged)
    return are_nouns and not _is_name(sentence, place)
