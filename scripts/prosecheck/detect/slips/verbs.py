"""A verb in a form that the word before it rules out: "will assumes", "has went", "can be use to"."""

from collections.abc import Iterator

from prosecheck.core.findings import Hit
from prosecheck.detect.scan import Scan
from prosecheck.detect.slips import forms
from prosecheck.detect.slips.forms import ENDS, OPENS_AN_OBJECT, inflected, is_only_verb, past_adverbs
from prosecheck.detect.slips.reading import Slip, by_word, find, replaced
from prosecheck.language.inflect import GERUND, IRREGULAR, PARTICIPLE, PAST, THIRD, inflect
from prosecheck.language.word_classes import DETERMINERS, DO, MODALS, PREPOSITIONS, SUBJECTS, words

# After these a verb may end its clause, so that the next word starts afresh: "what it does depends".
LEAVES_A_GAP = words("what whatever all who whoever how anything everything thing things than best")
_INVERTS = words("what how why when where which nor neither so only")
_BARE = {"is": "be", "are": "be", "was": "be", "been": "be", "being": "be", "has": "have", "does": "do"}
_WANTS_A_VERB = words(
    """want~ need~ able unable try~ decide~ intend~ ought how forced supposed willing attempted fail~ tend~
    wish"""
)
_WANTS_A_DOER = words("allow~ encourage~ want~ ask~ tell~ force~ urge~")
_NEEDS_BE = words("able unable possible available necessary responsible aware useful helpful compatible")
_PERFECT = words("have has had having haven't hasn't hadn't we've i've you've they've")
_BE = words("be been being is are was were am isn't aren't wasn't weren't we're i'm they're")


def verb_form(scan: Scan) -> Iterator[Hit]:
    return find(scan, _CHECKS)


def ends_a_clause(tokens: list[str], at: int) -> bool:
    return not LEAVES_A_GAP.isdisjoint(tokens[at - 5 : at]) or tokens[at - 6 : at].count("as") > 1


def is_modal(tokens: list[str], at: int) -> bool:
    """With a subject before it, so that it is no noun ("free will") and opens no question."""
    before = tokens[at - 1]
    if tokens[at] in ("will", "can", "might", "must") and (forms.is_adjective(before) or "'s" in before):
        return False
    is_noun = before in PREPOSITIONS or (before in DETERMINERS and before not in ("this", "these"))
    has_subject = (before[-1:].isalnum() or before == "\ufffc") and before not in _INVERTS
    return has_subject and not (is_noun or ends_a_clause(tokens, at) or "?" in tokens[at : at + 40])


def _after_modal(tokens: list[str], at: int) -> Slip | None:
    place = past_adverbs(tokens, at)
    word = tokens[place]
    base, form = inflected(word)
    if not (base or word in _BARE or word in _NEEDS_BE) or not is_modal(tokens, at):
        return None
    if form != THIRD and tokens[at - 1] in SUBJECTS and tokens[at - 2] in ("if", "when", "where", "that"):
        return None  # "Help if you can using the form."
    if word in _NEEDS_BE:
        return replaced(tokens, at, place, place, f"be {word}")
    if word in _BARE:
        return replaced(tokens, at, place, place, _BARE[word])
    return replaced(tokens, at, place, place, base, *[f"be {word}"] * (form != THIRD))


def _after_do(tokens: list[str], at: int) -> Slip | None:
    place = past_adverbs(tokens, at)
    word = tokens[place]
    base = "have" if word == "has" else inflected(word)[0]
    if not base or not is_modal(tokens, at):
        return None
    is_negated = tokens[at].endswith("n't") or tokens[at + 1] == "not"
    is_wrong = is_negated or (forms.is_only_third(word) and tokens[at] != "do")
    return replaced(tokens, at, place, place, base) if is_wrong else None


def _after_to(tokens: list[str], at: int) -> Slip | None:
    before, _, word, after = tokens[at - 1 : at + 3]
    base, form = inflected(word)
    if not base:
        return None
    is_due = before in _WANTS_A_VERB or (before == "order" and tokens[at - 2] == "in")
    if form == GERUND:
        is_wrong = is_due or (tokens[at - 2] in _WANTS_A_DOER and not forms.is_grammar(before))
        is_wrong &= before not in ("access", "changes")
    else:
        # A plural takes no object, and a participle that describes a noun has no article after it.
        has_object = after in OPENS_AN_OBJECT and (form != THIRD or forms.is_only_third(word))
        is_stranded = inflected(before)[0] in ("refer", "point", "belong", "apply", "link", "correspond")
        is_wrong = is_due or (has_object and not is_stranded and word not in ("given", "provided"))
    if before == "how" and form == THIRD and after not in OPENS_AN_OBJECT:
        return None  # "How to guides".
    if not is_wrong or (ends_a_clause(tokens, at) and before != "how"):
        return None
    return replaced(tokens, at, at + 1, at + 1, base, *[f"be {word}"] * (form in (PAST, PARTICIPLE)))


def _is_simple_past(word: str) -> bool:
    base, form = inflected(word)
    return form == PAST and base in IRREGULAR and word not in ("got", "broke", "woke", "spoke")


def _after_have(tokens: list[str], at: int) -> Slip | None:
    place = past_adverbs(tokens, at)
    word, after = tokens[place], tokens[place + 1]
    is_bare = word == "be" or (is_only_verb(word) and word not in ("become", "write", "compile", "make"))
    is_bare = is_bare or (after in ("a", "an", "the") and forms.is_mostly_verb(word))
    if not (is_bare or _is_simple_past(word)) or ends_a_clause(tokens, at):
        return None
    if tokens[at - 1] in SUBJECTS and (tokens[at - 2] == "that" or _is_noun(tokens[at - 2])):
        return None  # "The tools we have allow it."
    mended = "been" if word == "be" else inflect(word if is_bare else inflected(word)[0], PARTICIPLE)
    return replaced(tokens, at, place, place, mended)


def _is_noun(word: str) -> bool:
    return bool(forms.singular_of(word) or forms.plural_of(word) or forms.is_only_noun(word))


def _after_be(tokens: list[str], at: int) -> Slip | None:
    place = past_adverbs(tokens, at)
    word, after = tokens[place], tokens[place + 1]
    if _is_simple_past(word):
        mended = [inflect(inflected(word)[0], PARTICIPLE)]
    elif forms.is_only_third(word) and tokens[at] in ("is", "be"):
        is_whole = (
            tokens[at - 1] in ("it", "this", "that", "which") and tokens[at - 2] in forms.CLAUSE_OPENERS
        )
        return replaced(tokens, at, place, at, "") if is_whole else None
    elif is_only_verb(word) and word not in ("write", "compile", "make", "become"):
        mended = [inflect(word, PARTICIPLE), inflect(word, GERUND)]
    elif after in ("by", "to", "as", "with", "in", "on", "from") and forms.is_mostly_verb(word):
        is_passive = tokens[at] in ("be", "been", "being") or after == "by"
        if not is_passive or "there" in tokens[at - 3 : at]:
            return None
        mended = [inflect(word, PARTICIPLE)]
    else:
        return None
    # "All you do is ask", "the first step is make a copy".
    is_cleft = tokens[at] in ("is", "was", "be") and not (DO | {"done", "doing"}).isdisjoint(
        tokens[at - 8 : at]
    )
    is_named = tokens[at] in ("is", "are", "was") and (after in OPENS_AN_OBJECT or after in ENDS - {"."})
    if is_cleft or is_named or ends_a_clause(tokens, at):
        return None
    return replaced(tokens, at, place, place, *mended)


def _after_preposition(tokens: list[str], at: int) -> Slip | None:
    word = tokens[at + 1]
    if not is_only_verb(word) or tokens[at + 2] not in OPENS_AN_OBJECT:
        return None
    has_gap = "the" in tokens[at - 5 : at - 2] or ends_a_clause(tokens, at)  # "The ones we ask for give it."
    return None if has_gap else replaced(tokens, at, at + 1, at + 1, inflect(word, GERUND))


_CHECKS = by_word(
    (MODALS | words("we'll you'll i'll they'll it'll"), _after_modal),
    (DO, _after_do),
    (words("to"), _after_to),
    (_PERFECT, _after_have),
    (_BE, _after_be),
    (words("by of for without"), _after_preposition),
)
