"""The places in a sentence where one kind of word can stand for another. Any other place means no."""

from collections.abc import Callable

from prosecheck.detect.fixing.place import CLAUSE_MARKS, ENDS, Place
from prosecheck.language.word_classes import (
    ARTICLES,
    AUXILIARIES,
    BE,
    CONJUNCTIONS,
    DETERMINERS,
    DO,
    HAVE,
    MODALS,
    POSSESSIVES,
    PREPOSITIONS,
    RELATIVES,
    SUBJECTS,
    SUBORDINATORS,
    can_be,
    is_adverb,
    is_bare_verb,
    looks_plural,
    words,
)
from prosecheck.language.words import FUNCTION_WORDS, OPAQUE

Frame = Callable[[Place], bool]

_DEGREES = words("more most less least very too so as how quite rather fairly pretty")
# "Fully utilize" speaks of a share, which "use" does not.
_OF_CAPACITY = words("fully poorly highly optimally maximally partially")
_MASSES = words("information time space memory work help context detail evidence money support room data")
_TIMES = words("day week month year morning afternoon evening night time season quarter")
_BEFORE_A_GERUND = words("by for when while before after without avoid consider start keep of in on")
_BEFORE_A_ROUGH_FIGURE = (BE | HAVE | (PREPOSITIONS - {"about", "around"}) | CLAUSE_MARKS) | words(
    "take~ cost~ last~ contain~ save~ weigh~ hold~ need~ use~ add~ spend~ reach~ cover~ every only"
)


def _has_object(place: Place) -> bool:
    """A thing: to "use" a person is something else, and "this year" is no object."""
    if place.word(1) in ("it", "them") or (place.word(1) in ("this", "that") and place.word(2) in ENDS):
        return True
    is_activity = place.word(1).endswith("ing") and place.word(1) not in FUNCTION_WORDS
    return (
        (is_activity or place.opens_noun_phrase(1)) and place.word(1) != "her" and place.word(2) not in _TIMES
    )


def _is_plainly_a_verb(place: Place) -> bool:
    """By its neighbours alone, for a word that is a noun as well."""
    step = place.past_adverbs(-1)
    before, verb = place.word(step), place.text.split()[0]
    has_determiner = place.word(1) in DETERMINERS | {"it", "them", OPAQUE}
    if verb.endswith("ing"):
        is_progressive = before in BE or before.endswith(("'re", "'m"))
        return is_progressive or before == "by" or (before in _BEFORE_A_GERUND | {","} and has_determiner)
    if before in SUBJECTS - {"it", "you"} or before in ("please", "let's") or before.endswith("'ll"):
        return True
    if before in ("it", "you"):  # "It gives you leverage."
        return place.word(step - 1) in CLAUSE_MARKS | CONJUNCTIONS | SUBORDINATORS | RELATIVES | MODALS | {""}
    if before in MODALS or before in DO:  # "Will purchase orders arrive?"
        return place.word(step - 1) not in DETERMINERS | RELATIVES | CLAUSE_MARKS | {""} or has_determiner
    if any(map(place.is_finite, place.rest())):  # "The impacts the flood had."
        return False
    if before in ("", "to"):
        return has_determiner or place.word(1) == "existing"
    if before in ("which", "who", "that") and verb.endswith("s"):
        return has_determiner or before != "that"
    has_subject = place.is_noun(step) and not any(place.tag(at)[0] in "VM" for at in place.lead())
    if verb.endswith("ed"):
        return has_determiner and (has_subject or before in HAVE)
    is_named = before == OPAQUE or place.word(step - 1) in ARTICLES | {"this", "our"}
    return (
        has_subject and verb.endswith("s") and (has_determiner or (is_named and place.sentence.is_complete))
    )


def verb(place: Place) -> bool:
    """A word that is never a noun, and is no adjective here, with an object."""
    before = place.word(place.past_adverbs(-1))
    if before in DETERMINERS - {"this", "all", "both", "each"} or place.word(-1) in _OF_CAPACITY:
        return False
    if before in PREPOSITIONS - {"to"} | {"out"} and not place.text.split()[0].endswith("ing"):
        return False  # Only a word that is named can stand there: "strike out utilize".
    if place.text.split()[0].endswith("ed"):  # "Utilized capacity"
        is_active = before in SUBJECTS | HAVE or place.word(1) in DETERMINERS | {"it", "them", OPAQUE}
        return is_active and before not in BE and _has_object(place)
    return _has_object(place)


def noun_like_verb(place: Place) -> bool:
    return verb(place) and _is_plainly_a_verb(place)


def verb_with_person(place: Place) -> bool:
    return place.word(1) in ("us", "you", "me") and _is_plainly_a_verb(place)


def passive(place: Place) -> bool:
    step = -2 if place.word(-1) in ("also", "often", "then", "not", "widely", "commonly") else -1
    is_completed = place.word(1) in ("by", "in", "for", "as", "when", "throughout", "across")
    has_purpose = place.word(1) == "to" and is_bare_verb(place.word(2)) and place.word(3) in DETERMINERS
    return place.text.endswith("ed") and place.word(step) in BE and (is_completed or has_purpose)


def verb_with_clause(place: Place) -> bool:
    has_clause = place.word(1) == "that" and place.verb_of_clause(2) > 0
    return (has_clause or place.word(1) == "how") and place.word(place.past_adverbs(-1)) not in BE | ARTICLES


def verb_with_infinitive(place: Place) -> bool:
    """ "Attempts to fly" is a noun too, so the verb needs a subject that leaves no doubt."""
    before = place.word(place.past_adverbs(-1))
    is_verb = before in SUBJECTS | MODALS | DO | {"to"} or before.endswith("'ll")
    if place.text.split()[0].endswith("ing"):
        is_verb = before in BE | _BEFORE_A_GERUND
    elif place.text.split()[0].endswith("ed"):
        is_verb = before in SUBJECTS | HAVE
    step = 1 if place.text.endswith(" to") else 2
    return is_verb and (step == 1 or place.word(1) == "to") and is_bare_verb(place.word(step))


def before_lone_verb(place: Place) -> bool:
    """The "to" goes with the phrase, so no later "to" may lean on it."""
    joints = [step for step, word in enumerate(place.after, 1) if word in CONJUNCTIONS or word == ","]
    leans = any(place.word(place.past_adverbs(step + 1)) == "to" for step in joints)
    return is_bare_verb(place.word(place.past_adverbs(1))) and not leans


def modal(place: Place) -> bool:
    """ "Can" needs the first verb's place in a statement, and nothing else may hang on the old words."""
    subject = -2 if place.word(-1) in ("also", "now", "still") else -1
    if not (place.word(subject) in SUBJECTS | {"who", "which"} or place.is_noun(subject)):
        return False
    if place.sentence.ending == "?" or any(place.tag(step)[0] in "VM" for step in place.lead()):
        return False
    if any(place.word(step) in MODALS | DO | {"that", "lest"} for step in place.lead()):
        return False
    if not before_lone_verb(place) or place.word(1) in ("not", "never", "only") or place.word(2) == "of":
        return False
    if "it" in place.after[2:]:  # It may stand for the ability.
        return False
    if (
        place.is_noun(2)
        and place.word(2) not in _MASSES | {OPAQUE}
        and not (looks_plural(place.word(2)) or place.is_noun(3))
    ):
        return False  # "The ability to pay rule" is a term.
    for step, word in enumerate(place.after, 1):
        following = place.word(step + 1)
        if word in ("but", "yet", "though", "although", "which", "that", "as", "than", ";", "—", "so", "not"):
            return False
        is_joined = is_bare_verb(following) and can_be(following, "VB") and not place.is_finite(step + 1)
        if word in ("and", "or", ",") and not (is_joined or following in ("and", "or")):
            return False
    return True


def _modifies_noun(place: Place) -> bool:
    is_content = place.word(1) not in FUNCTION_WORDS | PREPOSITIONS and place.word(1)[:1].isalpha()
    return place.word(1) == "one" or (is_content and (place.is_noun(1) or place.is_noun(2)))


def _is_ungraded(place: Place) -> bool:
    return place.word(-1) not in _DEGREES | CONJUNCTIONS and not is_adverb(place.word(-1))


def adjective(place: Place) -> bool:
    is_predicate = place.word(-1) in BE and place.word(1) in ENDS
    if place.opens:  # With its capital, it may be a name.
        return place.is_only_a_noun(1) and place.word(2) in AUXILIARIES
    return _is_ungraded(place) and (is_predicate or _modifies_noun(place))


def next_to_its_noun(place: Place) -> bool:
    """ "Additional large eggs" are not "extra large eggs"."""
    return _is_ungraded(place) and place.is_only_a_noun(1)


def _opens_bare_phrase(place: Place) -> bool:
    before = place.word(-1)
    is_verb = (place.tag(-1).startswith("VB") and not before.endswith("ed")) or before in BE | HAVE
    return before in PREPOSITIONS - {"as", "than"} or place.opens or is_verb


def count(place: Place) -> bool:
    """Where "many" fits: before a plural, and with no article but "the"."""
    is_plural = any(looks_plural(place.word(step)) and place.is_noun(step) for step in (1, 2))
    is_open = _opens_bare_phrase(place) or place.word(-1) in POSSESSIVES | {"the"} or place.tag(-1) == "VBD"
    return is_open and is_plural and _modifies_noun(place) and place.word(-1) not in ("is", "was")


def amount(place: Place) -> bool:
    """Where "more" or "enough" fits. Before an adjective they would grade it: "more complex cases"."""
    is_countless = (place.word(1) in _MASSES and not place.is_noun(2)) or looks_plural(place.word(1))
    # As a subject it has another sense: "more keys must be ignored".
    is_subject = place.opens and place.word(1) not in ("information", "details")
    is_part = place.word(-1) == "of"  # "A number of more faults"
    return (
        _opens_bare_phrase(place)
        and place.is_only_a_noun(1)
        and is_countless
        and not is_subject
        and not is_part
    )


def noun(place: Place) -> bool:
    """The head of its phrase. Before another noun it is part of a term, and so it is after one."""
    before = place.word(-1)
    is_led = before in DETERMINERS | PREPOSITIONS - {"to"} or place.tag(-1) in ("JJ", "NN$")
    is_head = place.word(1) in ENDS | PREPOSITIONS | RELATIVES | CONJUNCTIONS or place.is_finite(1)
    return is_led and is_head


def preposition(place: Place) -> bool:
    before = place.word(-1)
    if before in DETERMINERS or place.tag(-1) in ("JJ", "NN$") or before in BE:  # "A flat prior to each"
        return False
    is_gerund = place.word(1).endswith("ing") and place.word(1) not in FUNCTION_WORDS
    return is_gerund or place.opens_noun_phrase(1)


def rough_figure(place: Place) -> bool:
    """ "Wrote about 20 books" would have two readings."""
    is_figure = (
        place.word(1)[:1].isdigit() or place.word(1) in ("$", "£", "€", "half") or place.tag(1) == "CD"
    )
    return is_figure and (place.opens or place.word(-1) in _BEFORE_A_ROUGH_FIGURE)


def adverb(place: Place) -> bool:
    """Beside a verb, and not a part of a term such as "frequently asked questions"."""
    before = place.word(-1)
    if before in SUBJECTS | MODALS | BE | HAVE:
        return place.tag(1).startswith("VB") or place.word(1) in PREPOSITIONS
    return place.word(1) in ENDS and place.tag(-1)[:2] in ("VB", "NN")


def opener(place: Place) -> bool:
    """Set off at the head of a sentence, and not the first of a pair: "Clearly, slowly, she read"."""
    following = place.word(2)
    return place.opens and place.word(1) == "," and not is_adverb(following) and following not in CONJUNCTIONS


def closer(place: Place) -> bool:
    """At the end of a sentence, after the word that it tells of."""
    return place.word(1) in (".", "!") and place.tag(-1)[:2] in ("VB", "NN")


def aside(place: Place) -> bool:
    return place.word(-1) in ("(", ",") and place.word(1) == ","


def list_end(place: Place) -> bool:
    return place.word(-1) == "," and place.word(1) in (")", ",") and "and" not in place.before[-5:]


def anywhere(place: Place) -> bool:
    """For another spelling of the same word, among other words."""
    return len(place.sentence.words) > len(place.text.split()) + 1
