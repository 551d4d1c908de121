"""The comments that silence rules: `prose-ignore`, `prose-disable` and `prose-enable`."""

from bisect import bisect_right
from collections.abc import Collection
from typing import NamedTuple

from prosecheck.config.model import Config
from prosecheck.core.errors import did_you_mean
from prosecheck.core.findings import Hit
from prosecheck.core.results import Remark
from prosecheck.document.model import Block, Comment, Document
from prosecheck.document.readers.masking import front_matter_end, level_white_space
from prosecheck.grade.vale_comments import ValeSwitches

EVERY_RULE = "*"
_MOST_REMARKS = 50
_ACROSS_FILES = "term-variant"  # What it finds depends on the other files of a run.


class Silence(NamedTuple):
    start: int
    end: int
    comment: Comment


class Silencer:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._vale = ValeSwitches(document)
        self._body = front_matter_end(level_white_space(document.source)) if document.comments else 0
        self._by_rule: dict[str, list[Silence]] = {}
        self._used: set[tuple[Comment, str]] = set()
        open_since: dict[str, Comment] = {}
        for comment in document.comments:
            verb, names = _read(comment)
            if verb == "prose-ignore":
                for name in names or [EVERY_RULE]:
                    self._add(name, *self._next_block(comment), comment)
            elif verb == "prose-disable":
                for name in names or [EVERY_RULE]:
                    open_since.setdefault(name, comment)
            elif verb == "prose-enable":
                for name in [name for name in dict.fromkeys(names or open_since) if name in open_since]:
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
        return self._vale.silence(hit)

    def idle(self, config: Config, *, was_read: bool) -> list[Remark]:
        """A remark on each comment that has silenced nothing, unless another run might need it."""
        unused = [pair for pair in self._named() if pair not in self._used][:_MOST_REMARKS]
        faults = ((comment, _fault(comment, name, config, was_read)) for comment, name in unused)
        return [self._remark(comment, fault) for comment, fault in faults if fault]

    def _remark(self, comment: Comment, fault: str) -> Remark:
        line = self._document.lines.line_of(comment.start)
        return Remark(line, f"Line {line} {fault}")

    def _named(self) -> list[tuple[Comment, str]]:
        return sorted({(s.comment, name) for name, silences in self._by_rule.items() for s in silences})

    def _add(self, name: str, start: int, end: int, comment: Comment) -> None:
        if self._body and comment.start <= self._body + 200 and _read(comment)[0] == "prose-disable":
            # No comment can stand above front matter, so one right below it speaks for it too.
            start = start if self._document.source[self._body : comment.start].strip() else 0
        self._by_rule.setdefault(name, []).append(Silence(start, end, comment))

    def _next_block(self, comment: Comment) -> tuple[int, int]:
        """What an ignore covers: the block that it stands in, else the next block, list, table or code."""
        document = self._document
        if comment.start < self._body:
            return 0, self._body
        index = (block.index if (block := document.block_from(comment.start)) else len(document.blocks)) - 1
        if block and block.span.start < comment.start:
            return block.span
        if index >= 0:
            before = document.blocks[index].span
            gap = document.source[before.end : comment.start]
            # After `</p>` the paragraph is over, though the next one may share its line.
            is_closed = block is not None and "<" in gap and _opens_on_same_line(document, comment, block)
            if len(gap) < 200 and not {"\n", "\r", "|"} & set(gap) and not is_closed:
                return before
        limit = block.span.start if block else len(document.source)
        place = bisect_right(document.elements, comment.end - 1, key=lambda element: element.start)
        for element in document.elements[place : place + 1]:
            if element.start <= limit:
                return element.start, max(element.end, block.span.end if block and limit < element.end else 0)
        return (comment.end, block.span.end) if block else (comment.end, comment.end)


def _read(comment: Comment) -> tuple[str, list[str]]:
    """The verb and the rules. What follows " -- " is the writer's reason."""
    verb, *names = comment.text.partition(" -- ")[0].replace(",", " ").split() or [""]
    return verb, names


def _opens_on_same_line(document: Document, comment: Comment, block: Block) -> bool:
    """Straight after the comment, a tag opens the block."""
    lead = document.source[comment.end : min(block.span.start, comment.end + 200)].strip(" \t")
    return lead.startswith("<") and not lead.startswith("</") and not {"\n", "\r"} & set(lead)


def _fault(comment: Comment, name: str, config: Config, was_read: bool) -> str:
    """Empty for a rule that did not run in full: one that is off here, or that only a model reads."""
    rules = config.catalog.rules
    unless = "" if was_read else ", unless it is there for a model's reading"
    if name == EVERY_RULE:
        return f"has a comment that silences nothing. Remove it{unless}."
    if name not in rules:
        return _unknown(name, rules)
    rule = rules[name]
    takes_reading = rule.question and not (rule.by_code or was_read)
    if takes_reading or not config.is_on(name) or name == _ACROSS_FILES:
        return ""
    # Without its only name, a comment would silence every rule.
    what = "that name" if len(_read(comment)[1]) > 1 else "the comment"
    advice = f"Remove {what}{unless if rule.question else ''}."
    return f"has a comment that silences nothing for {name}. {advice}"


def _unknown(name: str, rules: Collection[str]) -> str:
    return f"silences an unknown rule, {name[:40]}{did_you_mean(name, rules) or '.'}"


def _by_start(silences: list[Silence]) -> tuple[list[int], list[Silence]]:
    """The starts in order, and for each the silence so far that reaches furthest."""
    ordered = sorted(silences)
    widest = ordered[:1]
    for silence in ordered[1:]:
        widest.append(max(silence, widest[-1], key=lambda candidate: candidate.end))
    return [silence.start for silence in ordered], widest
