"""A subject and its verb, or a noun and the word that counts it, that differ in number."""

from collections.abc import Iterator

from prosecheck.core.findings import Hit
from prosecheck.detect.scan import Scan
from prosecheck.detect.slips import forms
from prosecheck.detect.slips.forms import AFTER_A_NOUN, CLAUSE_OPENERS, past_adverbs, plural_of, singular_of
from prosecheck.detect.slips.reading import Slip, by_word, find, replaced
from prosecheck.language.inflect import THIRD, inflect
from prosecheck.language.spelling import is_known
from prosecheck.language.word_classes import AUXILIARIES, DETERMINERS, words
from prosecheck.language.words import OPAQUE

_SINGULAR = {
    "are": "is",
    "have": "has",
    "do": "does",
    "aren't": "isn't",
    "haven't": "hasn't",
    "don't": "doesn't",
}
_PLURAL = {one: many for many, one in _SINGULAR.items()} | {"was": "were", "wasn't": "weren't"}
_SEVERAL = words("several many multiple numerous various two three four five few")
# British English gives these a plural verb, and the rest stand for a number of things.
_COLLECTIVE = words(
    """team group family government committee company community board council band club crowd audience public
    class couple pair majority minority rest remainder number party army jury panel department organization
    organisation firm union population generation side squad bank management office university school half
    lot bunch set range variety series other following latter former first last same list result"""
)
_DEMANDS = words(
    """ask~ demand~ insist~ propose~ recommend~ request~ require~ requirement suggest~ important essential
    necessary vital critical crucial imperative desirable prefer~ mandate~ condition"""
)


def agreement(scan: Scan) -> Iterator[Hit]:
    return find(scan, _CHECKS)


def _opens_a_clause(tokens: list[str], at: int) -> bool:
    if tokens[at - 1] in ("that", "since", "as", "then", "but", "so", ",") and tokens[at] in ("it", "this"):
        word = tokens[at + 1]  # After "that", a bare verb may be a subjunctive.
        is_plain = word in ("don't", "are", "aren't", "haven't") or forms.is_only_verb(word)
        return is_plain and (tokens[at - 1] != "that" or not _DEMANDS.intersection(tokens[at - 6 : at]))
    return tokens[at - 1] in CLAUSE_OPENERS or (tokens[at - 2] == "," and tokens[at - 1] in ("but", "so"))


def _singular_pronoun(tokens: list[str], at: int) -> Slip | None:
    place = past_adverbs(tokens, at)
    word = tokens[place]
    is_verb = forms.is_only_verb(word) or (tokens[at] != "this" and forms.is_verb(word))
    if tokens[at] == "this":
        is_verb = is_verb or (
            tokens[place + 1] in ("that", "a", "an", "you", "us") and word in ("mean", "let")
        )
        is_verb = is_verb and word not in ("make", "take", "write", "compile", "send")
    if not (word in _SINGULAR or is_verb) or not _opens_a_clause(tokens, at):
        return None
    if (
        word in forms.MAY_BE_PAST
        or word.endswith("ed")
        or word in ("last", "need", "dare")
        or "?" in tokens[at : at + 40]
    ):
        return None
    return replaced(tokens, at, place, place, _SINGULAR.get(word) or inflect(word, THIRD))


def _plural_pronoun(tokens: list[str], at: int) -> Slip | None:
    place = past_adverbs(tokens, at)
    word, subject = tokens[place], tokens[at]
    base, form = forms.inflected(word)
    if word in _PLURAL and not (subject == "i" and word in ("was", "wasn't", "is", "isn't")):
        base = _PLURAL[word]
    elif form != THIRD or (subject == "you" and not forms.is_only_third(word)):
        return None
    if subject in ("you", "i", "these") and not _opens_a_clause(tokens, at):
        return None
    if subject == "these" and word not in _PLURAL:
        return None
    return (
        None if tokens[at - 1] in AUXILIARIES | {"the", "royal"} else replaced(tokens, at, place, place, base)
    )


def _noun_subject(tokens: list[str], at: int) -> Slip | None:
    """Only where a clause opens with the subject, and the verb follows at once."""
    if tokens[at - 1] not in CLAUSE_OPENERS or tokens[at - 1] == "whether":
        return None
    noun = at + 1 + forms.is_adjective(tokens[at + 1])
    if forms.is_only_noun(tokens[noun]) and plural_of(tokens[noun]) and forms.is_only_noun(tokens[noun + 1]):
        noun += 1
    subject, verb = tokens[noun], tokens[noun + 1]
    if singular_of(subject) and tokens[at] not in ("this", "each", "a", "an", "every"):
        mended = _PLURAL.get(verb) or (forms.inflected(verb)[0] if forms.is_only_third(verb) else "")
        is_clause = tokens[at - 1] != "" and tokens[at + 1] != subject
        return replaced(tokens, noun, noun + 1, noun + 1, mended) if mended and not is_clause else None
    if plural_of(subject) and subject not in _COLLECTIVE and verb != "do":
        if verb in _SINGULAR:
            return replaced(tokens, noun, noun + 1, noun + 1, _SINGULAR[verb])
        if forms.is_only_verb(verb) and verb not in ("write", "compile", "make", "take", "send"):
            return replaced(tokens, noun, noun + 1, noun + 1, inflect(verb, THIRD))
    return None


def _named_subject(tokens: list[str], at: int) -> Slip | None:
    """A clause that opens with code or a name, which the verb follows at once."""
    subject, verb = tokens[at - 1], tokens[at]
    is_named = subject == OPAQUE or (
        subject.isalpha() and not is_known(subject) and not subject.endswith("s")
    )
    if is_named and tokens[at - 2] in CLAUSE_OPENERS - {""} and tokens[at + 1] in forms.OPENS_AN_OBJECT:
        return replaced(tokens, at, at, at, inflect(verb, THIRD))
    return None


def _relative(tokens: list[str], at: int) -> Slip | None:
    """As in "a tool that allow", where no earlier noun can be the one that is meant."""
    place = past_adverbs(tokens, at)
    noun, verb = tokens[at - 1], tokens[place]
    if verb in _SINGULAR or forms.is_only_verb(verb):
        fits = bool(plural_of(noun)) and noun not in _COLLECTIVE
        mended = _SINGULAR.get(verb) or inflect(verb, THIRD)
    elif verb in _PLURAL or forms.is_only_third(verb):
        fits, mended = bool(singular_of(noun)), _PLURAL.get(verb) or forms.inflected(verb)[0]
    else:
        return None
    start = at - 2
    while start > at - 5 and (forms.is_adjective(tokens[start]) or tokens[start] in DETERMINERS):
        start -= 1
    governs = tokens[start] in ("", "is", "are", "has", "have") or forms.is_only_verb(tokens[start])
    governs = governs or forms.is_only_third(tokens[start])
    if not (fits and governs) or (verb in _PLURAL and tokens[at] == "which") or tokens[place + 1] == ",":
        return None
    return replaced(tokens, at - 1, place, place, mended)


def _one_with_plural(tokens: list[str], at: int) -> Slip | None:
    if "s" not in (tokens[at + 1][-1:], tokens[at + 2][-1:], tokens[at + 3][-1:]):
        return None
    noun = at + 1
    while noun < at + 3 and (forms.is_adjective(tokens[noun]) or tokens[noun] in ("single", "very")):
        noun += 1
    if not (singular := singular_of(tokens[noun])):
        return None
    if tokens[noun + 1] not in AFTER_A_NOUN and not forms.is_only_third(tokens[noun + 1]):
        return None
    if forms.is_verb(singular) and (tokens[at] not in ("a", "an", "every") or tokens[noun + 1] == "to"):
        return None  # "Each works in its own way."
    if noun > at + 1 and forms.is_verb(singular) and tokens[noun + 1] not in (".", "of"):
        return None  # "A local points at it."
    if tokens[at] == "each" and tokens[noun] == "others":
        return None
    return replaced(tokens, at, noun, noun, singular)


def _several_with_singular(tokens: list[str], at: int) -> Slip | None:
    noun = at + 1 + forms.is_adjective(tokens[at + 1])
    after = tokens[noun + 1]
    if after not in AFTER_A_NOUN or after == "," or not (plural := plural_of(tokens[noun])):
        return None
    if forms.is_verb(tokens[noun]) and (
        tokens[at] not in ("several", "multiple", "various", "all") or after == "to"
    ):
        return None  # "These work in pairs."
    if tokens[at] == "all" and (
        after not in forms.ENDS or tokens[at - 1] not in ("on", "for", "across", "to")
    ):
        return None
    is_label = tokens[at] in ("two", "three", "four", "five") and not forms.is_grammar(tokens[at - 1])
    if is_label or (tokens[at] in ("these", "those") and tokens[at - 1] in ("of", "make", "give", "call")):
        return None
    return replaced(tokens, at, noun, noun, plural)


def _one_of_the(tokens: list[str], at: int) -> Slip | None:
    if tokens[at + 1] != "of" or tokens[at + 2] not in ("the", "these", "those", "our", "my", "its", "your"):
        return None
    noun = at + 3 + (tokens[at + 3] == "most")
    noun += forms.is_adjective(tokens[noun]) or tokens[noun].endswith("est")
    plural = "" if tokens[noun] in _COLLECTIVE else plural_of(tokens[noun])
    if plural and tokens[noun + 1] in AFTER_A_NOUN - {","} and not plural_of(tokens[at - 1]):
        return replaced(tokens, at, noun, noun, plural)
    return None


def _there(tokens: list[str], at: int) -> Slip | None:
    verb, first, second = tokens[at + 1 : at + 4]
    if tokens[at - 1] in ("out", "in", "from", "up", "over", "getting", "get"):
        return None
    if verb in ("is", "was", "isn't", "wasn't"):
        is_plural = first in ("several", "many", "multiple", "numerous") and second not in ("a", "an")
        noun = at + 2 + (first in ("no", "some", "any", "two", "three"))
        if is_plural or (singular_of(tokens[noun]) and tokens[noun + 1] in AFTER_A_NOUN and first != "lots"):
            return replaced(tokens, at, at + 1, at + 1, _PLURAL[verb])
    elif verb in ("are", "were") and first in ("a", "an") and tokens[at + 4] in AFTER_A_NOUN - {",", "of"}:
        is_one = plural_of(second) and second not in _COLLECTIVE
        if is_one and "and" not in tokens[at : at + 20]:
            return replaced(tokens, at, at + 1, at + 1, "is" if verb == "are" else "was")
    return None


def _uncounted(tokens: list[str], at: int) -> Slip | None:
    return replaced(tokens, at, at, at, tokens[at][:-1]) if tokens[at - 1] not in AUXILIARIES else None


_CHECKS = by_word(
    (words("he she it this"), _singular_pronoun),
    (words("i we you they these"), _plural_pronoun),
    (words("the this each every a an our your my its their"), _noun_subject),
    (words("a an each every another this"), _one_with_plural),
    (_SEVERAL | words("these those all"), _several_with_singular),
    (words("that which who"), _relative),
    (words("allow contain provide require include"), _named_subject),
    (words("one"), _one_of_the),
    (words("there"), _there),
    (
        words("informations softwares equipments advices feedbacks knowledges homeworks furnitures"),
        _uncounted,
    ),
)
