"""A piece that is written from notes: checked in a scratch folder, and saved only under a free name."""

import itertools
import json
import os
from collections.abc import Sequence
from typing import NamedTuple

from prosecheck.config import ConfigLoader
from prosecheck.config.model import Config
from prosecheck.core.errors import InputError, ProseError
from prosecheck.core.results import Report
from prosecheck.detect.scan import Scan
from prosecheck.document import format_of, is_document, parse, why_not_judged
from prosecheck.document.model import Document
from prosecheck.document.source import is_docx, read_source
from prosecheck.engine.check import as_report
from prosecheck.engine.pipeline import examine
from prosecheck.files.atomic import write_atomic
from prosecheck.rewrite.record import damaged, read_record
from prosecheck.rewrite.verify.names import missing_names
from prosecheck.rewrite.verify.numbers import missing_numbers
from prosecheck.rewrite.verify.quotations import missing_quotations
from prosecheck.rewrite.verify.verbatim import missing_code, missing_links
from prosecheck.rewrite.verify.version import pair

REVISIONS = 2
_RECORD = "piece.json"
# A new piece is all new sentences, so only these can be traced to the notes.
_TESTS = (missing_numbers, missing_names, missing_links, missing_quotations, missing_code)


class Piece(NamedTuple):
    folder: str
    target: str  # Empty for a piece that is only shown, such as an email.
    voice: str
    genre: str
    is_letter: bool
    sources: Sequence[str] = ()
    reviews: int = 0

    @property
    def draft(self) -> str:
        return os.path.join(self.folder, "draft" + (os.path.splitext(self.target)[1] or ".md"))

    @property
    def notes(self) -> str:
        return os.path.join(self.folder, "notes.md")

    def config(self) -> Config:
        """That of the place where the piece will lie."""
        return ConfigLoader(genre=self.genre or None).for_path(self.target or "-")

    def record(self) -> None:
        write_atomic(os.path.join(self.folder, _RECORD), json.dumps(self[1:]).encode())


class Fact(NamedTuple):
    kind: str
    line: int
    quote: str


class Review(NamedTuple):
    text: str
    report: Report
    unsourced: list[Fact]


def begin(piece: Piece) -> None:
    if piece.target and (not is_document(piece.target) or is_docx(piece.target)):
        raise InputError(piece.target, "is no name for a text file; end it in .md, .txt or the like")
    if os.path.lexists(os.path.join(piece.folder, _RECORD)):
        raise InputError(piece.folder, "holds a piece already; each needs a new scratch folder")
    for path in piece.sources:
        read_source(path)
    piece.record()


def resume(folder: str) -> Piece:
    match read_record(folder, _RECORD, "piece"):
        case [str(target), str(voice), str(genre), bool(is_letter), list(sources), int(reviews)]:
            return Piece(folder, target, voice, genre, is_letter, list(map(str, sources)), reviews)
    raise damaged(folder, _RECORD)


def next_review(folder: str) -> tuple[Piece, Review]:
    piece = resume(folder)
    if piece.reviews >= REVISIONS:
        raise ProseError(f"all {REVISIONS} revisions are used, so go on to finish")
    result, piece = review(piece), piece._replace(reviews=piece.reviews + 1)
    piece.record()
    return piece, result


def review(piece: Piece) -> Review:
    text = read_source(piece.draft).text
    document = parse(text, format_of(piece.draft), piece.draft)
    if not document.blocks:
        raise InputError(piece.draft, f"is no draft. {why_not_judged(document)}")
    examined = examine(
        Scan(document, piece.config()),
        voice=piece.voice or None,
        # A letter has a reader who can take up an offer.
        applies=lambda hit: not (piece.is_letter and hit.pattern == "offer"),
    )
    return Review(text, as_report(piece.draft, examined), _unsourced(piece, document))


def _unsourced(piece: Piece, document: Document) -> list[Fact]:
    """The sources are read as plain text, because a fact may come from a diff or a line of code."""
    if not os.path.lexists(piece.notes):
        raise InputError(piece.notes, "is missing; put the request there, with the facts that you were given")
    notes = "\n\n".join(read_source(path).text for path in (piece.notes, *piece.sources))
    said = " ".join(notes.lower().split())
    _, draft = pair(parse(notes, "text", piece.notes), document)
    facts: dict[str, Fact] = {}
    for kind, (start, end) in sorted(
        (gap for test in _TESTS for gap in test(draft)), key=lambda gap: gap.span
    ):
        quote = document.source[start:end]
        if kind == "number" or not _is_in(said, quote):
            facts.setdefault(quote, Fact(kind, document.lines.line_of(start), quote))
    return list(facts.values())


def _is_in(notes: str, quote: str) -> bool:
    lines = (
        " ".join(line.lower().split()) for line in quote.splitlines() if not line.startswith(("```", "~~~"))
    )
    return all(line.strip('`"“”<>() ') in notes for line in lines)


def save(piece: Piece, text: str) -> str:
    stem, extension = os.path.splitext(piece.target)
    names = itertools.chain([piece.target], (f"{stem}-{number}{extension}" for number in itertools.count(2)))
    path = next(name for name in names if not os.path.lexists(name))
    os.makedirs(os.path.dirname(path), exist_ok=True)
    write_atomic(path, (text.rstrip("\r\n") + "\n").encode(), replace=False)
    return path
