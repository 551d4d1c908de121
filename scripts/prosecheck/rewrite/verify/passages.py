"""The stretches that a rewrite changed, side by side, for a reader to judge what a script can't."""

from typing import NamedTuple

from prosecheck.rewrite.verify.alignment import Alignment
from prosecheck.rewrite.verify.filler import Filler
from prosecheck.rewrite.verify.version import Version

# Words that carry logic, so that a change of one may change more than a change of ten others.
_LOGIC = frozenset(
    """not no never only all every some most because so if unless until before after must should may might
    can cannot could will than without except always""".split()
)
_LONGEST = 6  # Sentences on both sides together, unless one alone has more counterparts.


class Passage(NamedTuple):
    """`before` is empty for what was added, and `after` for what was cut. Then that side's line is None."""

    before_line: int | None
    before: str
    after_line: int | None
    after: str


def changed_passages(ours: Alignment, filler: Filler) -> list[Passage]:
    old, new = ours.version, ours.other.version
    ranked = []
    for mine, theirs in _groups(ours):
        words, rivals = _words(old, mine), _words(new, theirs)
        gone = sum(len(ours.spare[n]) * (0.3 if filler.asked_to_cut(n) else 1) for n in mine)
        come = sum(len(ours.other.spare[n]) for n in theirs)
        turned = len(_LOGIC.intersection(words) ^ _LOGIC.intersection(rivals)) if mine and theirs else 0
        # A word put in can mislead more than a word left out.
        ranked.append((gone + 2 * come + 3 * turned, Passage(*_quoted(old, mine), *_quoted(new, theirs))))
    return [passage for _, passage in sorted(ranked, key=lambda entry: -entry[0])]


def _groups(ours: Alignment) -> list[tuple[list[int], list[int]]]:
    """Sentences that share words go together. One that shares none goes with what stands in its place."""
    theirs = ours.other
    waiting = {n for n in theirs.version.changed if not theirs.links[n]}
    partners = {n: set(ours.links[n]) for n in ours.version.changed}
    for number, found in partners.items():
        if not found and (free := [n for n in ours.places[number] if n in waiting]):
            found.add(free[0])
            waiting.remove(free[0])
    groups: list[tuple[list[int], set[int]]] = []
    for number, found in partners.items():
        if groups and groups[-1][1] & found and len(groups[-1][0]) + len(groups[-1][1] | found) <= _LONGEST:
            groups[-1][0].append(number)
            groups[-1][1].update(found)
        else:
            groups.append(([number], found))
    return [*((mine, sorted(found)) for mine, found in groups), *(([], [n]) for n in sorted(waiting))]


def _words(version: Version, numbers: list[int]) -> list[str]:
    return ["not" if word.endswith("n't") else word for n in numbers for word in version.sentences[n].words]


def _quoted(version: Version, numbers: list[int]) -> tuple[int | None, str]:
    if not numbers:
        return None, ""
    line = version.document.lines.position(version.sentences[numbers[0]].locate().start)[0]
    pieces = ("… " * (n - 1 not in numbers and n != numbers[0]) + version.wording(n) for n in numbers)
    return line, " ".join(pieces)
