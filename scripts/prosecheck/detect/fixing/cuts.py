"""The words that can come out and leave the same statement behind, and where."""

import re

from prosecheck.detect.fixing import frames
from prosecheck.detect.fixing.connectives import announcement
from prosecheck.detect.fixing.place import Place
from prosecheck.language.tagger import usual_tags
from prosecheck.language.word_classes import BE, DETERMINERS, HAVE, MODALS, SUBJECTS, is_bare_verb, words
from prosecheck.language.words import FUNCTION_WORDS, OPAQUE, per_million

# They add stress and no fact. "Allegedly", "ideally" and "nearly" add one.
_OPENERS = words(
    """actually basically certainly clearly essentially frankly honestly importantly interestingly notably
    obviously"""
) | {"of course", "needless to say", "to be honest", "simply put", "as a matter of fact", "as you know"}
_ANNOUNCEMENT = (
    r"(?:it is|it's) (?:also )?(?:(?:important|worthwhile|crucial|essential|interesting) to note"
    r"|worth (?:noting|mentioning|pointing out|highlighting)) that"
    r"|it should be noted that|it goes without saying that|(?:please )?note that"
)
_INTENSIFIERS = words("very really extremely incredibly")
_ASSURANCES = words("really actually definitely certainly truly")
# With these, the stress is the point: "not very old", "what it really does", "good, but very slow to start".
_CONTRASTS = words(
    "not no never nor neither hardly than if unless whether only what how or but when even rarely too"
)
# Grading these changes a quantity or the odds, and before the last ones "very" means "the same".
_NOT_MERELY_STRESSED = words(
    """much many few little well likely unlikely possible probable nearly pretty fair real high low short
    same first last next best worst least own top"""
)


def can_cut(place: Place, following: str) -> bool:
    """`following` is the next word as typed, which may have to open the sentence."""
    if not place.opens:
        return _is_bare_stress(place)
    if not (following[0].isupper() or (following.islower() and per_million(following) >= 1)):
        return False  # "npm" and "iPhone" take no capital.
    if following.islower() and not (
        usual_tags(following) or following in FUNCTION_WORDS or is_bare_verb(following)
    ):
        return False
    if re.fullmatch(_ANNOUNCEMENT, place.text):
        return announcement(place)
    if place.text in ("please", "simply"):
        has_object = place.word(2) in DETERMINERS | {"it", "them", "us", "me", OPAQUE}
        return usual_tags(place.word(1))[:1] == ["VB"] and has_object and place.word(1) != "put"
    has_clause = place.verb_of_clause(2) > 0
    return place.text in _OPENERS and frames.opener(place) and has_clause


def _is_bare_stress(place: Place) -> bool:
    before, following, others = place.word(-1), place.word(1), place.before + place.after
    if place.sentence.ending == "?" or any(word in _CONTRASTS or word.endswith("n't") for word in others):
        return False
    if (
        not place.cased(1).islower() or place.text in others or others.count(following) > 1
    ):  # "From good to very good"
        return False
    is_after_be = before in BE or (before.endswith(("'s", "'re", "'m")) and place.tag(-1) == "PRP+V")
    if place.text in _INTENSIFIERS and usual_tags(following)[:1] == ["JJ"]:
        is_label = not words("rate~ rank~ score~ mark~ grade~ label~ class~ answer~ scale").isdisjoint(others)
        return (
            (is_after_be or before in ("a", "an")) and following not in _NOT_MERELY_STRESSED and not is_label
        )
    if place.text in _ASSURANCES or (place.text == "simply" and before == "can"):
        is_verb = place.tag(1).startswith("VB") and following not in FUNCTION_WORDS
        return is_verb and (before in SUBJECTS or before in MODALS | HAVE - {"had"})
    return False
