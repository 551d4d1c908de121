"""The fifth pass's checklist."""

import os
import re
from collections.abc import Iterator

from prosecheck.core.safe_text import counted
from prosecheck.detect.judge import seo
from prosecheck.detect.judge.headings import skipped_levels
from prosecheck.document.model import LINK, Document
from prosecheck.judge.blueprint import SeoNotes
from prosecheck.judge.files import parse_name
from prosecheck.judge.passes.inspection import Check

_DESCRIPTION_LENGTH = (150, 160)
_WORD_COUNT_SLACK = 0.1
_STATED_DESCRIPTION = (
    r"""<meta\s+name=["']description["']\s+content=(?:"([^"]*)"|'([^']*)')"""
    r"|^(?:<!--)?[ *_]*meta[ -]description[*_]*:[*_]*[ \t]*(.*?)[ \t]*(?:-->)?[ \t\r]*$"
)


def checklist(document: Document, notes: SeoNotes, path: str) -> tuple[Check, ...]:
    fields = seo.front_matter(document)
    checks = list(_primary(document, notes.primary_keyword, fields, path)) if notes.primary_keyword else []
    body = " ".join(seo.shown_text(document, block) for block in document.blocks)
    checks += [Check(f'"{word}" in the body', seo.holds(body, word)) for word in notes.secondary_keywords]
    checks.append(_description(document, fields))
    skips = [heading.span.start for heading, _ in skipped_levels(document)]
    checks.append(Check("No skipped heading level", not skips, _lines(document, skips)))
    checks += _links(document, fields)
    images = seo.images(document)
    bare = [place.start for place, is_described in images if not is_described]
    checks.append(Check("Alt text", not bare, _lines(document, bare) or counted(len(images), "image")))
    if notes.word_count:
        checks.append(_length(len(document.words), *notes.word_count))
    return tuple(checks)


def _primary(document: Document, keyword: str, fields: dict[str, str], path: str) -> Iterator[Check]:
    placed = seo.place_keyword(document, keyword)
    yield Check(f'"{keyword}" in the title', placed.in_title, placed.title or "There is no title.")
    yield Check(f'"{keyword}" in the first {seo.OPENING_WORDS} words', placed.in_opening)
    yield Check(f'"{keyword}" in an H2', placed.in_subheading)
    # A name such as draft-2.md will not be the page's address.
    by_name = "" if parse_name(path) else os.path.splitext(os.path.basename(path))[0]
    slug = fields.get("slug") or fields.get("permalink") or by_name
    detail = slug or "Add slug to the front matter."
    yield Check(f'"{keyword}" in the slug', seo.holds(slug, keyword), detail)


def _description(document: Document, fields: dict[str, str]) -> Check:
    stated = re.search(_STATED_DESCRIPTION, document.source, re.IGNORECASE | re.MULTILINE)
    in_body = next(filter(None, stated.groups()), "") if stated else ""
    length = len(fields.get("meta description") or fields.get("description") or in_body)
    low, high = _DESCRIPTION_LENGTH
    detail = counted(length, "character") if length else "Add description to the front matter."
    return Check(f"Meta description of {low} to {high} characters", low <= length <= high, detail)


def _links(document: Document, fields: dict[str, str]) -> list[Check]:
    """A link is internal where it names no host, or the host of the page's own address."""
    own = _host(fields.get("canonical") or fields.get("canonical url") or fields.get("url") or "")
    addresses = [e.detail for e in document.elements if e.kind == LINK]
    pages = [a for a in addresses if a and not re.match(r"#|(?!https?:)\w+:|[^/]*@", a, re.IGNORECASE)]
    internal = sum(_host(address) in ("", own) for address in pages)
    counts = {"Internal links": internal, "External links": len(pages) - internal}
    return [Check(name, count > 0, counted(count, "link")) for name, count in counts.items()]


def _host(address: str) -> str:
    match = re.match(r"(?:https?:)?//(?:www\.)?([^/?#]+)", address.lower())
    return match[1] if match else ""


def _length(words: int, fewest: int, most: int) -> Check:
    if fewest == most:
        name, is_met = f"About {most:,} words", abs(words - most) <= _WORD_COUNT_SLACK * most
    else:
        name, is_met = f"{fewest:,} to {most:,} words", fewest <= words <= most
    return Check(name, is_met, counted(words, "word"))


def _lines(document: Document, offsets: list[int]) -> str:
    lines = [str(document.lines.line_of(offset)) for offset in offsets]
    return f"Line{'s' * (len(lines) > 1)} {', '.join(lines)}" if lines else ""
