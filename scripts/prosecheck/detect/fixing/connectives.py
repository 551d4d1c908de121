"""Phrases that join clauses, whose words can also meet by chance: "sent in order to each member"."""

import re

from prosecheck.detect.fixing.place import ENDS, Place
from prosecheck.language.word_classes import (
    ARTICLES,
    BE,
    CONJUNCTIONS,
    DO,
    HAVE,
    MODALS,
    POSSESSIVES,
    PREPOSITIONS,
    RELATIVES,
    SUBORDINATORS,
    TAKES_INFINITIVE,
    is_adverb,
    is_bare_verb,
    is_everyday,
    looks_plural,
    words,
)
from prosecheck.language.words import FUNCTION_WORDS, OPAQUE

_PUTS_IN_ORDER = words("put~ keep~ set~ get~ got")
_GOES_IN_ORDER = words(
    """add~ apply~ arrange~ arrive~ call~ check~ complete~ copy~ deliver~ do~ enter~ evaluate~ execute~
    feed~ fire~ follow~ go~ handle~ hang~ insert~ install~ iterate~ lay~ line~ list~ load~ merge~ number~
    perform~ place~ play~ present~ press~ print~ process~ push~ rank~ read~ receive~ replay~ return~ run~
    search~ send~ show~ sort~ stack~ start~ stop~ store~ take~ transfer~ traverse~ try~ upload~ visit~ walk~
    watch~ work~ write~"""
)
# "She sent him to ask" has him ask, and "in order to ask" has her.
_TAKES_AN_AGENT = words(
    "send~ hire~ appoint~ employ~ recruit~ pay~ pick~ select~ bring~ call~ lead~ push~ raise~"
)
_ORDERS_ANYTHING = words("arrange~ deliver~ find~ list~ number~ play~ process~ rank~ replay~ sort~ stack~")
_ENDS_AN_ACTION = words("leave~ pause~ study~ move~ retire~ resign~ hurry~ travel~ lie~ meet~ stay~")
_SEVERAL = words("them these those each every all both everything everyone")
_SERIES = words("series list queue sequence chain set trilogy album book deck stack line house room")
_IN_AN_EVENT = words(
    """part participate~ compete~ enrol~ enroll~ enter~ interest~ involve~ run~ race~ swim~ swam play~ win~
    medal~ place~ finish~ speak~ perform~ appear~ role field~ value~ payload data property id timestamp
    include~ store~ contain~ set~ carry~ find~ look~ invest~ believe~ result~ feature~ record~"""
)
_NEEDS_NO_OBJECT = words(
    "fail~ occur~ crash~ die~ happen~ rain~ snow~ arise~ exist~ expire~ go~ become~ disagree~ fall~ arrive~"
)
_TAKES_A_FACT = words(
    """mention~ cite~ raise~ state~ note~ describe~ report~ give~ know~ quote~ learn~ discover~ find~ hide~
    share~ point~ bring~ tell~ say~ overlook~ ignore~ omit~ forget~ present~ establish~ uncover~ reveal~
    miss~ leave~"""
)
_IN_A_RECORD = r"\b(?:in|on) (?:\w+ ){1,2}(?:form|log|chart|note|report|record|diary|minute|ticket)s?\b"
_LINKING = BE | words("seem~ appear~ become~ remain~ look~ prove~")
_AT_A_POINT = words(
    """look~ stare~ aim~ arrive~ stop~ start~ begin~ end~ freeze~ point~ restore~ recover~ pause~ resume~
    take~ cut~ split~ snapshot~ state value~ data set~ store~ record~ capture~ exist~ valid"""
)


def is_by_chance(place: Place) -> bool:
    """Whether the words are not the phrase that a list means, so that no finding is due."""
    if place.text == "in order to":
        return _is_no_purpose(place)
    if place.text == "in the event that":
        is_relative = place.is_finite(1) or (place.word(1).endswith("ed") and not place.is_noun(2))
        return is_relative or place.word(-1) in _IN_AN_EVENT
    if place.text.startswith("it") and place.text.endswith((" note", " mention")) and place.word(1) == "that":
        return _is_an_instruction(Place(place.sentence, place.start, place.end + len(" that")))
    if place.text.startswith("it") and place.text.endswith((" note that", " mention that")):
        return _is_an_instruction(place)
    if place.text.endswith("the ability to"):  # The noun has a partner, so it has to stay.
        return bool(re.search(r"@@.* (?:and|but|if)(?: not)? (?:the|a|an|no) \w+ to\b", place.context))
    is_item = place.word(-1) in (";", ":") and place.word(1) in (";", ")")
    return is_item and place.text.count(" ") > 1


def _is_no_purpose(place: Place) -> bool:
    following = place.word(place.past_adverbs(1))
    is_odd_word = (
        following not in FUNCTION_WORDS and not is_everyday(following) and not looks_plural(following)
    )
    may_be_verb = is_bare_verb(following) or following in ("better", "further", "more")
    if not (may_be_verb or (is_odd_word and following not in ENDS and place.cased(1)[:1].islower())):
        return True
    lead = [place.word(step) for step in place.lead()]
    if place.word(-1) in TAKES_INFINITIVE - {"need", "needed", "required"}:  # Only the long form says "why".
        return True
    has_series = any(word in _SEVERAL or looks_plural(word) for word in lead)
    if place.word(-1) in BE:
        return has_series
    return not _PUTS_IN_ORDER.isdisjoint(lead[:5]) or (has_series and not _GOES_IN_ORDER.isdisjoint(lead[:4]))


def _is_an_instruction(place: Place) -> bool:
    """To note a number, or to mention something to somebody."""
    if place.text.endswith("mention that"):
        return place.word(1) in ("you", "your", "you're") and "when" in place.after
    is_thing = place.is_only_a_noun(1) and not looks_plural(place.word(1))
    return is_thing and not place.verb_of_clause(1) and place.word(2) in PREPOSITIONS - {"of"} | ENDS


def purpose(place: Place) -> bool:
    """ "In order to", where nothing before it could be in order, or could take the "to" for its own."""
    if not is_bare_verb(place.word(place.past_adverbs(1))):
        return False
    lead = [place.word(step) for step in place.lead()]
    if not lead:
        # After a comma, unless the clause before it has a list that may be "in order".
        return place.opens or (place.word(-1) == "," and len(place.before) < 4) or _follows_a_clause(place)
    if lead in (["and"], ["but"], ["so"]):
        return len(place.before) == 1
    if not (TAKES_INFINITIVE | _PUTS_IN_ORDER | _TAKES_AN_AGENT).isdisjoint(_wanting_to(place.before)):
        return False
    if not (CONJUNCTIONS | _ORDERS_ANYTHING).isdisjoint(lead) or _may_be_in_order(place, lead):
        return False
    if lead[0] in ("early", "late") or lead[0] in _ENDS_AN_ACTION:
        return BE.isdisjoint(lead)
    if place.sentence.ending == "?" or (HAVE.intersection(lead[:4]) and "to" not in lead):
        return False  # "Is it in order to ask?", "a key to open it"
    is_after_article = not ARTICLES.isdisjoint(lead[1:3]) and not place.is_noun(-2) and place.tag(-1) == "VB"
    if place.is_noun(-1) or is_after_article or lead[0] in ("it", "this", "itself"):
        # In "a trap to escape", the trap is what is escaped.
        last = place.rest()[-1]
        has_gap = last == place.past_adverbs(1) or place.word(last) in PREPOSITIONS
        return words("leave~").isdisjoint(lead) and not (has_gap and not words("a an").isdisjoint(lead))
    is_manner = lead[0].endswith("ly") and lead[0] != "only"
    return is_manner and (BE | _GOES_IN_ORDER).isdisjoint(lead)


def _may_be_in_order(place: Place, lead: list[str]) -> bool:
    """Several things close before it, or anywhere in a clause whose verb can take them in turn."""
    has_ordering_verb = not _GOES_IN_ORDER.isdisjoint(lead)
    return any(
        word in _SEVERAL | _SERIES
        or (looks_plural(word) and place.tag(-distance) != "VBZ")
        or (word[0].isdigit() and has_ordering_verb)
        for distance, word in enumerate(lead if has_ordering_verb else lead[:4], 1)
    )


def _follows_a_clause(place: Place) -> bool:
    has_series = any(word in _SEVERAL or looks_plural(word) for word in place.before[-12:])
    is_sequence = has_series and not _GOES_IN_ORDER.isdisjoint(place.before[-12:])
    return place.word(-1) == "," and not is_sequence and TAKES_INFINITIVE.isdisjoint(place.before[-6:])


def _wanting_to(tokens: list[str]) -> list[str]:
    """A verb that has its own "to" already, as in "needs to run", wants no second one."""
    return [word for word, following in zip(tokens, [*tokens[1:], ""], strict=True) if following != "to"]


def _has_no_twin(place: Place) -> bool:
    """No later "and that" or "and to" leans on the words that would go."""
    after = place.after
    return not any(
        word in CONJUNCTIONS | {",", "than", "not"}
        and (after[at + 1 : at + 2] in (["that"], ["to"], ["of"]) or "fact" in after[at + 1 : at + 4])
        for at, word in enumerate(after)
    )


def reason(place: Place) -> bool:
    """ "Due to the fact that" before a whole clause, and not as what "is" links to."""
    verb = place.verb_of_clause(1)
    if not verb or not _has_no_twin(place):
        return False
    clause = [place.word(step) for step in place.rest(verb)]
    if not CONJUNCTIONS.isdisjoint(clause) or re.search(
        r"@@.* (?:of|despite|to) (?:it|that)\b", place.context
    ):
        return False  # What follows may be a second thing that the old words govern, or point back at them.
    if place.text.startswith(("in light", "in view")) and not place.opens:
        return False  # "It seems odd in light of" gives no cause.
    if "spite" in place.text and is_adverb(place.word(-1)):
        return False  # "Largely despite"
    if not _TAKES_A_FACT.isdisjoint(clause[:4]) or clause[-1] in PREPOSITIONS:
        return False  # "The fact that you mentioned"
    ends_in_verb = place.tag(verb + len(clause) - 1).startswith("VB") or clause[-1].endswith("ed")
    if (ends_in_verb or (clause[0] in HAVE and len(clause) == 2)) and (_NEEDS_NO_OBJECT | BE).isdisjoint(
        clause
    ):
        return False
    if place.opens:
        return True
    before = place.word(place.past_adverbs(-1))
    if before in _LINKING | CONJUNCTIONS | RELATIVES | {"part", "than", "as"} or "'" in before:
        return False
    is_verbless = not any(map(place.is_finite, range(-len(place.before), 0)))
    is_linked = before in (",", "all", "less", "more") and not _LINKING.isdisjoint(place.before[-4:])
    if is_verbless or is_linked:
        return False
    return before != "payment" and not any(
        word in ("not", "never") or "n't" in word for word in place.before[-8:]
    )


def condition(place: Place) -> bool:
    """ "In the event that" before a clause that lacks nothing, so that no real event can be meant."""
    verb = place.verb_of_clause(1)
    # After its main clause it may mean "in case", as in "take a coat in the event that it rains".
    if not (
        verb and _has_no_twin(place) and all(word in CONJUNCTIONS | {",", "however"} for word in place.before)
    ):
        return False
    steps = place.rest(verb)
    if (
        place.word(steps[-1]) in PREPOSITIONS
        or place.tag(verb) == "VBD"
        or place.word(verb) in ("was", "were")
    ):
        return False
    main = verb
    while place.word(main) in MODALS | DO or is_adverb(place.word(main)):
        main += 1
    word, following = place.word(main), place.word(main + 1)
    if word in BE or word.endswith(("'s", "'re")):
        complement = place.word(place.past_adverbs(main + 1))
        return complement == "missing" or not (complement.endswith("ing") or complement in ("about", "due"))
    has_object = following in ARTICLES | POSSESSIVES | {"any", "no", "it", OPAQUE}
    has_object = has_object and place.tag(main + 2) not in ("JJS", "RBS")
    return word in _NEEDS_NO_OBJECT or (has_object and word not in words("give~ call~ send~ name~ show~"))


def present_time(place: Place) -> bool:
    """At the end of a plain statement of how things stand. At its head, "Now," would say something else."""
    lead = [place.word(step) for step in place.lead()]
    is_state = not words("is are am isn't aren't has have don't doesn't cannot can't").isdisjoint(lead)
    is_last = place.word(1) in (".", "!") or (place.word(1) == "," and place.word(2) in ("but", "so"))
    return is_last and is_state and _AT_A_POINT.isdisjoint(lead) and "now" not in lead


def past_time(place: Place) -> bool:
    lead = [place.word(step) for step in place.lead()]
    is_state = not words("was were wasn't weren't had didn't").isdisjoint(lead)
    return place.word(1) == "." and is_state and _AT_A_POINT.isdisjoint(lead)


def announcement(place: Place) -> bool:
    """ "It is worth noting that" before a sentence that stands alone, and that nobody is told to pass on."""
    if not place.opens or place.sentence.ending == "?" or not _has_no_twin(place):
        return False
    if "saying" in place.text and not words("say~ said repeat~").isdisjoint(place.after):
        return False  # "…, but I'll say it anyway."
    is_about_telling = any(verb in place.text for verb in ("mention", "point", "highlight"))
    if is_about_telling and not (words("you your you're i my we our when") | SUBORDINATORS).isdisjoint(
        place.after
    ):
        return False
    if is_about_telling and "worth" not in place.text:
        return False
    if re.search(_IN_A_RECORD, place.context) or ("worth" not in place.text and "so" in place.after):
        return False
    step = 1
    if place.word(1) in SUBORDINATORS | PREPOSITIONS:
        step = place.rest().stop + 1
        if place.word(step - 1) != ",":
            return False
    verb = place.verb_of_clause(step)
    # In "note that figure was wrong", the "that" may belong to the noun.
    is_bare = place.word(1) not in FUNCTION_WORDS and place.cased(1).islower()
    return verb > 0 and not (is_bare and not looks_plural(place.word(verb - 1)))
