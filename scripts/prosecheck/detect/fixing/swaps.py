"""The pairs of words that mean the same and take the same complement, each with the places where they do."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache
from typing import NamedTuple

from prosecheck.detect.fixing import connectives, frames
from prosecheck.detect.fixing.frames import Frame
from prosecheck.detect.fixing.place import Place
from prosecheck.detect.fixing.safety import is_near_code
from prosecheck.language.inflect import BASE, GERUND, PAST, THIRD, inflect
from prosecheck.language.tagger import usual_tags
from prosecheck.language.word_classes import PREPOSITIONS, is_everyday


class _Swaps(NamedTuple):
    """`pairs` are `old, old > new, new`, with `;` between them. `only` sees the sentence with `@@`."""

    frames: tuple[Frame, ...]
    pairs: str
    only: str = ""


def _of(nouns: str) -> str:
    """A word with several senses has the one we want where its phrase ends in one of these nouns."""
    joiner = r"(?:of|to|in|for|with|on|and|or|that|when|if|by|from|after|before|is|are)\b"
    modifiers = rf"(?:(?!{joiner})[\w'\ufffc-]+ ){{0,3}}"
    return rf"@@ {modifiers}(?:{'|'.join(nouns.split())})(?:e?s)?(?=[.,;:!?)]|$| {joiner})"


_OF_MONEY = r"\b(?:assets?|holdings?|funds?|banks?|debt|portfolio|property|house|hilt)\b"
_PUT_TO_WORK = """tool tooling cache caching queue script code library libraries framework api data technology
technologies model service system feature infrastructure platform database hardware software expertise
knowledge technique pattern algorithm index server cloud ai automation speed power capabilities"""
_EDITABLE = "file code setting configuration behavior behaviour value function script text plan rule way"
_AFFECTED = """us them you performance user customer result health quality speed cost price business
people life lives team behavior behaviour ability outcome decision community economy accuracy experience"""
_FETCHED = "token key copy value list result information data permit permission license licence certificate"
_EVENTS = """release launch meeting event arrival departure deployment installation upgrade update start
election war trial trip surgery use deadline date visit merge migration"""
_IN_TIME = rf"^@@|@@ (?:\w+ing\b|(?:version )?v?\d)|{_of(_EVENTS)}"

_KNOWN = (
    _Swaps((connectives.purpose,), "in order to > to"),
    _Swaps(
        (connectives.reason,),
        """due to the fact that, owing to the fact that, because of the fact that, in light of the fact that,
        in view of the fact that, on account of the fact that > because;
        despite the fact that, in spite of the fact that > although, though, even though""",
    ),
    _Swaps((connectives.condition,), "in the event that > if"),
    _Swaps(
        (connectives.present_time,),
        "at this point in time, at this moment in time, at the present time > now, currently",
    ),
    _Swaps((connectives.past_time,), "at that point in time > then"),
    _Swaps(
        (frames.modal,),
        """has the ability to, have the ability to, has the capability to, have the capability to,
        is able to, are able to, am able to > can""",
    ),
    _Swaps((frames.verb, frames.passive), "utilize~, utilise~ > use~"),
    # To change a tyre is not to modify it.
    _Swaps((frames.verb,), "modify~ > change~", r"@@ \ufffc|" + _of(_EDITABLE)),
    _Swaps((frames.verb,), "commence~ > start~, begin~; ascertain~ > determine~"),
    _Swaps((frames.noun_like_verb,), "purchase~ > buy~"),
    _Swaps(
        (frames.noun_like_verb,),
        "leverage~ > use~",
        rf"^(?!.*(?:@@.* (?:into|against) |{_OF_MONEY})).*(?:@@ \ufffc|@@ it\.|{_of(_PUT_TO_WORK)})",
    ),
    _Swaps((frames.noun_like_verb, frames.verb_with_person), "impact~ > affect~", _of(_AFFECTED)),
    _Swaps(
        (frames.verb,),
        "assist~ > help~",
        _of("user customer people student team developer reader patient client"),
    ),
    _Swaps(
        (frames.verb, frames.verb_with_person),
        "reach~ out to > contact~",
        r"@@ (?:us|me|support|(?:our|the) (?:\w+ )?team)\b",
    ),
    # "Get the papers signed" and "get a clerk to sign" say something else.
    _Swaps((frames.verb,), "obtain~ > get~", r"(?!@@(?: \S+){0,4} (?:\w+ed|to)\b)" + _of(_FETCHED)),
    _Swaps((frames.verb,), "terminate~ > end~, stop~", _of("session process loop thread")),
    _Swaps((frames.verb,), "execute~ > run~", _of("command script query test code")),
    _Swaps(
        (frames.verb,), "initiate~ > start~, begin~", _of("process conversation transfer download review")
    ),
    _Swaps(
        (frames.verb,),
        "enhance~ > improve~",
        _of("performance experience quality security readability accuracy efficiency"),
    ),
    _Swaps((frames.verb_with_clause,), "demonstrate~, illustrate~ > show~"),
    _Swaps((frames.verb_with_clause,), "ensure~ > make~ sure", r"@@ that\b"),
    _Swaps(
        (frames.verb_with_infinitive,),
        "attempt~, endeavor~, endeavour~ > try~; attempt~ to, endeavor~ to, endeavour~ to > try~ to",
    ),
    _Swaps(
        (frames.before_lone_verb,),
        "allow~ you to, enable~ you to > let~ you; allow~ us to, enable~ us to > let~ us",
        r"(?<!ed )(?<!\bbe )@@",
    ),
    _Swaps((frames.count,), "numerous, myriad > many"),
    _Swaps((frames.count,), "a plethora of, a myriad of, a multitude of, a large number of > many", r"\w @@"),
    _Swaps((frames.count,), "the majority of > most", r"^@@ \w+ (?:are|were|have|do|will|can)\b"),
    _Swaps((frames.amount,), "additional > more; sufficient > enough", r"@@ (?!condition|statistic|cause)"),
    _Swaps((frames.next_to_its_noun,), "additional > extra"),
    _Swaps(
        (frames.adjective,),
        """enormous, gigantic > huge; erroneous > wrong, incorrect; advantageous > helpful,
        useful; performant > fast, efficient; impactful > effective""",
    ),
    _Swaps((frames.adjective,), "subsequent > later", r"(?<!each )(?<!every )(?<!the )@@ \w+s\b"),
    _Swaps(
        (frames.adjective,), "seamless > smooth", _of("experience integration transition process workflow")
    ),
    _Swaps((frames.noun,), "learnings > lessons; repo~ > repository~", r"(?<!reverse )@@"),
    _Swaps(
        (frames.noun,), "methodology~ > method~", r"\b(?:our|this|their|same) @@"
    ),  # Else a field of study.
    _Swaps((frames.noun,), "assistance > help", r"\b(?:for|your|any|further|without|with) @@"),
    _Swaps((frames.noun,), "utilization, utilisation > use", r"\bthe @@ of\b(?!.*(?:\d|percent|high|low))"),
    _Swaps(
        (frames.noun,),
        "remainder > rest",
        r"\bthe @@ of (?:this|the) (?:day|week|year|book|chapter|document|section|post|article|file)\b",
    ),
    # One claim may also be prior to another in rank, or in logic.
    _Swaps((frames.preposition,), "prior to > before; subsequent to > after", _IN_TIME),
    _Swaps((frames.preposition,), "in spite of > despite"),
    _Swaps((frames.preposition,), "with the exception of > except for"),
    _Swaps(
        (frames.preposition,),
        "regarding, concerning, with regard to, with regards to, in regard to, in regards to > about",
        r"\b(?:information|questions?|concerns?|details|doubts?|complaints?|advice|discussions?) @@",
    ),
    _Swaps((frames.preposition,), "upon > on", r"\b(?:based|depends?|depending|rel(?:y|ies|ied|ying)) @@"),
    _Swaps((frames.rough_figure,), "approximately > about, around, roughly; in excess of > more than, over"),
    _Swaps((frames.adverb,), "frequently, oftentimes > often; primarily > mainly; rapidly > quickly"),
    _Swaps(
        (frames.opener,),
        """additionally, furthermore, moreover, in addition > also; subsequently > later; firstly > first;
        secondly > second; thirdly > third; lastly > finally; nevertheless, nonetheless > still""",
    ),
    _Swaps(
        (frames.closer,),
        "in the near future > soon; on a daily basis > daily, every day; on a regular basis > regularly",
    ),
    _Swaps((frames.aside,), "e.g. > for example, for instance; i.e. > that is"),
    _Swaps((frames.list_end,), "etc. > and so on"),
    _Swaps(
        (frames.noun, frames.verb),
        "whitelist~ > allowlist~; blacklist~ > blocklist~, denylist~",
        r"\b(?:ip|address|domain|host|url|file|port|server|firewall)(?:e?s)?\b",
    ),
    _Swaps(
        (frames.anywhere,),
        "amongst > among; amidst > amid; towards > toward; irregardless > regardless; web site~ > website~",
    ),
    _Swaps((frames.anywhere,), "whilst > while", r"(?<!while )@@ (?:\w+ing|i|you|he|she|it|we|they|the)\b"),
)

_RESPELLINGS = (
    (r"(?<=\w{3})our", "or"),
    (r"(?<=\w{3})is(?=e|ing|ation)", "iz"),
    (r"(?<=\w{2})ys(?=e|ing)", "yz"),
    (r"(?<=\w{3})tre(?=s?$)", "ter"),
    (r"(?<=\w{3})ell(?=ed$|ing$)", "el"),
    (r"^(e|non|multi|sub|anti|pre)-(?=\w{3})", r"\1"),
)


def _spelled(pairs: str) -> Iterator[tuple[str, str]]:
    for pair in pairs.split(";"):
        olds, news = ([" ".join(item.split()) for item in side.split(",")] for side in pair.split(">"))
        for form in (BASE, THIRD, PAST, GERUND):
            yield from ((_in_form(old, form), _in_form(new, form)) for old in olds for new in news)


def _in_form(template: str, form: str) -> str:
    return " ".join(inflect(word[:-1], form) if word[-1] == "~" else word for word in template.split())


@cache
def _by_pair() -> dict[tuple[str, str], _Swaps]:
    return {pair: swaps for swaps in _KNOWN for pair in _spelled(swaps.pairs)}


def can_swap(place: Place, replacement: str, *, is_vouched_for: bool) -> bool:
    """A rule that says `safe` vouches for the sense of an unlisted pair. A stoplist does not."""
    old, new = place.text, replacement.lower()
    if known := _by_pair().get((old, new)):
        return any(frame(place) for frame in known.frames) and bool(re.search(known.only, place.context))
    is_name = old.isalnum() and not (replacement.islower() or is_everyday(old) or is_everyday(new))
    if is_name or _is_respelling(old, new):
        return frames.anywhere(place) and not is_near_code(place)
    return is_vouched_for and any(frame(place) for frame in _frames_for(old, new))


def _is_respelling(old: str, new: str) -> bool:
    """The other side of the Atlantic, a prefix without its hyphen, or a slip of the keys."""
    if any(re.sub(*rule, old) == new or re.sub(*rule, new) == old for rule in _RESPELLINGS):
        return True
    is_slip = old.isalpha() and not is_everyday(old) and is_everyday(new) and abs(len(old) - len(new)) < 2
    return is_slip and old[0] == new[0] and SequenceMatcher(None, old, new).ratio() >= 0.8


def _frames_for(old: str, new: str) -> list[Frame]:
    """The places of the replacement's usual part of speech."""
    words = new.split()
    if words[-1] in PREPOSITIONS and len(words) == 1:
        return [frames.preposition] * (old.split()[-1] in PREPOSITIONS)
    by_class: dict[str, list[Frame]] = {
        "VB": [frames.noun_like_verb],
        "NN": [frames.noun],
        "JJ": [frames.adjective],
        "RB": [frames.adverb, frames.opener],
    }
    first, last = ({tag[:2] for tag in usual_tags(word)} or {"NN", "VB"} for word in (words[0], words[-1]))
    kinds = (first & {"VB"}) | (last - {"VB"})
    if not old.isalpha() or "VB" in {tag[:2] for tag in usual_tags(old)}:
        kinds |= {"VB"} if "NN" in first and is_everyday(inflect(words[0], GERUND)) else set()
    return [frame for kind in kinds for frame in by_class.get(kind, ())]
