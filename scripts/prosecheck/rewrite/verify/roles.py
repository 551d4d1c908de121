"""Figures, names and other things that changed places with each other.

A thing's role is the words around it. Two things have changed roles when each now stands among the
other's words, and fits there better than in its own place.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from prosecheck.document.model import CELL, Block, Span
from prosecheck.language.words import FUNCTION_WORDS, OPAQUE, is_word
from prosecheck.rewrite.verify.figures import figures_in
from prosecheck.rewrite.verify.names import joined, names_in
from prosecheck.rewrite.verify.numbers import amount_of
from prosecheck.rewrite.verify.version import Version, root

FIGURE, NAME, WORD = "figure", "name", "word"
# For a pair, the least mean fit in the other's place, and by how much it must beat that in their own.
# Everyday words move about in any rewrite, so they need more.
_BARS = {FIGURE: (0.5, 0.3), NAME: (0.7, 0.4), WORD: (1.0, 0.7)}
_LEAST_FIT, _LEAST_GAIN = 0.3, -0.3
_REACH = 10
_EXACT = 3  # So many tokens on each side count in their very order too.
_MOST_MENTIONS = 40
_SKIPPED = frozenset("""the a an about around roughly nearly some only just also then " ' # ~ + *""".split())
_LINKS = frozenset("from to of by than for with before after into in on at over under per".split())
_BREAKS = frozenset(", ; — ( ) and but while whereas vs versus or".split())
_PRONOUNS = {"i": "i", "me": "i", "we": "we", "us": "we"}
_RELEASE = re.compile(r"[ -]\d+(?:\.\d+)*(?:-\w+)?(?![%\w]|[,.]\d)")
_LIST_GAP = re.compile(r"(?:[ ,/&+\"]|\b(?:and|or|nor|vs|versus|the|an?|met|married|as well as)\b\.?)*")

Cue = tuple[str, str]


class Mention(NamedTuple):
    """`first` and `end` count the tokens of sentence `number`."""

    kind: str
    value: object
    number: int
    first: int
    end: int


class _Mentions:
    def __init__(self, version: Version) -> None:
        self.version = version
        self.within = cache(self._within)
        self.cues = cache(self._cues)
        self.roots = cache(version.roots)

    def _within(self, number: int) -> list[Mention]:
        sentence, found = self.version.sentences[number], []
        starts = [start - sentence.start for start, _ in sentence.spans]
        ends = [end - sentence.start for _, end in sentence.spans]
        free = set(range(len(starts)))

        def add(kind: str, value: object, start: int, end: int) -> None:
            tokens = range(bisect_left(ends, start + 1), bisect_left(starts, end))
            if tokens and free.issuperset(tokens):
                free.difference_update(tokens)
                found.append(Mention(kind, value, number, tokens.start, tokens.stop))

        for run in joined(sentence, names_in(sentence)):
            # A release belongs to its name, as in "Red Hat 9" and "UTF-8", but not in "gave Ann 9".
            release = _RELEASE.match(sentence.text, run[-1].end)
            end = release.end() if release and (len(run) > 1 or release[0][0] == "-") else run[-1].end
            add(NAME, sentence.lower[run[0].start : end], run[0].start, end)
        for figure in figures_in(sentence.text):
            is_label = figure.loose and sentence.text[figure.end : figure.end + 1] in ".:)"
            if not is_label and not (figure.loose and sentence.lower[figure.start : figure.end] == "one"):
                add(FIGURE, amount_of(figure), figure.start, figure.end)
        for place in sorted(free):
            token, tag = sentence.tokens[place], sentence.tags[place]
            if token == OPAQUE:
                add(NAME, self.roots(number)[place], starts[place], ends[place])
            elif token in _PRONOUNS or (tag.startswith(("NN", "JJ")) and token not in FUNCTION_WORDS):
                add(WORD, _PRONOUNS.get(token) or root(token), starts[place], ends[place])
        for mention in [mention for mention in found if mention.kind == FIGURE]:
            # In "9 points and 4 votes", a figure may also move and leave its unit behind.
            for bare in figures_in(sentence.tokens[mention.first])[:1]:
                if amount_of(bare) != mention.value:
                    found.append(mention._replace(value=amount_of(bare), end=mention.first + 1))
        words = [mention for mention in found if mention.kind == WORD]
        found += [
            Mention(WORD, (one.value, following.value), number, one.first, following.end)
            for one, following in pairwise(words)
            if one.end == following.first
        ]
        return sorted(found, key=lambda mention: mention.kind == WORD)[:_MOST_MENTIONS]

    def stems(self, mention: Mention) -> set[str]:
        return set(self.roots(mention.number)[mention.first : mention.end])

    def _cues(self, mention: Mention) -> dict[Cue, float]:
        """The words on each side, which count for less with distance and past a comma."""
        sentence, cues = self.version.sentences[mention.number], dict[Cue, float]()
        roots = self.roots(mention.number)
        # "Bob was blamed by Ann" puts each on the side of the verb where "Ann blamed Bob" does.
        turned = {passive.participle for passive in sentence.passives}
        left = range(mention.first - 1, max(mention.first - 1 - _REACH, -1), -1)
        right = range(mention.end, min(mention.end + _REACH, len(sentence.tokens)))
        for side, opposite, places in (("<", ">", left), (">", "<", right)):
            weight, is_next = 1.0, True
            for place in places:
                token = sentence.tokens[place]
                if token in _SKIPPED:
                    continue
                if token in _BREAKS:
                    weight *= 0.8 if token == "(" and side == "<" else 0.5
                elif is_word(token) and token not in FUNCTION_WORDS:
                    cues.setdefault((opposite if place in turned else side, roots[place]), weight * 0.6)
                    cues.setdefault(("", roots[place]), weight * 0.6)
                    weight *= 0.7
                elif is_next and token in _LINKS and not (token == "by" and turned):
                    cues[side, token] = 0.8 if side == "<" else 0.5
                is_next = False
            if not turned.isdisjoint(range(mention.first - _EXACT, mention.end + _EXACT)):
                continue
            for step, token in enumerate([*(roots[place] for place in places), ""][:_EXACT], 1):
                cues[side * (step + 1), token] = 0.2
        return cues

    def link(self, mention: Mention) -> str:
        """The preposition before it, if any."""
        return next((word for side, word in self.cues(mention) if side == "<" and word in _LINKS), "")

    def span(self, mention: Mention) -> Span:
        sentence = self.version.sentences[mention.number]
        return sentence.block.locate(sentence.spans[mention.first][0], sentence.spans[mention.end - 1][1])

    def are_listed(self, one: Mention, another: Mention) -> bool:
        """Whether they are members of one list, whose order says nothing."""
        if one.number != another.number:
            return False
        sentence = self.version.sentences[one.number]
        low, high = sorted((one, another), key=lambda mention: mention.first)
        peers = [m for m in self.within(one.number) if m.kind == one.kind or one.kind == WORD]
        peers = [mention for mention in peers if mention.first >= low.end]
        held = {place for mention in peers for place in range(mention.first, mention.end)}
        between = [sentence.tokens[n] for n in range(low.end, high.first) if n not in held]
        return bool(_LIST_GAP.fullmatch(" ".join(between)))


class Move(NamedTuple):
    """`taker` stands in the rewrite where `giver` stood in the original."""

    giver: Mention
    taker: Mention
    fit: float
    gain: float


def changed_roles(old: Version, new: Version) -> tuple[set[Span], set[Span]]:
    """The places in the original, and those in the rewrite."""
    ours, theirs = _Mentions(old), _Mentions(new)
    moves: dict[tuple[object, object], list[Move]] = {}
    for number in old.changed:
        for move in _moves(ours, theirs, number):
            moves.setdefault((move.giver.value, move.taker.value), []).append(move)
    left, taken = set(), set()
    for (one, another), found in moves.items():
        for move in found:
            if any(_is_exchange(ours, move, back) for back in moves.get((another, one), [])[:_MOST_MENTIONS]):
                left.add(ours.span(move.giver))
                taken.add(theirs.span(move.taker))
    for cell, rival in _exchanged_cells(old, new):
        left.add(cell.span)
        taken.add(rival.span)
    return _outermost(left), _outermost(taken)


def _outermost(spans: set[Span]) -> set[Span]:
    found, reached = set(), -1
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if span.end > reached:
            found.add(span)
            reached = span.end
    return found


def _is_exchange(ours: _Mentions, move: Move, back: Move) -> bool:
    kinds = {move.giver.kind, back.giver.kind}
    if WORD in kinds and abs(move.giver.number - back.giver.number) > 2:
        return False
    fit, gain = max(_BARS[kind] for kind in kinds)
    is_clear = move.fit + back.fit >= 2 * fit and move.gain + back.gain >= 2 * gain
    # Only a figure is so surely itself that one plain move may carry a doubtful one.
    is_mutual = kinds == {FIGURE} or min(move.gain, back.gain) >= gain / 2
    return is_clear and is_mutual and not ours.are_listed(move.giver, back.giver)


def _moves(ours: _Mentions, theirs: _Mentions, number: int) -> Iterator[Move]:
    old, new = ours.version, theirs.version

    def fit(mention: Mention, rival: Mention, ignored: set[str]) -> float:
        cues, others = ours.cues(mention), theirs.cues(rival)
        return sum(min(w, others[cue]) for cue, w in cues.items() if cue in others and cue[1] not in ignored)

    rivals = [rival for n in old.around_counterparts(number) for rival in theirs.within(n)]
    for mention in ours.within(number):
        same = [rival for rival in rivals if rival.value == mention.value]
        if mention.kind == WORD and any(ours.cues(mention) == theirs.cues(kept) for kept in same):
            continue
        for rival in rivals:
            if rival.value == mention.value or (rival.kind == FIGURE) != (mention.kind == FIGURE):
                continue
            if ours.cues(mention).keys().isdisjoint(theirs.cues(rival)):
                continue
            # "From 9 to 5" may become "to 5 from 9".
            link = ours.link(mention)
            if link and theirs.link(rival) not in ("", link) and link in map(theirs.link, same):
                continue
            ignored = ours.stems(mention) | theirs.stems(rival)
            found = fit(mention, rival, ignored)
            gain = found - max((fit(mention, kept, ignored) for kept in same), default=0)
            if found >= _LEAST_FIT and gain > _LEAST_GAIN:
                origins = (m for n in new.around_counterparts(rival.number) for m in ours.within(n))
                own = max((fit(m, rival, ignored) for m in origins if m.value == rival.value), default=0)
                if found - own > _LEAST_GAIN:
                    yield Move(mention, rival, found, min(gain, found - own))


def _cells(version: Version) -> dict[tuple[str, str], Block]:
    """Cells by the heads of their row and column, where those tell one from all others."""
    cells = {
        (block.setting.group, block.setting.row, block.setting.column): block
        for block in version.document.blocks
        if block.kind == CELL
    }
    found: dict[tuple[str, str], list[Block]] = {}
    for (table, row, column), block in cells.items():
        if row and column and (head := cells.get((table, row, 0))):
            top = cells.get((table, 0, column))
            label = version.document.source[slice(*head.span)].lower()
            found.setdefault((label, top.lower if top else str(column)), []).append(block)
    return {key: blocks[0] for key, blocks in found.items() if len(blocks) == 1}


def _exchanged_cells(old: Version, new: Version) -> Iterator[tuple[Block, Block]]:
    ours, theirs = _cells(old), _cells(new)
    changed = [(cell, theirs[key]) for key, cell in ours.items() if key in theirs]
    changed = [(cell, rival) for cell, rival in changed if cell.lower != rival.lower]
    turns = {(cell.lower, rival.lower) for cell, rival in changed}
    yield from ((cell, rival) for cell, rival in changed if (rival.lower, cell.lower) in turns)
