"""The comments that silence rules: `prose-ignore`, `prose-disable` and `prose-enable`."""

from bisect import bisect_right
from collections.abc import Collection
from typing import NamedTuple

from prosecheck.document.model import Comment, Document
from prosecheck.findings import Hit
from prosecheck.suggest import did_you_mean

EVERY_RULE = "*"
_MISSPELLINGS_NAMED = 5


class Silence(NamedTuple):
    start: int
    end: int
    comment: Comment


class Silencer:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._by_rule: dict[str, list[Silence]] = {}
        self._used: set[tuple[Comment, str]] = set()
        open_since: dict[str, Comment] = {}
        for comment in document.comments:
            # What follows " -- " is the writer's reason.
            verb, *names = comment.text.partition(" -- ")[0].replace(",", " ").split() or [""]
            if verb == "prose-ignore":
                for name in names or [EVERY_RULE]:
                    self._add(name, *self._next_block(comment), comment)
            elif verb == "prose-disable":
                open_since = dict.fromkeys(names or [EVERY_RULE], comment) | open_since
            elif verb == "prose-enable":
                for name in [name for name in open_since if not names or name in names]:
                    opening = open_since.pop(name)
                    self._add(name, opening.end, comment.start, opening)
        for name, opening in open_since.items():
            self._add(name, opening.end, len(document.source), opening)
        self._reach = {name: _by_start(silences) for name, silences in self._by_rule.items()}

    def silences(self, hit: Hit) -> bool:
        for name in (hit.rule, EVERY_RULE):
            starts, widest = self._reach.get(name, ((), ()))
            index = bisect_right(starts, hit.start) - 1
            if index >= 0 and hit.start < widest[index].end:
                self._used.add((widest[index].comment, name))
                return True
        return False

    def unused(self) -> list[tuple[Comment, str]]:
        """Each comment, with the rule it names, that has silenced nothing so far."""
        return [pair for pair in self._named() if pair not in self._used]

    def misspelled(self, rules: Collection[str]) -> list[str]:
        """A note for each name that is no rule's, since its comment silences nothing."""
        unknown = [pair for pair in self._named() if pair[1] != EVERY_RULE and pair[1] not in rules]
        return [
            f"Line {self._document.lines.line_of(comment.start)} silences an unknown rule, "
            f"{name[:40]}{did_you_mean(name, rules) or '.'}"
            for comment, name in unknown[:_MISSPELLINGS_NAMED]
        ]

    def _named(self) -> list[tuple[Comment, str]]:
        return sorted({(s.comment, name) for name, silences in self._by_rule.items() for s in silences})

    def _add(self, name: str, start: int, end: int, comment: Comment) -> None:
        self._by_rule.setdefault(name, []).append(Silence(start, end, comment))

    def _next_block(self, comment: Comment) -> tuple[int, int]:
        """What an ignore covers: the block that it stands in, else the next block, list, table or code."""
        document = self._document
        index = (block.index if (block := document.block_from(comment.start)) else len(document.blocks)) - 1
        if block and block.span.start < comment.start:
            return block.span
        if index >= 0:
            before = document.blocks[index].span
            gap = document.source[before.end : comment.start]
            if len(gap) < 200 and not {"\n", "\r", "|"} & set(gap):
                return before
        limit = block.span.start if block else len(document.source)
        place = bisect_right(document.elements, comment.end - 1, key=lambda element: element.start)
        for element in document.elements[place : place + 1]:
            if element.start <= limit:
                return element.start, max(element.end, block.span.end if block and limit < element.end else 0)
        return (comment.end, block.span.end) if block else (comment.end, comment.end)


def _by_start(silences: list[Silence]) -> tuple[list[int], list[Silence]]:
    """The starts in order, and for each the silence so far that reaches furthest."""
    ordered = sorted(silences)
    widest = ordered[:1]
    for silence in ordered[1:]:
        widest.append(max(silence, widest[-1], key=lambda candidate: candidate.end))
    return [silence.start for silence in ordered], widest
