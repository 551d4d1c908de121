"""What a rewrite lost or invented. Each test runs both ways: what the original lacks was invented."""

from collections.abc import Iterator
from typing import NamedTuple

from prosecheck.document.model import Document, Span
from prosecheck.rewrite.verify.alignment import align
from prosecheck.rewrite.verify.claims import missing_claims
from prosecheck.rewrite.verify.filler import Filler
from prosecheck.rewrite.verify.names import missing_names
from prosecheck.rewrite.verify.numbers import missing_numbers
from prosecheck.rewrite.verify.passages import Passage, changed_passages
from prosecheck.rewrite.verify.quotations import missing_quotations
from prosecheck.rewrite.verify.roles import changed_roles
from prosecheck.rewrite.verify.sentences import invented_sentences, lost_sentences
from prosecheck.rewrite.verify.verbatim import missing_code, missing_links
from prosecheck.rewrite.verify.version import Gap, Version, pair

LOST, INVENTED = "lost", "invented"
_TESTS = (missing_numbers, missing_names, missing_links, missing_quotations, missing_code, missing_claims)
_CONTEXT = 40


class Difference(NamedTuple):
    """The place is in the original for what was lost, and in the rewrite for what was invented."""

    change: str
    kind: str
    line: int
    column: int
    end_line: int
    end_column: int
    quote: str
    context: str


class Comparison(NamedTuple):
    """`passages` are all that were reworded, cut or added, the most changed first."""

    differences: list[Difference]
    passages: list[Passage]


def compare(before: Document, after: Document) -> list[Difference]:
    return compare_closely(before, after).differences


def compare_closely(before: Document, after: Document) -> Comparison:
    old, new = pair(before, after)
    ours, theirs = align(old, new)
    filler = Filler(old)
    lost = [gap for test in _TESTS for gap in test(old) if not filler.excuses(*gap)]
    lost += lost_sentences(ours, filler)
    invented = [gap for test in _TESTS for gap in test(new)]
    invented += invented_sentences(theirs)
    left, taken = changed_roles(old, new)
    differences = [
        *_described(LOST, old, _with_roles(lost, left)),
        *_described(INVENTED, new, _with_roles(invented, taken)),
    ]
    return Comparison(differences, changed_passages(ours, filler))


def _with_roles(gaps: list[Gap], roles: set[Span]) -> list[Gap]:
    """What changed places is listed once, and as that."""
    return [*(gap for gap in gaps if gap.span not in roles), *(Gap("role", span) for span in roles)]


def _described(change: str, version: Version, gaps: list[Gap]) -> Iterator[Difference]:
    document = version.document
    for kind, (start, end) in sorted(set(gaps), key=lambda gap: (gap.span.start, -gap.span.end, gap.kind)):
        place = (*document.lines.position(start), *document.lines.position(end))
        quote = document.source[start:end]
        yield Difference(change, kind, *place, quote, _context(document, start, end))


def _context(document: Document, start: int, end: int) -> str:
    """The words around a short quote, on one line."""
    block = document.block_from(start)
    if end - start > _CONTEXT or not block or block.span.start > start:
        return ""
    first, last = max(block.span.start, start - _CONTEXT), min(max(block.span.end, end), end + _CONTEXT)
    words = document.source[first:last].split()
    if first > block.span.start:
        words[0] = "…"
    if last < block.span.end:
        words[-1] = "…"
    return " ".join(words)
