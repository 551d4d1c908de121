"""One draft's check, as the page shows it."""

import re
from bisect import bisect_left
from time import perf_counter
from typing import Any, NamedTuple

from prosecheck.catalog.rule import Rule
from prosecheck.config import ConfigLoader
from prosecheck.config.model import Config
from prosecheck.core.findings import JEV, LEXICAL, LOCAL, UNPLACED, Edit, Finding
from prosecheck.core.results import UNDECIDED, Declined, Tells
from prosecheck.detect.scan import Scan
from prosecheck.document import parse
from prosecheck.document.model import Document
from prosecheck.engine.backends import chosen_backend
from prosecheck.engine.check import as_report
from prosecheck.engine.decisions import behind, word_to_allow, wordings
from prosecheck.engine.pipeline import Backend, examine
from prosecheck.engine.tells import as_tells
from prosecheck.grade.dismissed import dismissal_for
from prosecheck.grade.ranking import costliest_first
from prosecheck.report.as_json import finding_entry
from prosecheck.report.outline import CATEGORY_NAMES

# A text box can hold half an emoji or a NUL, and the parser takes neither.
_UNREADABLE = re.compile(r"[\0\ud800-\udfff]")
_TWO_UNITS = re.compile(r"[\U00010000-\U0010ffff]")


class Choices(NamedTuple):
    """What the person who started the server asked for. No request can change it."""

    backend: str | None = None
    voice: str | None = None
    use_config: bool = True

    def read_config(self, path: str) -> Config:
        """Afresh each time, so that a change to the settings shows in the next check."""
        return ConfigLoader(use_files=self.use_config).for_path(path)

    def backend_under(self, config: Config) -> str:
        return self.backend or chosen_backend(config)


class _Utf16:
    """The engine counts code points, and JavaScript counts UTF-16 units."""

    def __init__(self, text: str) -> None:
        self._wide = [match.start() for match in _TWO_UNITS.finditer(text)]

    def span(self, start: int, end: int) -> dict[str, int]:
        return {"start": start + bisect_left(self._wide, start), "end": end + bisect_left(self._wide, end)}

    def edit(self, edit: Edit) -> dict[str, object]:
        return {**self.span(edit.start, edit.end), "text": edit.text}


def review(text: str, format: str, config: Config, choices: Choices, *, may_send: bool) -> dict[str, Any]:
    """`may_send` can hold Jev back but never turn it on: the page sets it once it has warned the writer."""
    began = perf_counter()
    chosen = choices.backend_under(config)
    document = parse(_UNREADABLE.sub("\ufffd", text), format)
    backend = Backend(LOCAL if chosen == JEV and not may_send else chosen)
    examined = examine(Scan(document, config), voice=choices.voice, backend=backend)
    report, tells = as_report("-", examined), as_tells("-", examined)
    units = _Utf16(text)
    shown = costliest_first([finding for finding in report.findings if config.shows(finding.severity)])
    return {
        "words": report.words,
        "score": report.score,
        "verdict": report.verdict,
        "reason": report.reason,
        "categories": [
            {"title": CATEGORY_NAMES[name], **score._asdict()} for name, score in report.categories.items()
        ],
        "voice": report.voice and {"name": report.voice.name, "detected": report.voice.detected},
        "findings": [_finding(finding, document, config, units) for finding in shown],
        "declined": [_declined(item, document, config) for item in report.declined],
        "can_allow": choices.use_config,
        "tells": [
            _bar(rule, tells, shown, config) for rule in config.catalog.rules.values() if rule.semantic
        ],
        "undecided_band": UNDECIDED,
        "notes": list(dict.fromkeys((*config.warnings, *report.notes, *tells.notes))),
        "sends_text": chosen == JEV,
        "backend": tells.backend,
        "calls": tells.calls,
        "cost_usd": tells.cost_usd,
        "seconds": round(perf_counter() - began, 4),
    }


def _finding(finding: Finding, document: Document, config: Config, units: _Utf16) -> dict[str, Any]:
    rule = config.catalog.rules[finding.rule]
    fix = finding.fix
    is_whole = rule.measure or finding.block < 0
    dismissal = dismissal_for(rule, document, finding.start, finding.end)
    offered = list(wordings(finding, document))
    # A quote mark has one straight form, so it can be mended unseen like a safe fix.
    mend = fix or (offered[0].edit if offered and rule.habit == "quotes" else None)
    return finding_entry(finding) | {
        **units.span(finding.start, finding.end),
        "title": rule.title,
        "why": rule.why,
        "scope": "document" if is_whole else "paragraph" if finding.pattern == UNPLACED else "words",
        "fix": units.edit(fix) if fix else None,
        "mend": units.edit(mend) if mend else None,
        "choices": [
            {"before": before, "after": after, "edit": units.edit(edit), "safe": is_safe}
            for before, after, edit, is_safe in offered
        ],
        "dismissal": dismissal and dismissal._asdict(),
        "word": word_to_allow(finding, config),
    }


def _declined(item: Declined, document: Document, config: Config) -> dict[str, Any]:
    rule = config.catalog.rules[item.rule]
    return {
        "title": rule.title,
        "quote": "" if rule.measure else item.quote,
        "line": None if rule.measure else item.line,
        "reason": item.reason,
        "entries": [entry._asdict() for entry in behind(item, document, config)],
    }


def _bar(rule: Rule, tells: Tells, shown: list[Finding], config: Config) -> dict[str, Any]:
    probability, threshold = tells.probabilities.get(rule.id), config.threshold(rule)
    own = [finding for finding in shown if finding.rule == rule.id]
    if not config.is_on(rule.id):
        state = "off"
    elif probability is not None and probability >= threshold:
        # A red bar with no highlight would send the writer looking for one.
        state = "over" if own else "unmarked"
    elif any(finding.source == LEXICAL for finding in own):
        state = "found"
    elif probability is None:
        state = "absent"
    else:
        state = "undecided" if UNDECIDED[0] <= probability <= UNDECIDED[1] else "under"
    return {
        "rule": rule.id,
        "title": rule.title,
        "why": rule.why,
        "probability": probability,
        "threshold": threshold,
        "state": state,
    }
