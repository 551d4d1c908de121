"""What form of a noun or a verb a word is, answered only where it can hardly be another."""

from functools import lru_cache

from prosecheck.language.inflect import GERUND, IRREGULAR, PARTICIPLE, PAST, THIRD, inflect
from prosecheck.language.spelling import FAMILIAR, common_words, is_known
from prosecheck.language.tagger import usual_tags
from prosecheck.language.word_classes import AUXILIARIES, LIGHT_ADVERBS, PREPOSITIONS, can_be, words
from prosecheck.language.words import FUNCTION_WORDS, per_million

ENDS = frozenset((".", ",", ";", "?", "!"))
AFTER_A_NOUN = ENDS | words("of in on for with from that which to at about into is was has will can")
OPENS_AN_OBJECT = words("a an the your our their its my them it these those")
OTHER_PASTS = words("found bound saw bore lit fell felt rose bit left")
CLAUSE_OPENERS = frozenset(("", ";")) | words(
    "if when because although unless whenever whereas while whether"
)
DETERMINED = words("a an the this that each every its your our their my")

# Verbs that are no noun or adjective, not even in the talk of programmers.
_ONLY_VERBS = words(
    """accept achieve acquire adapt adjust adopt affect agree allow analyze announce appear apply
    appreciate approve argue arise arrive ask assign assume avoid become begin behave believe belong bring
    calculate carry choose clarify collect combine communicate compare compile comply configure confirm
    consider consist contain continue contribute convince correspond create customize decide declare
    define deliver demonstrate depend describe detect determine develop differ disable disappear discover
    discuss distribute eliminate emit enable encourage enforce enjoy ensure establish evaluate examine
    exceed execute exist expand expect explain explore expose extend follow forget generate give grow
    happen identify imagine implement imply improve include indicate inform initialize inspect integrate
    intend interact interpret introduce investigate invoke involve know learn lose maintain make manage
    migrate modify notify observe obtain occur operate optimize participate perform prefer prepare prevent
    proceed produce propose protect prove provide publish realize receive recognize recommend reduce refer
    reflect reject rely remain remember remove replace represent require resolve respond retain retrieve
    satisfy see seem send serve simplify solve speak specify submit succeed suffer suggest suppose take
    teach tell tend think translate understand validate verify want warn write"""
)
MAY_BE_PAST = frozenset(past for past, _ in IRREGULAR.values()) | words("fit quit wound ground")
# Each is also a noun.
_NOUNS_IN_THIRD = words("makes takes wants remains proceeds includes writes sends compiles defines tells")
_FROM_IRREGULAR = {
    spelling: (base, form)
    for base, spellings in IRREGULAR.items()
    for spelling, form in zip(spellings, (PAST, PARTICIPLE), strict=True)
    if spelling not in IRREGULAR and spelling not in OTHER_PASTS
}
_NOT_PLURAL = words(
    """means series species news ways thanks headquarters crossroads works savings sales operations
    systems communications analytics settings credentials lens bias alias canvas chaos basics arms goods
    odds whereas always perhaps sometimes towards afterwards besides yes plus minus does pros cons kudos
    mumps measles barracks gallows corps innings maths summons whereabouts contents docs bytes windows
    rails pandas"""
)
_SAME_IN_PLURAL = words(
    """people children men women data media criteria phenomena police staff personnel sheep fish deer
    aircraft cattle feet teeth mice offspring youth folk crew clergy kind sort type one two three four
    five six seven eight nine ten dozen hundred thousand million billion percent today tomorrow yesterday
    time way"""
)


def _tags(word: str) -> list[str]:
    """The tagger's lexicon is small. A word that it lacks is a noun if it has a plural and is no verb."""
    if listed := usual_tags(word):
        return listed
    has_plural = word in common_words() and inflect(word, THIRD) in common_words()
    return (
        ["NN"] if has_plural and not is_verb(word) and not word.endswith(("al", "ic", "ive", "ble")) else []
    )


def is_only_verb(word: str) -> bool:
    return word in _ONLY_VERBS


@lru_cache(maxsize=20_000)
def is_verb(word: str) -> bool:
    """A bare verb, whatever else it may be."""
    common = common_words()
    if word in FUNCTION_WORDS or word in ("further", "better", "best") or word not in common:
        return False
    return word in IRREGULAR or all(inflect(word, form) in common for form in (GERUND, PAST))


@lru_cache(maxsize=20_000)
def inflected(word: str) -> tuple[str, str]:
    """The verb that a word is a form of, and the form. Both are empty for any other word."""
    if word in _FROM_IRREGULAR:
        return _FROM_IRREGULAR[word]
    form = {"s": THIRD, "d": PAST, "g": GERUND}.get(word[-1:])
    if form and word.endswith(("s", "ed", "ing")) and word not in FUNCTION_WORDS and not is_verb(word):
        stems = (word[:-1], word[:-2], word[:-3] + "e", word[:-3], word[:-3] + "y", word[:-4])
        if bases := [stem for stem in stems if is_verb(stem) and inflect(stem, form) == word]:
            return max(bases, key=per_million), form
    return "", ""


@lru_cache(maxsize=20_000)
def is_only_third(word: str) -> bool:
    """As "contains" is, and "returns" is not."""
    base, form = inflected(word)
    return form == THIRD and (base in _ONLY_VERBS or base == "go") and word not in _NOUNS_IN_THIRD


def is_mostly_verb(word: str) -> bool:
    """A bare verb whose participle is in wide use: "use" and "force", but not "time" or "open"."""
    if not is_verb(word) or (participle := inflect(word, PARTICIPLE)) == word:
        return False
    return not can_be(word, "JJ", "RB", "IN") and per_million(participle) > 0.3 * per_million(word) > 0


@lru_cache(maxsize=20_000)
def singular_of(word: str) -> str:
    """Empty unless the word is a regular plural that is never used as a singular."""
    if not word.endswith("s") or word.endswith(("ss", "us", "is", "ics")) or word in _NOT_PLURAL:
        return ""
    stems = (stem for stem in (word[:-1], word[:-2], word[:-3] + "y") if inflect(stem, THIRD) == word)
    nouns = (s for s in stems if len(s) > 2 and s not in FUNCTION_WORDS and s not in _ONLY_VERBS)
    return next((s for s in nouns if can_be(s, "NN") or (is_known(s) and not usual_tags(s))), "")


@lru_cache(maxsize=20_000)
def is_only_noun(word: str) -> bool:
    """A singular or a plural that is no verb or adjective."""
    noun = singular_of(word) or word
    is_noun = _tags(noun)[:1] == ["NN"] and set(_tags(noun)) <= {"NN", "NNP"}
    return is_noun and not (is_verb(noun) or noun.endswith("ing") or noun in FUNCTION_WORDS)


@lru_cache(maxsize=20_000)
def plural_of(word: str) -> str:
    """Empty unless the word is chiefly a singular noun, and one that is often counted."""
    if _tags(word)[:1] != ["NN"] or can_be(word, "JJ", "RB") or word in _SAME_IN_PLURAL:
        return ""
    plural = inflect(word, THIRD)
    is_counted = (
        common_words().get(plural, FAMILIAR) < FAMILIAR and per_million(plural) > per_million(word) / 8
    )
    return plural if is_counted and not word.endswith(("ing", "s")) else ""


@lru_cache(maxsize=20_000)
def is_adjective(word: str) -> bool:
    tags = usual_tags(word)
    return tags[:1] == ["JJ"] and "NN" not in tags and word not in FUNCTION_WORDS and word != "several"


def past_adverbs(tokens: list[str], at: int) -> int:
    """The place of the next word that is no adverb, within a few."""
    for place in (at + 1, at + 2):
        if not _is_adverb(tokens[place]):
            return place
    return at + 3


@lru_cache(maxsize=20_000)
def _is_adverb(word: str) -> bool:
    return word in LIGHT_ADVERBS or (word.endswith("ly") and usual_tags(word)[:1] == ["RB"])


def is_grammar(word: str) -> bool:
    return word in FUNCTION_WORDS or word in PREPOSITIONS or word in AUXILIARIES
