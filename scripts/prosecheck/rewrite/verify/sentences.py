"""Sentences and clauses that report something, and have no counterpart in the other version."""

import re
from collections.abc import Iterator
from itertools import pairwise

from prosecheck.document.model import HEADING, ITEM, STRONG, Block, Sentence
from prosecheck.language.words import is_word
from prosecheck.rewrite.verify.alignment import Alignment
from prosecheck.rewrite.verify.filler import Filler
from prosecheck.rewrite.verify.substance import Stretch, is_warning, substance
from prosecheck.rewrite.verify.version import Gap, stems_of

# The substance from which a cut is listed, by where it stood. Editors trim clauses most freely.
_LOW_BAR, _BAR, _EDITED_BAR, _HIGH_BAR = -0.8, 0.0, 1.2, 2.1
_SLOGAN = -0.8
_JOINTS = frozenset("; : — ( because unless".split())
_JOINTS_AFTER_COMMA = frozenset("and but so which since though although while".split())
_TESTIMONY = re.compile(
    r"\b(?:i|my|me|we|our|she|he|her|his|told|once|last (?:week|month|year|night)|ago|yesterday|colleagues?"
    r"|stud(?:y|ies)|survey\w*|research\w*|experts?"
    r"|teammates?|customers?|users? (?:have|reported)|most (?:teams|people))\b"
)


def lost_sentences(ours: Alignment, filler: Filler) -> Iterator[Gap]:
    version, found = ours.version, []
    weighed: list[tuple[int, Stretch, float]] = []
    slogans: set[tuple[Block, int]] = set()
    for number in version.changed:
        for stretch, spare in _unmatched(ours, number):
            if len(spare) < 2 or _room(ours, number) >= max(2, 0.3 * len(spare)):
                continue
            weight = substance(stretch, spare - filler.padding(number))
            if is_warning(stretch):
                found.append(stretch)
            elif filler.asked_to_cut(number) or _is_lead_in(stretch.sentence) or weight < _SLOGAN:
                slogans.add((stretch.sentence.block, number))
            else:
                weighed.append((number, stretch, weight))
    for number, stretch, weight in weighed:
        # A flourish often runs over several sentences, and they go together.
        is_beside_one = any((stretch.sentence.block, number + step) in slogans for step in (-1, 1))
        if weight >= (_bar(ours, number) if _is_whole(stretch) and not is_beside_one else _HIGH_BAR):
            found.append(stretch)
    return _gaps(ours, found)


def _bar(ours: Alignment, number: int) -> float:
    """Slogans open or close paragraphs and go with other edits, so a lone cut from inside is suspect."""
    version, sentence = ours.version, ours.version.sentences[number]
    near = range(max(number - 2, 0), min(number + 3, len(version.sentences)))
    fellows = [n for n in near if n != number and version.sentences[n].block is sentence.block]
    stems = version.stems[number]
    echoed = stems & frozenset().union(*(version.stems[n] - ours.spare[n] for n in fellows))
    if len(echoed) >= 0.7 * len(stems):
        return _HIGH_BAR
    beside = near if sentence.block.kind == ITEM else fellows
    if ours.links[number] or any(ours.spare[n] for n in beside if abs(n - number) == 1):
        return _EDITED_BAR
    is_inside = number - 1 in fellows and number + 1 in fellows
    return _LOW_BAR if is_inside or sentence.block.kind == ITEM else _BAR


def invented_sentences(ours: Alignment) -> Iterator[Gap]:
    stretches = (
        stretch
        for number in ours.version.changed
        for stretch, spare in _unmatched(ours, number)
        if not _is_lead_in(stretch.sentence) and _is_invented(ours, number, stretch, spare)
    )
    return _gaps(ours, list(stretches))


def _is_invented(ours: Alignment, number: int, stretch: Stretch, spare: frozenset[str]) -> bool:
    if len(spare) < (3 if _is_whole(stretch) else 4):
        return False
    other = ours.version.other
    new, weight = len(spare - other.vocabulary), substance(stretch, spare)
    # A witness or a source of whom the original says nothing here.
    there = " ".join(other.sentences[n].lower for n in {*ours.places[number], *ours.links[number]})
    testifies = bool(_TESTIMONY.search(stretch.lower)) and not _TESTIMONY.search(there)
    room = _room(ours, number)
    if room < 0.5 * len(spare):  # Next to nothing was cut here, so these words stand in for none.
        return new >= 3 or weight >= 0.5 or testifies or (room == 0 and len(spare) >= 4)
    if (testifies and new >= 2 and weight >= -1) or (new >= 4 and weight >= 3):
        return True
    # A paragraph of one sentence that stands where another did may share no word with it.
    is_restated = _is_alone(ours, number) and any(_is_alone(ours.other, n) for n in ours.places[number])
    return new >= 5 and not is_restated and (weight >= 2 or not ours.links[number])


def _is_alone(ours: Alignment, number: int) -> bool:
    return not ours.links[number] and len(ours.version.sentences[number].block.sentences) == 1


def _is_whole(stretch: Stretch) -> bool:
    return stretch.end - stretch.first == len(stretch.sentence.tokens)


def _is_lead_in(sentence: Sentence) -> bool:
    return sentence.ending == ":" and len(sentence.words) <= 15


def _label_of(sentence: Sentence) -> frozenset[str]:
    """The stems of a short bold opening, which names what the rest goes on to say."""
    block = sentence.block
    for mark in block.marks[:1]:
        if mark.kind == STRONG and mark.start < 4 and sentence.start < mark.end < len(block.text) - 1:
            words = re.findall(r"[\w'-]+", block.lower[: mark.end])
            return stems_of(words if len(words) <= 8 else ())
    return frozenset()


def _has_counterpart(stems: int, spare: int) -> bool:
    """Over a third of a sentence's words will do, and in a long one a quarter."""
    kept = stems - spare
    return kept * 3 > stems or (kept >= 3 and kept * 4 >= stems)


def _unmatched(ours: Alignment, number: int) -> Iterator[tuple[Stretch, frozenset[str]]]:
    """The sentence, or else each run of its clauses, whose words went nowhere; with those words."""
    sentence = ours.version.sentences[number]
    label, tokens = _label_of(sentence), sentence.tokens
    spare = frozenset(ours.spare[number]) - label
    if sentence.block.kind == HEADING or not spare:
        return
    # So few words may all change in an honest rewording.
    is_brief = any(len(spare) <= 2 + (ours.other.links[n] == [number]) for n in ours.links[number])
    if not is_brief and not _has_counterpart(len(ours.version.stems[number] - label), len(spare)):
        yield Stretch(sentence, 0, len(tokens)), spare
        return
    joints = (
        place
        for place, (before, token) in enumerate(pairwise(tokens), 1)
        if token in _JOINTS or (before == "," and token in _JOINTS_AFTER_COMMA)
    )
    for first, end in pairwise([0, *joints, len(tokens)]):
        words = [place for place in range(first, end) if is_word(tokens[place])]
        stems = stems_of(tokens[place] for place in words) - label
        if len(stems & spare) > 0.7 * len(stems):
            yield Stretch(sentence, words[0], words[-1] + 1), stems & spare


def _room(ours: Alignment, number: int) -> float:
    """How many words the other version has in this place that could be this sentence, said differently."""
    theirs, room = ours.other, 0.0
    for found in {*ours.places[number], *ours.links[number]}:
        if theirs.version.sentences[found].block.kind != HEADING:
            # A neighbour's own rewording has the first claim on them.
            claimed = sum(len(ours.spare[n]) for n in theirs.links[found] if n != number)
            claimed += bool(theirs.links[found]) and number not in theirs.links[found]
            room += max(0, len(theirs.spare[found]) - claimed)
    return room


def _gaps(ours: Alignment, stretches: list[Stretch]) -> Iterator[Gap]:
    """A paragraph of which nothing is left is listed as one."""
    version = ours.version
    matched = {
        sentence.block
        for number, sentence in enumerate(version.sentences)
        if version.is_unchanged(number)
        or (ours.links[number] and _has_counterpart(len(version.stems[number]), len(ours.spare[number])))
    }
    for stretch in stretches:
        block = stretch.sentence.block
        if not _is_whole(stretch):
            yield Gap("clause", stretch.locate())
        elif block.is_running and block not in matched:
            yield Gap("paragraph", block.span)
        else:
            yield Gap("sentence", stretch.sentence.locate())
