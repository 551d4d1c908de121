"""Findings that a model hands in. Each quote is looked up in the prose before it counts."""

import os
import re
from typing import Any, NamedTuple

from prosecheck.config.model import Config
from prosecheck.core.errors import did_you_mean
from prosecheck.core.findings import MODEL, Hit
from prosecheck.core.results import HumanSignal, SetAside
from prosecheck.detect.scan import Scan
from prosecheck.document import parse
from prosecheck.document.model import Document, Span
from prosecheck.files.json_file import json_objects

HUMAN_SIGNAL = "human-signal"
_CODE_ONLY = ("stoplist", "wordlist")
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")


CLAIM_SHAPE = '{"rule", "quote", "line", "message"}'


class Claim(NamedTuple):
    """One item of the list. With `dismiss`, it asks to drop a finding of the code's."""

    rule: str
    quote: str
    line: int | None = None
    message: str = ""
    dismiss: str | None = None
    path: str | None = None


class Verified(NamedTuple):
    hits: list[Hit]
    dismissals: list[tuple[Claim, list[Span]]]
    signals: list[HumanSignal]
    rejected: list[SetAside]


def parse_claims(path: str, text: str) -> list[Claim]:
    return list(map(claim_of, json_objects(path, text, CLAIM_SHAPE)))


def claim_of(item: dict[str, Any]) -> Claim:
    def text(key: str) -> str:
        value = item.get(key)
        return value.encode("utf-8", "replace").decode().strip() if isinstance(value, str) else ""

    line = str(item.get("line"))
    dismiss = (text("dismiss") or text("reason") or text("message")) if item.get("dismiss") else None
    number = int(line) if line.isdecimal() and len(line) < 10 else None
    return Claim(text("rule"), text("quote"), number, text("message"), dismiss, text("path") or None)


def find_quote(document: Document, quote: str) -> list[Span]:
    """Where a quote stands in the prose, given as the reader sees it or as the source has it."""
    as_markdown = " ".join(block.text for block in parse(quote[:5000]).blocks)
    for wanted in (" ".join(quote.translate(_STRAIGHT).split()), as_markdown):
        found = [
            block.locate(*match.span())
            for block in (*document.blocks, *document.labels)
            if wanted and wanted in block.text
            for match in re.finditer(_whole_words(re.escape(wanted), wanted), block.text)
        ]
        if found:
            return found
    # It may run over two paragraphs, or hold code without the backticks.
    words = (re.escape(word) for word in re.sub(r"[`*_]", " ", quote.translate(_STRAIGHT)).split())
    loose = _whole_words(r"[\s`*_>]{0,40}".join(words), quote)
    source = document.source.translate(_STRAIGHT)
    spans = (Span(*match.span()) for match in re.finditer(loose, source)) if quote.strip("`*_ ") else ()
    return [span for span in spans if _is_prose(document, span)]


def _whole_words(expression: str, text: str) -> str:
    return r"(?<![^\W_])" * text[:1].isalnum() + expression + r"(?![^\W_])" * text[-1:].isalnum()


def _is_prose(document: Document, span: Span) -> bool:
    first, last = document.block_from(span.start), document.block_from(span.end - 1)
    if not (first and last and first.span.start <= span.start and last.span.start < span.end):
        return False
    return any(map(str.isalnum, first.text[first.index_of(span.start) : first.index_of(span.end)]))


def nearest(document: Document, places: list[Span], line: int | None) -> list[Span]:
    """The places in order of their distance from a line."""
    return sorted(places, key=lambda place: abs(document.lines.line_of(place.start) - (line or 0)))


def verify(claims: list[Claim], scan: Scan) -> Verified:
    document, verified = scan.document, Verified([], [], [], [])
    for claim in claims:
        places = nearest(document, find_quote(document, claim.quote), claim.line) if claim.quote else []
        if claim.dismiss is not None and not places and claim.quote:
            places = [Span(*match.span()) for match in re.finditer(re.escape(claim.quote), document.source)]
        if reason := _objection(claim, places, scan.config):
            verified.rejected.append(SetAside(claim.rule, claim.quote, claim.line, reason))
        elif claim.dismiss is not None:
            verified.dismissals.append((claim, places))
        elif claim.rule == HUMAN_SIGNAL:
            line = document.lines.line_of(places[0].start)
            verified.signals.append(HumanSignal(claim.message or "a human hand", line, claim.quote))
        else:
            verified.hits.append(_hit(claim, places, document, verified.hits))
    return verified


def _hit(claim: Claim, places: list[Span], document: Document, earlier: list[Hit]) -> Hit:
    """Two equal quotes with one line are that line's first and second."""
    line = document.lines.line_of(places[0].start)
    taken = {hit.start for hit in earlier if hit.rule == claim.rule}
    free = (
        place for place in places if place.start not in taken and document.lines.line_of(place.start) == line
    )
    place = next(free, places[0])
    block = document.holder_of(place.start)
    return Hit(block.index, *place, claim.message, rule=claim.rule, source=MODEL)


def _objection(claim: Claim, places: list[Span], config: Config) -> str:
    rules = config.catalog.rules
    if claim.rule not in rules and claim.rule != HUMAN_SIGNAL:
        return "unknown rule" + did_you_mean(claim.rule, rules)
    if claim.dismiss is not None and claim.rule == "stoplist":
        return "a stoplist hit cannot be dismissed"
    if claim.dismiss == "":
        return "a dismissal needs a reason"
    if claim.dismiss is None and claim.rule in _CODE_ONLY:
        return f"only the {claim.rule} itself decides this"
    if claim.dismiss is None and claim.rule in rules:
        if not config.is_on(claim.rule):
            return "the configuration switches this rule off"
        if rules[claim.rule].is_tell and any(claim.quote.lower() == term[0].lower() for term in config.terms):
            return "a wordlist term is never a tell"
    return "" if places else "the quote is not in the prose"


def dismiss(hits: list[Hit], verified: Verified, document: Document) -> tuple[list[Hit], list[SetAside]]:
    """The hits that remain, and those dismissed. A dismissal that fits no hit joins the rejected."""
    remaining, dismissed = list(hits), []
    for claim, places in verified.dismissals:
        fitting = (
            hit
            for place in places
            for hit in remaining
            if hit.rule == claim.rule and hit.start < place.end and place.start < hit.end
        )
        if hit := next(fitting, None):
            remaining.remove(hit)
            quote, line = document.source[hit.start : hit.end], document.lines.line_of(hit.start)
            dismissed.append(SetAside(hit.rule, quote, line, claim.dismiss or ""))
        else:
            verified.rejected.append(
                SetAside(claim.rule, claim.quote, claim.line, "no such finding to dismiss")
            )
    return remaining, dismissed


def share_out(claims: list[Claim], documents: dict[str, Document]) -> dict[str, list[Claim]]:
    """Each claim goes to the file that it names, else to the first that has its quote."""
    shares: dict[str, list[Claim]] = {path: [] for path in documents}
    real = {os.path.realpath(path): path for path in documents}
    for claim in claims if documents else ():
        named = real.get(os.path.realpath(claim.path.replace("\0", ""))) if claim.path else None
        quoting = (path for path, document in documents.items() if find_quote(document, claim.quote))
        shares[named or next(quoting, next(iter(documents)))].append(claim)
    return shares
