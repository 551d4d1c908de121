"""Applying the fixes that cannot change meaning, and no other change."""

import os
from typing import NamedTuple

from prosecheck.config.model import Config
from prosecheck.core.errors import InputError
from prosecheck.core.findings import RANK, Edit, Finding
from prosecheck.core.safe_text import one_line
from prosecheck.document import parse
from prosecheck.document.model import Document
from prosecheck.document.source import Source, read_source
from prosecheck.engine.check import check_document
from prosecheck.engine.undo import Run
from prosecheck.files.text import read_bytes

# One fix can uncover another, as when a cut makes a phrase the opening of its sentence.
_ROUNDS = 12


class Change(NamedTuple):
    rule: str
    line: int
    before: str
    after: str


class Fixed(NamedTuple):
    text: str
    changes: list[Change]
    left: list[Finding]


def apply_edits(text: str, edits: list[Edit]) -> str:
    """The edits are in order and do not overlap."""
    pieces, done = [], 0
    for edit in edits:
        pieces += [text[done : edit.start], edit.text]
        done = edit.end
    return "".join(pieces) + text[done:]


def fix_document(path: str, document: Document, config: Config, lowest_severity: str) -> Fixed:
    """Runs until nothing is left to fix, so that a second run changes nothing."""
    original, at_odds = document, set[str]()
    while True:
        document, changes = original, list[Change]()
        for _ in range(_ROUNDS):
            findings = check_document(path, document, config).findings
            wanted = [finding for finding in findings if RANK[finding.severity] >= RANK[lowest_severity]]
            chosen = _compatible([f for f in wanted if f.rule not in at_odds])
            if not chosen:
                return Fixed(document.source, changes, wanted)
            changes += [
                Change(f.rule, f.line, document.source[edit.start : edit.end], edit.text)
                for f, edit in chosen
            ]
            document = parse(apply_edits(document.source, [edit for _, edit in chosen]), document.format)
        # Rules that are still at work undo each other, so start again without their fixes.
        at_odds |= {finding.rule for finding, _ in chosen}


def _compatible(findings: list[Finding]) -> list[tuple[Finding, Edit]]:
    """The fixes that can be made together, in the order of the text."""
    chosen: list[tuple[Finding, Edit]] = []
    for finding, edit in sorted(((f, f.fix) for f in findings if f.fix), key=lambda pair: pair[1]):
        if not chosen or chosen[-1][1].end <= edit.start:
            chosen.append((finding, edit))
    return chosen


def save_fixed(source: Source, fixed: Fixed, run: Run) -> list[str]:
    """Write nothing but the fixes, and only over the text that they were made for. Returns warnings."""
    if not fixed.changes:
        return []
    if read_source(source.path) != source:
        raise InputError(source.path, "changed while it was being checked; run the fix again")
    if source.encode(source.text) != read_bytes(source.path):
        raise InputError(source.path, f"is in {source.encoding}, and saving would change other bytes too")
    has_other_names = os.stat(source.path).st_nlink > 1
    is_kept = run.replace(source.path, source.encode(source.text), source.encode(fixed.text))
    warnings = {
        "was hard-linked, and its other names keep the old text": has_other_names,
        "was fixed with no copy for --undo, since the cache folder cannot be written": not is_kept,
    }
    return [f"{one_line(source.path)} {warning}" for warning, applies in warnings.items() if applies]
