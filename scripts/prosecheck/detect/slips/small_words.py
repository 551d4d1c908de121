"""Small words that are doubled, left over from an edit, missing, or wrong for the next word's sound."""

import re
from collections.abc import Iterator

from prosecheck.core.findings import Hit
from prosecheck.detect.mention import Mentions
from prosecheck.detect.scan import Scan
from prosecheck.detect.slips import forms
from prosecheck.detect.slips.reading import (
    Slip,
    as_hit,
    by_word,
    find,
    has_plain_case,
    is_spoken,
    replaced,
    sentences,
)
from prosecheck.detect.slips.verbs import ends_a_clause, is_modal
from prosecheck.language.inflect import GERUND, PARTICIPLE, PAST, article_for
from prosecheck.language.spelling import common_words
from prosecheck.language.tagger import usual_tags
from prosecheck.language.word_classes import (
    ARTICLES,
    AUXILIARIES,
    MODALS,
    PREPOSITIONS,
    SUBJECTS,
    is_adverb,
    words,
)

# English doubles these, for grammar's sake or for stress.
_MAY_DOUBLE = words(
    """that had her do so no yes very really much many far more long well now there never ever again please
    ha blah bye boo tut yada chop knock hush night hear bla etc go come on-and yeah oh quack beep tick"""
)
_OWNERS = words("my your our their its")
_SOUNDS_EITHER_WAY = (
    r"histor|herb|homage|hotel|habitual|heroic|horr|humble|hypoth|hyster|hilar|u[^nmp]|uni|una"
)
_NEVER_AFTER_AN_ARTICLE = words(
    "is are was were has of we they you it that this these those would could should don't doesn't with from"
)
_NEVER_AFTER_BE = MODALS | words("has have does doesn't don't")
_NEEDS_NEXT = {
    **dict.fromkeys(words("according refers belongs corresponds prior respect"), "to"),
    **dict.fromkeys(words("depending depends depend rely relies relying"), "on"),
    **dict.fromkeys(words("consist consists consisting regardless some many several each none"), "of"),
}
_FINITE_BE = words("is are was were")


def doubled_word(scan: Scan) -> Iterator[Hit]:
    mentions = Mentions(scan.document)
    for sentence in sentences(scan):
        tokens = sentence.tokens
        for at in (
            at for at, (one, other) in enumerate(zip(tokens, tokens[1:], strict=False)) if one == other
        ):
            slip = Slip(at, at + 1, (tokens[at],))
            if _is_doubled(tokens, at) and has_plain_case(sentence, slip):
                if forms.is_grammar(tokens[at]) or not is_spoken(sentence, slip):
                    yield from as_hit(scan, mentions, sentence, slip)


def _is_doubled(tokens: list[str], at: int) -> bool:
    word, before = tokens[at], tokens[max(0, at - 6) : at]
    if word not in common_words() or word in _MAY_DOUBLE or (len(word) == 1 and word not in "ai"):
        return False
    if word in before[-1:] or word in tokens[at + 2 : at + 3]:
        return False  # Three in a row are a chant.
    if word in ("is", "was", "are", "does", "did", "have", "has", "can"):
        return {"what", "whatever", "who", "where", "how"}.isdisjoint(before)  # "What it is is a list."
    if word in ("in", "on", "off", "up", "out", "by", "over"):  # "Log in in a browser."
        return not any(
            forms.inflected(verb)[0] in _TAKE_A_PARTICLE or verb in _TAKE_A_PARTICLE for verb in before[-3:]
        )
    if word in ("you", "it", "this"):  # "If I told you you would laugh."
        return not before or before[-1] in forms.CLAUSE_OPENERS | {",", "that", "and", "but"}
    # Two nouns may be a name and its kind ("the type type"), and two adjectives are stress.
    is_named = not forms.DETERMINED.isdisjoint(before[-2:]) and not forms.is_grammar(word)
    return forms.is_grammar(word) or not (
        is_named or forms.is_adjective(word) or is_adverb(word) or len(tokens) < 5
    )


_TAKE_A_PARTICLE = words(
    "log sign check turn switch opt fill plug pass come go move carry build bring put take kick pull drop stand"
    " rely depend work live set hand let give"
)


def wrong_article(scan: Scan) -> Iterator[Hit]:
    return find(scan, _ARTICLES)


def _article(tokens: list[str], at: int) -> Slip | None:
    article, word = tokens[at], tokens[at + 1].partition("-")[0]
    if article == "a" and word[:1] not in "aeiouh":
        return None
    # A word that no dictionary has may be read out by its letters: "an npm package".
    if word not in common_words() or len(word) < 3 or re.match(_SOUNDS_EITHER_WAY, word):
        is_clear = word in common_words() and re.match(r"us[eu]|uni[qtofv]|util|ug|ul|ur[g]|unab|unac", word)
        if not is_clear:
            return None
    if word in (
        "and",
        "are",
        "into",
        "after",
        "above",
        "again",
        "also",
        "always",
        "only",
        "instead",
        "until",
    ):
        return None  # The letter: "a and b".
    due = article_for(word)
    if due == article or due is None or (article == "a" and forms.is_only_third(word)):
        return None
    if article == "an" and forms.is_grammar(word):
        return replaced(tokens, at, at + 1, at, "and", "a")
    return replaced(tokens, at, at + 1, at, due)


def stray_word(scan: Scan) -> Iterator[Hit]:
    return find(scan, _STRAYS)


def _either(tokens: list[str], at: int, other: int) -> Slip:
    one, two = (replaced(tokens, at, other, place, "").mended for place in (other, at))
    return Slip(at, other, tuple(dict.fromkeys(one + two)))


def _after_article(tokens: list[str], at: int) -> Slip | None:
    """ "a" may be a letter or a variable, so it gets more room than the others."""
    article, word = tokens[at], tokens[at + 1]
    if word == article:
        return None
    if word in ARTICLES or word in _OWNERS:
        is_letter = word == "a" and (
            tokens[at + 2] in ("priori", "posteriori") or forms.is_grammar(tokens[at + 2])
        )
        return None if is_letter else _either(tokens, at, at + 1)
    if word in _NEVER_AFTER_AN_ARTICLE and article != "a":
        is_named = tokens[at + 2] in (
            "keyword",
            "operator",
            "pointer",
            "parameter",
            "clause",
            "form",
            "pronoun",
            "loop",
            "loops",
            "statement",
            "block",
            "field",
            "address",
            "method",
        )
        return None if is_named else Slip(at, at + 1, ())
    if (
        article == "the"
        and word in ("can", "will", "have", "do")
        and tokens[at + 2] in ("be", "not", "a", "to", "been")
    ):
        return replaced(tokens, at, at + 1, at, "they") if (word, tokens[at + 2]) != ("will", "to") else None
    if word in (".", ",") and article in ("the", "an", "your", "our", "their") and tokens[at - 1].isalpha():
        return Slip(at - 1, at, ()) if word == "." and not tokens[at + 2] else None
    return None


def _two_verbs(tokens: list[str], at: int) -> Slip | None:
    """ "it's is", "can will", and "is also is"."""
    place = forms.past_adverbs(tokens, at)
    verb, other = tokens[at], tokens[place]
    if verb in MODALS:
        if other == "to" and place == at + 1 and is_modal(tokens, at) and forms.is_verb(tokens[place + 1]):
            return (
                replaced(tokens, at, place, place, "")
                if tokens[at - 1] not in SUBJECTS or tokens[at - 2] in forms.CLAUSE_OPENERS - {"if", "when"}
                else None
            )
        is_clash = other in MODALS and is_modal(tokens, at)
    else:
        is_clash = other in _FINITE_BE and not ends_a_clause(tokens, at) and tokens[at + 1] != "not"
        is_clash = is_clash and (
            "'" in verb or {"that", "where", "which", "there"}.isdisjoint(tokens[at - 5 : at])
        )
        is_clash = is_clash or (
            other in _NEVER_AFTER_BE
            and tokens[at - 1] in ("it", "this", "that", "we", "they")
            and tokens[at - 2] in forms.CLAUSE_OPENERS
        )
    if not is_clash or (verb == other and place == at + 1):
        return None
    return replaced(tokens, at, place, place, "") if "'" in verb else _either(tokens, at, place)


def _missing_to(tokens: list[str], at: int) -> Slip | None:
    word, verb = tokens[at], tokens[at + 1]
    is_due = word in ("able", "unable") or (word == "order" and tokens[at - 1] == "in")
    if is_due:
        is_missing = (
            verb == "be"
            or forms.is_only_verb(verb)
            or (forms.is_verb(verb) and tokens[at + 2] in forms.OPENS_AN_OBJECT)
        )
    else:
        is_missing = word != "order" and (verb == "be" or forms.is_only_verb(verb)) and verb != "write"
        is_missing = is_missing and tokens[at - 1] not in forms.DETERMINED - {"this", "that"}
        is_missing = is_missing and not (word == "need" and verb == "be") and not ends_a_clause(tokens, at)
        is_missing = (
            is_missing and tokens[at - 3] not in ("the", "that") and tokens[at - 2] not in ("if", "that")
        )
    return replaced(tokens, at, at + 1, at, f"{word} to") if is_missing else None


def _missing_preposition(tokens: list[str], at: int) -> Slip | None:
    word = tokens[at]
    if tokens[at + 1] not in ("the", "these", "those", "our", "your", "their", "them"):
        return None
    if word == "respect" and tokens[at - 1] != "with":
        return None
    if forms.is_grammar(word) or word in ("several", "none", "prior", "regardless"):
        if tokens[at - 1] not in forms.CLAUSE_OPENERS | {"that", "in", "with", "on"}:
            return None  # "It gave each the same."
    return replaced(tokens, at, at + 1, at, f"{word} {_NEEDS_NEXT[word]}")


def _missing_article(tokens: list[str], at: int) -> Slip | None:
    """ "It is good idea to": only before the nouns that are always counted."""
    if not forms.is_adjective(tokens[at + 1]) and tokens[at + 1] != "very":
        return None
    noun = at + 2 + (tokens[at + 1] == "very")
    if tokens[noun] not in _COUNTED or tokens[noun + 1] not in forms.AFTER_A_NOUN or tokens[at - 1] == "":
        return None
    adjective = tokens[at + 1]
    article = "the" if adjective in ("same", "main", "first", "last", "next") else article_for(adjective)
    return replaced(tokens, at, noun, at, f"{tokens[at]} {article}")


def _missing_be(tokens: list[str], at: int) -> Slip | None:
    """ "This a test", "it possible to", "we going to"."""
    subject, word, after = tokens[at : at + 3]
    if tokens[at - 1] not in forms.CLAUSE_OPENERS or "?" in tokens[at : at + 40]:
        return None
    if subject in ("this", "it", "there"):
        is_missing = word in ("a", "an") or (word in ("the", "not", "because") and subject != "there")
        is_missing = (
            is_missing
            and (word != "not" or after in ARTICLES)
            and (subject != "there" or tokens[at - 1] != "")
        )
        is_missing = is_missing or (subject == "it" and after in ("to", "that") and forms.is_adjective(word))
    else:
        is_missing = (
            word in ("able", "been") or forms.inflected(tokens[forms.past_adverbs(tokens, at)])[1] == GERUND
        )
    verb = (
        "have" if word == "been" else {"i": "am", "we": "are", "you": "are", "they": "are"}.get(subject, "is")
    )
    last = at + 1 if subject in ("this", "it", "there") else forms.past_adverbs(tokens, at)
    return replaced(tokens, at, last, at, f"{subject} {verb}") if is_missing else None


def _pronoun_for_article(tokens: list[str], at: int) -> Slip | None:
    """ "they" for "the", and "you" for "your", before a word that can only be a noun."""
    pronoun, word = tokens[at], tokens[at + 1]
    if pronoun == "they":
        is_wrong = (
            word in ("same", "following", "way", "first")
            and not forms.is_verb(tokens[at + 2])
            and word != "first"
        )
        is_wrong = is_wrong or (
            _is_no_verb(word) and word not in _CALLED and tokens[at - 1] not in AUXILIARIES
        )
        is_wrong = is_wrong or (bool(forms.singular_of(word)) and tokens[at - 1] in PREPOSITIONS | {"all"})
        return replaced(tokens, at, at + 1, at, "the", "their") if is_wrong else None
    may_own = tokens[at - 1] in ("of", "in", "on", "into", "from", "to", "with", "if", "when", "that", "")
    is_wrong = word == "own" and tokens[at - 1] in PREPOSITIONS - {"as", "after", "before", "like"}
    is_wrong = is_wrong or (may_own and forms.is_only_noun(word) and word not in _CALLED)
    return replaced(tokens, at, at + 1, at, "your") if is_wrong else None


def _is_no_verb(word: str) -> bool:
    is_listed = word in common_words() and usual_tags(word)[:1] in (["NN"], ["NNS"], ["JJ"])
    is_verb = forms.is_verb(word) or forms.inflected(word)[0] or word in forms.MAY_BE_PAST
    return is_listed and not (is_verb or forms.is_grammar(word) or word.endswith(("ly", "ed")))


_COUNTED = words(
    """way idea example problem feature tool approach solution thing question step task job list project
    program method function library mistake bug reason version release file system series number amount"""
)
_CALLED = words("guys folks people kids today tomorrow yesterday sir kind sort alone sure likely first later")
_ARTICLES = by_word((words("a an"), _article))
_STRAYS = by_word(
    (ARTICLES | _OWNERS, _after_article),
    (MODALS | _FINITE_BE | words("it's that's there's we're they're you're"), _two_verbs),
    (words("able unable order want wants wanted need needs going trying"), _missing_to),
    (words("this it there i we you they"), _missing_be),
    (frozenset(_NEEDS_NEXT), _missing_preposition),
    (words("is was it's be as has with in"), _missing_article),
    (words("they you"), _pronoun_for_article),
)
