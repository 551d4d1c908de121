"""Usages of one thing in several forms, and which form is the usual one."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from prosecheck.document.model import LINK, Block


class Use(NamedTuple):
    """`subject` is what is written, and `form` is how. The offsets are the block's."""

    subject: str
    form: str
    block: Block
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.block.text[self.start : self.end]


class Usual(NamedTuple):
    form: str
    times: int
    example: str


def usual_forms(uses: Iterable[Use]) -> dict[str, Usual]:
    """The commonest form of each subject; of two as common, the one that came first."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    examples: dict[tuple[str, str], str] = {}
    for use in uses:
        counts[use.subject][use.form] += 1
        examples.setdefault((use.subject, use.form), use.text)
    commonest = {subject: forms.most_common(1)[0] for subject, forms in counts.items()}
    return {
        subject: Usual(form, times, examples[subject, form]) for subject, (form, times) in commonest.items()
    }


def strays(uses: Iterable[Use], usual: dict[str, Usual]) -> list[Use]:
    return [use for use in uses if use.form != usual[use.subject].form]


def is_linked(block: Block, at: int) -> bool:
    """A link's text is often a title or a package's name, in its owner's spelling."""
    opened = bisect_right(block.marks, at, key=lambda mark: mark.start)
    marks = block.marks[max(0, opened - 3) : opened]
    return any(mark.kind == LINK and at < mark.end for mark in marks)
