"""Claims that grew more or less certain, or turned into their opposite.

A word is reported only where the same claim stands in the other version with nothing of its kind.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from prosecheck.document.model import Sentence
from prosecheck.language.words import TOKEN, is_word
from prosecheck.rewrite.verify.units import CARDINALS
from prosecheck.rewrite.verify.version import Gap, Version, likeness, root, stems_of

_FIGURE = rf"(?=[$€£]?\d|(?:{'|'.join(word for word in CARDINALS if word != 'one')}|half)\b)"
_HEDGE = re.compile(
    # The modals, less the month, the noun, advice and "was able to".
    r"\b(?:(?<!\d )(?<!\bin )(?<!\bas you )may(?! \d| as well)|(?<!\bthe )might(?! as well| want| like)"
    r"|(?<!\byou )could(?! (?:not|\w+ly|see|hear|feel|smell|taste|tell|almost|still|only|never)\b)"
    r"|probably|possibly|perhaps|maybe|(?:un)?likely|apparently|presumably|reportedly|allegedly|supposedly"
    r"|(?:seem|appear)(?:s|ed)?(?= (?:to|that)\b)|suggest(?= that\b)|suggests"
    r"|(?:i|we) (?:think|suspect|believe|guess)(?! (?:of|about|in)\b)"
    r"|(?:is|are) (?:thought|believed|expected) to"
    r"|usually|typically|sometimes|occasionally|tends? to|in (?:some|most|many) cases)\b"
)
_ROUNDING = re.compile(
    r"\b(?:about|around|roughly|approximately|nearly|almost|an estimated|up to|at least|at most)"
    rf"(?= {_FIGURE})"
)
_ANY_DOUBT = re.compile(
    r"\b(?:may|might|could|can|would|should|probabl\w+|possib\w+|perhaps|maybe|(?:un)?likel\w+"
    r"|apparent\w*|presum\w+|report\w*|alleg\w+|suppos\w+|seem\w*|appear\w*|suggest\w*|thinks?|thought"
    r"|suspect\w*|belie\w+|guess\w*|expect\w*|usual\w*|typical\w*|sometimes|occasional\w*|tend\w*|often"
    r"|generally|normally|most\w*|some|many|potential\w*|arguabl\w+|chances?|risks?|odds|look(?:s|ed"
    r"|ing)?|sounds?|hint\w*|indicat\w+|hope\w*|estimat\w+|sure|doubt\w*|unclear|bet|reckon|opinion|view"
    r"|able|if|said|says?|according|point\w* to|lets?|allow\w*|at times|now and then|commonly|frequently"
    r"|as a rule|consider|try|feel\w*|felt|optional\w*)\b|\?"
)
_ANY_ROUNDING = re.compile(
    r"\b(?:about|around|roughly|approx\w*|near\w*|almost|estimat\w+|up to|least|most|some|or so|or more"
    r"|or less|or fewer|close to|under|over|than|as \w+ as|within|minimum|maximum|max|circa|shy of)\b"
    r"|[~≈+<>≤≥]"
)
_NEGATION = re.compile(
    # A "not" that opens a phrase sets up a contrast, and denies no claim.
    r"\b(?:(?<!^)(?<![,—] )(?<!—)not|never|cannot|no|\w+n't)\b"
    r"(?! (?:only|just|merely|simply|least|matter|doubt|wonder|help but|whether|so much)\b|[,.-])"
)
_ANY_DENIAL = re.compile(
    r"\b(?:not|never|cannot|no|non\w*|nor|neither|nothing|nobody|nowhere|without|zero|\w+n't|\w+less|free"
    r"|hardly|barely|rarely|seldom|few|little|fail\w*|lack\w*|avoid\w*|instead|rather|yet to|refus\w+"
    r"|stop\w*|prevent\w*)\b"
)
_OPPOSITE_PAIRS = """increase/decrease increase/reduce rise/fall rose/fell raise/lower higher/lower more/less
more/fewer faster/slower larger/smaller better/worse before/after above/below enable/disable include/exclude
allow/forbid accept/reject true/false always/never required/optional minimum/maximum safe/unsafe won/lost
possible/impossible likely/unlikely valid/invalid legal/illegal with/without"""
_CLAUSE = re.compile(r";|,? (?:but|although|whereas) |, (?:and|while|so|yet|though|because) ")
_COPULA = re.compile(r"\b(?:is|are|was|were)\b|'s|'re")
_MOST_CLAUSES = 12


def _opposites() -> dict[str, set[str]]:
    table: dict[str, set[str]] = {}
    for pair in _OPPOSITE_PAIRS.split():
        one, other = map(root, pair.split("/"))
        table.setdefault(one, set()).add(other)
        table.setdefault(other, set()).add(one)
    return table


_OPPOSITES = _opposites()

Suspect = tuple[str, re.Match[str]]


class Clause(NamedTuple):
    sentence: Sentence
    start: int
    text: str
    words: list[str]
    stems: frozenset[str]

    def gap(self, kind: str, match: re.Match[str]) -> Gap:
        offset = self.sentence.start + self.start
        return Gap(kind, self.sentence.block.locate(offset + match.start(), offset + match.end()))


def _words(text: str) -> list[str]:
    return [token for token in TOKEN.findall(text) if is_word(token)]


def _clauses(sentence: Sentence) -> list[Clause]:
    breaks = [match.span() for match in _CLAUSE.finditer(sentence.lower)][:_MOST_CLAUSES]
    starts, ends = [0, *(end for _, end in breaks)], [*(start for start, _ in breaks), len(sentence.lower)]
    texts = [(start, sentence.lower[start:end]) for start, end in zip(starts, ends, strict=True)]
    return [
        Clause(sentence, start, text, _words(text), stems_of(_words(_HEDGE.sub("", text))))
        for start, text in texts
    ]


def missing_claims(version: Version) -> Iterator[Gap]:
    other = version.other
    for number in version.changed:
        sentence = version.sentences[number]
        theirs = [clause for n in version.counterparts(number) for clause in _clauses(other.sentences[n])]
        if not theirs or sentence.ending == "?":
            continue
        ours = _clauses(sentence)
        for clause in ours:
            same = max(theirs, key=lambda rival: likeness(clause.stems, rival.stems))
            if same.sentence.ending != "?":
                suspects = [
                    *_hedges(clause, same, ours, theirs, version.is_rewrite),
                    *_reversals(clause, same),
                ]
                yield from (
                    clause.gap(*one) for one in suspects if not _stands_nearby(version, number, one[1])
                )


def _stands_nearby(version: Version, number: int, match: re.Match[str]) -> bool:
    """Whether the word and the next still stand together, in a piece that the search passed over."""
    phrase = " ".join([match[0], *_words(match.string[match.end() :])[:1]])
    nearby = " ".join(version.other.sentences[n].lower for n in version.around_counterparts(number))
    return nearby.count(phrase) >= version.sentences[number].lower.count(phrase)


def _hedges(
    clause: Clause, same: Clause, ours: list[Clause], theirs: list[Clause], is_new: bool
) -> Iterator[Suspect]:
    shared = len(clause.stems & same.stems)
    if not shared or (shared < 2 and len(clause.stems | same.stems) > 3):
        return
    for match in list(_ROUNDING.finditer(clause.text))[:_MOST_CLAUSES]:
        figure = re.match(r" ([$€£]?[\w.,]*\w)", clause.text[match.end() :])
        place = same.text.find(figure[1]) if figure else -1
        if place >= 0 and not _ANY_ROUNDING.search(same.text, max(0, place - 25), place + 30):
            yield "hedge", match
    hedge = _HEDGE.search(clause.text)
    # A claim put in new words may take a modal and be no less sure, so that needs a close match.
    least = 0.65 if is_new else 0.0
    is_same = shared >= 0.4 * len(clause.stems) and likeness(clause.stems, same.stems) >= least
    if hedge and is_same and _is_bare(clause, hedge, same, ours, theirs):
        yield "hedge", hedge


def _is_bare(
    clause: Clause, hedge: re.Match[str], same: Clause, ours: list[Clause], theirs: list[Clause]
) -> bool:
    """Whether the claim stands with no doubt left on it, so that a stack cut to one passes."""
    hedged = stems_of(_words(clause.text[hedge.end() :]))
    if _HEDGE.search(same.text) or (hedged and hedged.isdisjoint(same.stems)):
        return False
    # A doubtful word that was there all along has not taken the hedge's place.
    old = {word for one in ours for word in _ANY_DOUBT.findall(_HEDGE.sub("", one.text))}
    if likeness(clause.stems, same.stems) >= 0.8:
        return old.issuperset(_ANY_DOUBT.findall(same.text)) and not {"can", "often"} & set(same.words)
    return not any(_ANY_DOUBT.search(rival.text) for rival in theirs if rival.stems & clause.stems)


def _is_still_denied(clause: Clause, denial: str, same: Clause, place: re.Match[str]) -> bool:
    """One denial may cover a list that had a "no" for each item, and "is not" may become "differs from"."""
    offset = same.start + place.start()
    reach = offset if denial == "no" and clause.text.count("no ") > 1 else min(40, place.start())
    lead = stems_of([word for word in _words(same.text[: place.start()]) if stems_of([word])][-1:])
    is_reworded = bool(lead - stems_of(clause.sentence.tokens))
    return is_reworded or bool(
        _ANY_DENIAL.search(same.sentence.lower, offset - reach, offset + len(place[0]))
    )


def _reversals(clause: Clause, same: Clause) -> Iterator[Suspect]:
    if likeness(clause.stems, same.stems) < 0.65:
        return
    denials = len(_ANY_DENIAL.findall(clause.text)) - len(_ANY_DENIAL.findall(same.text))
    roots, their_roots = [root(word) for word in clause.words], [root(word) for word in same.words]
    new = set(their_roots) - set(roots)
    # "Not ... until" may become "only ... after", and "not safe" may become "unsafe" or "dangerous".
    if denials > 0 and new.isdisjoint(map(root, ("only", "unless", "until", "since", "than"))):
        for match in list(_NEGATION.finditer(clause.text))[:_MOST_CLAUSES]:
            denied = [
                word for word in _words(_HEDGE.sub("", clause.text[match.end() :])) if stems_of([word])
            ][:2]
            place = re.search(rf"\b{re.escape(root(denied[0]))}", same.text) if denied else None
            # "Is not a ..." is reversed only by "is a ...", and may else be a slogan said plainly.
            is_category = re.match(r" (?:an?|the|about) ", clause.text[match.end() :])
            is_category = is_category and re.search(
                r"\b(?:is|are|was)(?: not|n't)$", clause.text[: match.end()]
            )
            if (
                place
                and not (
                    is_category and not _COPULA.search(same.text, max(0, place.start() - 30), place.start())
                )
                and stems_of(denied) <= same.stems
                and not _is_still_denied(clause, match[0], same, place)
            ):
                yield "negation", match
                return
    if denials == 0 or "never" in clause.words + same.words:
        theirs = set(zip(["", *their_roots], their_roots, [*their_roots[1:], ""], strict=False))
        matches = [match for match in TOKEN.finditer(clause.text) if is_word(match[0])]
        for match, before, word, after in zip(matches, ["", *roots], roots, [*roots[1:], ""], strict=False):
            if any((before, opposite, after) in theirs for opposite in _OPPOSITES.get(word, set()) & new):
                yield "negation", match
