"""Finding the passive voice: a form of "be" or "get", then a participle that names an action."""

from typing import NamedTuple

from prosecheck.language.inflect import IRREGULAR
from prosecheck.language.table import Table

_BE = frozenset("am is are was were be been being isn't aren't wasn't weren't".split())
_GET = frozenset("get gets got gotten getting".split())
_CONTRACTED = frozenset("i'm you're we're they're it's that's he's she's what's there's who's".split())
_AUXILIARIES = _BE | _GET | _CONTRACTED
_BETWEEN = frozenset(
    """not never also all both each often always still already just now then even first later once ever
    thus therefore however instead soon long well best better either neither sometimes almost again further
    being no longer yet otherwise indeed perhaps somehow since thereby hereby seldom rather much far more
    most less very so too quite pretty itself themselves in fact of course""".split()
)
_DEGREE = frozenset("very so too quite pretty extremely really totally fairly somewhat rather".split())
_OBJECT_STARTS = frozenset("a an the my your his her our their me him us them it some".split())
_NEVER_PASSIVE = frozenset("become come gone fallen risen arisen lain had gotten stood sat drunk".split())
_PARTICIPLES = (
    {participle for _, participle in IRREGULAR.values()}
    | set(
        "born sworn sown sewn proven burnt dreamt learnt spelt broadcast overtaken overthrown overseen "
        "foreseen redone undone rerun misled misunderstood overheard shrunk stung flung spilt thrust".split()
    )
) - _NEVER_PASSIVE
_NOT_PARTICIPLES = frozenset(
    """bed red need speed seed feed indeed hundred sacred naked wicked embed breed bleed weed greed deed
    creed proceed exceed succeed rugged crooked beloved ragged wretched hatred jagged kindred""".split()
)
# After "be" these name a state far more often than an action, unless "by" follows.
_STATES = frozenset(
    """tired bored excited interested pleased satisfied disappointed worried scared frightened surprised
    amazed astonished delighted thrilled impressed confused concerned embarrassed ashamed annoyed frustrated
    exhausted married divorced engaged retired complicated sophisticated advanced experienced qualified
    skilled talented crowded dated outdated detailed determined accustomed acquainted convinced depressed
    relaxed stressed terrified shocked puzzled inclined obsessed fascinated relieved finished done dressed
    seated lost broken involved related prepared dedicated committed devoted suited spirited armed
    supposed biased overwhelmed startled alarmed amused contented distressed troubled vexed tempted""".split()
)
_RELATIVES = frozenset(("that", "which", "who"))
_SUBORDINATORS = _RELATIVES | frozenset(
    """if when whenever once after before until unless because since while although though where whether how
    why what (""".split()
)
_LONGEST_SUBJECT = 20
_TAGS = Table("lexicon.tsv")


class Passive(NamedTuple):
    """Token positions of the auxiliary and the participle."""

    auxiliary: int
    participle: int
    names_actor: bool


def is_participle(word: str) -> bool:
    if word in _PARTICIPLES:
        return True
    if "-" in word:
        prefix, _, last = word.rpartition("-")
        return prefix in ("re", "pre", "co", "de", "auto", "hard", "mis", "cross") and is_participle(last)
    if not word.endswith("ed") or word in _NOT_PARTICIPLES:
        return False
    # "Unchanged" is an adjective; "unlocked" and "undertaken" are verbs.
    if word.startswith("un") and not word.startswith(("under", "uni")):
        return word[2:5] in ("loc", "loa", "pac", "cov", "vei", "wra", "lea", "fol", "plu", "ins", "mou")
    return True


def find_passives(tokens: list[str]) -> list[Passive]:
    """The passive verbs among a sentence's lower-case tokens."""
    if _AUXILIARIES.isdisjoint(tokens):
        return []
    found: list[Passive] = []
    for index, token in enumerate(tokens):
        if token in _AUXILIARIES and not (found and index < found[-1].participle):
            passive = _passive_at(tokens, index)
            if passive:
                found.append(passive)
    return found


def _passive_at(tokens: list[str], auxiliary: int) -> Passive | None:
    index = _skip_adverbs(tokens, auxiliary + 1)
    if tokens[-1] == "?" and tokens[auxiliary] in _BE:
        index = _skip_inverted_subject(tokens, auxiliary, index)
    if index >= len(tokens) or not is_participle(tokens[index]):
        return None
    verb, following = tokens[index], tokens[index + 1] if index + 1 < len(tokens) else ""
    names_actor = "by" in tokens[index + 1 : index + 5]
    if following != "by" and _names_a_state(tokens, auxiliary, index):
        return None
    # "It's changed the plan": the 's is "has".
    has_object = following in _OBJECT_STARTS and verb not in ("called", "considered", "named")
    if tokens[auxiliary].endswith("'s") and has_object:
        return None
    if tokens[auxiliary] in _GET and verb in ("started", "used", "set"):
        return None
    return Passive(auxiliary, index, names_actor)


def _skip_adverbs(tokens: list[str], index: int) -> int:
    limit = min(len(tokens), index + 4)
    while index < limit and (tokens[index] in _BETWEEN or tokens[index].endswith("ly")):
        index += 1
    if tokens[index : index + 1] == [","] and "," in tokens[index + 2 : index + 5]:  # "is, however, used"
        return tokens.index(",", index + 2) + 1
    return index + 1 if tokens[index : index + 1] == ['"'] else index


def _skip_inverted_subject(tokens: list[str], auxiliary: int, index: int) -> int:
    opens_question = auxiliary == 0 or tokens[auxiliary - 1] in ("how", "why", "when", "where", "what")
    if opens_question:
        for candidate in range(index, min(len(tokens), index + 5)):
            if is_participle(tokens[candidate]) and tokens[candidate - 1] not in ("the", "a", "an"):
                return candidate
    return index


def _names_a_state(tokens: list[str], auxiliary: int, index: int) -> bool:
    verb, before = tokens[index], tokens[auxiliary:index]
    after = tokens[index + 1 : index + 3]
    if "being" in before:
        return False
    if verb in ("done", "lost", "broken", "prepared"):
        return not ({"be", "been"} & set(before) or after[:1] in (["in"], ["into"], ["using"], ["at"]))
    if verb == "supposed":
        return False
    if verb in _STATES or not _DEGREE.isdisjoint(before):
        return True
    if verb == "used" and after[:1] == ["to"] and len(after) > 1:  # "We are used to waiting."
        return after[1].endswith("ing") or after[1] in _OBJECT_STARTS
    # "These are supported platforms": an adjective before its noun.
    plural_follows = bool(after) and _TAGS[after[0]] == "NNS"
    return plural_follows and verb not in ("called", "given", "considered", "named", "termed", "offered")


def is_in_main_clause(tokens: list[str], passive: Passive) -> bool:
    """ "You can retry if the job is cancelled" is an active sentence."""
    before = tokens[max(0, passive.auxiliary - _LONGEST_SUBJECT) : passive.auxiliary]
    if before[-1:] == ["to"] or (tokens[passive.auxiliary] == "being" and _BE.isdisjoint(before[-2:])):
        return False
    for place, token in reversed(list(enumerate(before))):
        if token in (",", ";", ":", ")"):
            return True
        if token in _SUBORDINATORS and (place > 0 or token != "that"):
            # In "The file that you name is read", the clause has ended before this verb.
            return (
                token in _RELATIVES
                and before[place + 1 : place + 2] in (["you"], ["we"])
                and len(before) > place + 3
            )
    return True
