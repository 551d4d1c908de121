"""Small words that an edit left over, or left out."""

from collections.abc import Iterator

from prosecheck.core.findings import Hit
from prosecheck.detect.scan import Scan
from prosecheck.detect.slips import forms
from prosecheck.detect.slips.forms import CLAUSE_OPENERS
from prosecheck.detect.slips.reading import Slip, by_word, find, replaced
from prosecheck.detect.slips.verbs import ends_a_clause, is_modal
from prosecheck.language.inflect import GERUND, article_for
from prosecheck.language.spelling import common_words
from prosecheck.language.tagger import usual_tags
from prosecheck.language.word_classes import ARTICLES, AUXILIARIES, MODALS, PREPOSITIONS, SUBJECTS, words

_OPENS_A_NOUN = ARTICLES | words("my your our their its")
_NEVER_AFTER_AN_ARTICLE = words(
    "is are was were has of we they you it that this these those would could should don't doesn't with from"
)
# "The this pointer", "the with statement".
_KINDS = words("keyword operator pointer parameter clause form pronoun statement block field address method")
_FINITE_BE = words("is are was were")
_NEVER_AFTER_BE = MODALS | words("has have does doesn't don't")
_NEEDS_NEXT = {
    **dict.fromkeys(words("according refers belongs corresponds prior"), "to"),
    **dict.fromkeys(words("depending depends depend rely relies relying"), "on"),
    **dict.fromkeys(words("consist consists consisting regardless some many several each none"), "of"),
}
_ALWAYS_COUNTED = words(
    """way idea example problem feature tool approach solution thing question step task job list project
    program method function library mistake bug reason version release file system series number amount"""
)
_MAY_FOLLOW_A_PRONOUN = words(
    "guys folks people kids today tomorrow yesterday sir kind sort alone sure likely first later"
)


def stray_word(scan: Scan) -> Iterator[Hit]:
    return find(scan, _CHECKS)


def _either(tokens: list[str], at: int, other: int) -> Slip:
    one, two = (replaced(tokens, at, other, place, "").mended for place in (other, at))
    return Slip(at, other, tuple(dict.fromkeys(one + two)))


def _after_article(tokens: list[str], at: int) -> Slip | None:
    """An "a" may be a letter or a variable, so it gets more room than the others."""
    article, word, after = tokens[at], tokens[at + 1], tokens[at + 2]
    if word in _OPENS_A_NOUN and word != article:
        is_letter = word == "a" and (after in ("priori", "posteriori") or forms.is_grammar(after))
        is_confused = article in ("its", "your", "their") and word in ARTICLES  # With "it's" or "you're".
        return None if is_letter or is_confused else _either(tokens, at, at + 1)
    if word in _NEVER_AFTER_AN_ARTICLE:
        is_confused = article in ("your", "their") and word in AUXILIARIES
        return None if article == "a" or after in _KINDS or is_confused else Slip(at, at + 1, ())
    if word in ("can", "will", "have", "do") and article == "the" and after in ("be", "not", "a", "been"):
        return replaced(tokens, at, at + 1, at, "they")
    if word == "." and not after and article in ("the", "an", "your", "our") and tokens[at - 1].isalpha():
        return Slip(at - 1, at, ())
    return None


def _after_modal(tokens: list[str], at: int) -> Slip | None:
    """As in "can will" and "must to go"."""
    place = forms.past_adverbs(tokens, at)
    if tokens[at + 1] == "to" and forms.is_verb(tokens[at + 2]) and is_modal(tokens, at):
        has_gap = tokens[at - 1] in SUBJECTS and tokens[at - 2] not in ("", ";", "because")
        has_gap |= tokens[at - 1] in ("and", "or")  # "The means and will to act."
        return (
            None if has_gap else replaced(tokens, at, place, place, "")
        )  # "Take any chance you can to ask."
    if tokens[place] in MODALS and tokens[at + 1] != tokens[at] and is_modal(tokens, at):
        return _either(tokens, at, place)
    return None


def _after_be(tokens: list[str], at: int) -> Slip | None:
    """As in "it's is", "is also is" and "this is has"."""
    place = forms.past_adverbs(tokens, at)
    verb, other = tokens[at], tokens[place]
    if other in _NEVER_AFTER_BE:
        is_clash = tokens[at - 1] in words("it this that we they") and tokens[at - 2] in CLAUSE_OPENERS
    elif other in _FINITE_BE and tokens[at + 1] not in (verb, "not") and not ends_a_clause(tokens, at):
        is_clash = "'" in verb or words("that where which there whether").isdisjoint(tokens[at - 5 : at])
    else:
        return None
    if not is_clash:
        return None
    return replaced(tokens, at, place, place, "") if "'" in verb else _either(tokens, at, place)


def _missing_to(tokens: list[str], at: int) -> Slip | None:
    word, verb = tokens[at], tokens[at + 1]
    is_verb = verb == "be" or forms.is_only_verb(verb)
    if word in ("able", "unable", "order"):
        has_object = forms.is_verb(verb) and tokens[at + 2] in forms.OPENS_AN_OBJECT
        is_missing = (is_verb or has_object) and (word != "order" or tokens[at - 1] == "in")
    else:
        is_noun = tokens[at - 1] in forms.DETERMINED - {"this", "that"} or (word, verb) == ("need", "be")
        # "The files that you need include it."
        has_gap = tokens[at - 3] in ("the", "that") or tokens[at - 2] in ("if", "that")
        is_missing = is_verb and verb != "write" and not (is_noun or has_gap or ends_a_clause(tokens, at))
    return replaced(tokens, at, at + 1, at, f"{word} to") if is_missing else None


def _missing_preposition(tokens: list[str], at: int) -> Slip | None:
    word = tokens[at]
    if tokens[at + 1] not in words("the these those our your their them"):
        return None
    may_stand_alone = forms.is_grammar(word) or word in ("several", "none", "prior", "regardless")
    if may_stand_alone and tokens[at - 1] not in CLAUSE_OPENERS | words("that in with on"):
        return None  # "It gave each the same."
    return replaced(tokens, at, at + 1, at, f"{word} {_NEEDS_NEXT[word]}")


def _missing_article(tokens: list[str], at: int) -> Slip | None:
    """As in "it is good idea to"."""
    adjective = tokens[at + 1]
    noun = at + 2 + (adjective == "very")
    if tokens[noun] not in _ALWAYS_COUNTED or not forms.is_adjective(tokens[noun - 1]):
        return None
    if tokens[noun + 1] not in forms.AFTER_A_NOUN or not tokens[at - 1]:
        return None
    article = "the" if adjective in words("same main first last next") else article_for(adjective)
    return replaced(tokens, at, noun, at, f"{tokens[at]} {article}")


def _is_statement(tokens: list[str], at: int) -> bool:
    return tokens[at - 1] in CLAUSE_OPENERS and "?" not in tokens[at : at + 40]


def _missing_is(tokens: list[str], at: int) -> Slip | None:
    """As in "this a test" and "it possible to"."""
    subject, word, after = tokens[at : at + 3]
    if not _is_statement(tokens, at):
        return None
    if subject == "there":
        is_missing = word in ("a", "an") and tokens[at - 1] != ""  # "There a man met us."
    else:
        is_missing = word in ARTICLES or (word == "not" and after in ARTICLES)
        is_missing |= subject == "it" and after in ("to", "that") and forms.is_adjective(word)
    return replaced(tokens, at, at + 1, at, f"{subject} is") if is_missing else None


def _missing_are(tokens: list[str], at: int) -> Slip | None:
    """As in "we going to" and "they been"."""
    if not _is_statement(tokens, at):
        return None
    place = forms.past_adverbs(tokens, at)
    subject, word = tokens[at], tokens[place]
    if word not in ("able", "been") and forms.inflected(word)[1] != GERUND:
        return None
    verb = "have" if word == "been" else "am" if subject == "i" else "are"
    return replaced(tokens, at, place, at, f"{subject} {verb}")


def _they_for_the(tokens: list[str], at: int) -> Slip | None:
    before, word = tokens[at - 1], tokens[at + 1]
    is_wrong = word in ("same", "following", "way") or _is_no_verb(word)
    is_wrong |= (before in PREPOSITIONS or before == "all") and bool(forms.singular_of(word))
    return (
        replaced(tokens, at, at + 1, at, "the", "their") if is_wrong and before not in AUXILIARIES else None
    )


def _you_for_your(tokens: list[str], at: int) -> Slip | None:
    before, word = tokens[at - 1], tokens[at + 1]
    if word == "own":
        is_wrong = before in PREPOSITIONS and before not in ("as", "after", "before", "like")
    else:  # After a verb, "you" may be its object: "give you access".
        may_own = not before or before in words("of in on into from to with if when that")
        is_wrong = may_own and forms.is_only_noun(word) and word not in _MAY_FOLLOW_A_PRONOUN
    return replaced(tokens, at, at + 1, at, "your") if is_wrong else None


def _is_no_verb(word: str) -> bool:
    if word not in common_words() or usual_tags(word)[:1] not in (["NN"], ["NNS"], ["JJ"]):
        return False
    is_verb = forms.is_verb(word) or forms.inflected(word)[0] or word in forms.MAY_BE_PAST
    return not (
        is_verb or forms.is_grammar(word) or word.endswith(("ly", "ed")) or word in _MAY_FOLLOW_A_PRONOUN
    )


_CHECKS = by_word(
    (_OPENS_A_NOUN, _after_article),
    (MODALS, _after_modal),
    (_FINITE_BE | words("it's that's there's we're they're you're"), _after_be),
    (words("able unable order want wants wanted need needs going trying"), _missing_to),
    (frozenset(_NEEDS_NEXT), _missing_preposition),
    (words("is was it's be as has with in"), _missing_article),
    (words("this it there"), _missing_is),
    (words("i we you they"), _missing_are),
    (words("they"), _they_for_the),
    (words("you"), _you_for_your),
)
