"""One thing set in two ways: lists, headings, links and figures. The Judge's fourth pass runs these."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from prosecheck.core.findings import DOUBTFUL
from prosecheck.detect.consistency.uses import Use, Usual, strays, usual_forms
from prosecheck.detect.scan import Scan
from prosecheck.document.model import HEADING, Document


def odd_ones(scan: Scan, uses: list[Use]) -> Iterator[tuple[Use, Usual, str]]:
    """Each use in an unusual form, the usual form, and the hit's `pattern`.

    Two forms in one section are a slip. A section that keeps to a form of its own may mean it.
    """
    headings = [block.index for block in scan.document.blocks if block.kind == HEADING]
    usual = usual_forms(uses)
    forms = {(bisect_right(headings, use.block.index), use.subject, use.form) for use in uses}
    for use in strays(uses, usual):
        is_mixed = (bisect_right(headings, use.block.index), use.subject, usual[use.subject].form) in forms
        yield use, usual[use.subject], "" if is_mixed else DOUBTFUL


def line_before(document: Document, offset: int) -> str:
    return document.source[offset + 1 - document.lines.position(offset)[1] : offset]


def line_after(source: str, offset: int) -> str:
    return re.split(r"[\r\n]", source[offset : offset + 2000], maxsplit=1)[0].rstrip()
