"""A word typed twice, and "a" or "an" before the wrong sound."""

import re
from collections.abc import Iterator
from operator import eq

from prosecheck.core.findings import Hit
from prosecheck.detect.mention import Mentions
from prosecheck.detect.scan import Scan
from prosecheck.detect.slips import forms, reading
from prosecheck.detect.slips.reading import Slip, replaced
from prosecheck.language.inflect import article_for
from prosecheck.language.spelling import common_words
from prosecheck.language.word_classes import is_adverb, words

# English doubles these, for grammar's sake or for stress.
_MAY_DOUBLE = words(
    """that had her do so no yes very really much many far more long well now there never ever again please
    ha blah bye boo tut chop knock hush night hear go come yeah oh quack beep tick"""
)
_TAKE_A_PARTICLE = words(
    """log~ sign~ check~ turn~ switch~ opt~ fill~ plug~ pass~ come~ go~ move~ carry~ build~ bring~ put~ take~
    kick~ pull~ drop~ stand~ rely~ depend~ work~ live~ set~ hand~ let~ give~"""
)
_SOUNDS_EITHER_WAY = (
    r"histor|herb|homage|hotel|habitual|heroic|horr|humble|hypoth|hyster|hilar"
    r"|u(?![mp]|s[eu]|til|g|l|rg|ni[qtofv]|na[bc]|n[^ia])"
)
# After the letter, as in "a and b".
_NO_NOUN = words("and are into after above again also always only instead until equals")


def doubled_word(scan: Scan) -> Iterator[Hit]:
    mentions = Mentions(scan.document)
    for sentence in reading.sentences(scan):
        tokens = sentence.tokens
        for at in range(len(tokens) - 1) if any(map(eq, tokens, tokens[1:])) else ():
            if tokens[at] == tokens[at + 1] and _is_doubled(tokens, at):
                slip = Slip(at, at + 1, (tokens[at],))
                is_stress = not forms.is_grammar(tokens[at]) and reading.is_spoken(sentence, slip)
                if reading.has_plain_case(sentence, slip) and not is_stress:
                    yield from reading.as_hit(scan, mentions, sentence, slip)


def _is_doubled(tokens: list[str], at: int) -> bool:
    word, before = tokens[at], tokens[max(0, at - 6) : at]
    if word not in common_words() or word in _MAY_DOUBLE or (len(word) == 1 and word not in "ai"):
        return False
    if word in before[-1:] or word in tokens[at + 2 : at + 3]:
        return False  # Three in a row are a chant.
    if word in words("is was are does did have has can"):
        return words("what whatever who where how").isdisjoint(before)  # "What it is is a list."
    if word in words("in on off up out by over"):
        return _TAKE_A_PARTICLE.isdisjoint(before[-3:])  # "Log in in a browser."
    if word in ("you", "it", "this"):  # "If I told you you would laugh."
        return not before or before[-1] in forms.CLAUSE_OPENERS | words(", that and but")
    if forms.is_grammar(word) or forms.is_only_verb(word):
        return True
    # Two nouns may be a name and its kind ("the type type"), and two adjectives are stress.
    is_named = len(tokens) < 5 or not forms.DETERMINED.isdisjoint(before[-2:])
    return not (is_named or forms.is_adjective(word) or is_adverb(word))


def wrong_article(scan: Scan) -> Iterator[Hit]:
    return reading.find(scan, {"a": [_article], "an": [_article]})


def _article(tokens: list[str], at: int) -> Slip | None:
    article, word = tokens[at], tokens[at + 1].partition("-")[0]
    if (article == "a" and word[:1] not in "aeiouh") or word in _NO_NOUN:
        return None
    # A word that no dictionary has may be read out by its letters: "an npm package".
    if word not in common_words() or len(word) < 3 or re.match(_SOUNDS_EITHER_WAY, word):
        return None
    due = article_for(word)
    if due is None or due == article or (article == "a" and forms.is_only_third(word)):
        return None
    if tokens[at + 1] == "other":
        return Slip(at, at + 1, ("another",))
    if article == "an" and forms.is_grammar(word):
        return replaced(tokens, at, at + 1, at, "and", "a")
    return replaced(tokens, at, at + 1, at, due)
