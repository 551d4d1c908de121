"""The check's view of an examination: a score, a verdict, and what to mend first."""

from prosecheck.config.model import Config
from prosecheck.core.findings import NONE
from prosecheck.core.results import Report
from prosecheck.detect.human_signals import human_signals
from prosecheck.detect.scan import Scan
from prosecheck.document.model import Document
from prosecheck.engine.claims import Claim
from prosecheck.engine.pipeline import Examination, examine
from prosecheck.engine.reading_list import reading_rules
from prosecheck.grade.ranking import worst_paragraphs
from prosecheck.grade.score import SHORT_TEXT_WORDS
from prosecheck.grade.targets import readability_targets
from prosecheck.grade.verdict import rescored


def check_document(
    path: str,
    document: Document,
    config: Config,
    *,
    voice: str | None = None,
    claims: list[Claim] | None = None,
) -> Report:
    """`claims` are a model's findings. None means that no model has read the document."""
    return as_report(path, examine(Scan(document, config, path), voice=voice, claims=claims))


def as_report(path: str, examined: Examination) -> Report:
    scan, findings, voice = examined.scan, examined.findings, examined.voice
    document, config = scan.document, scan.config
    report = Report(path, len(document.words), None, None, {}, (), {})
    if examined.skipped:
        return report._replace(notes=(examined.skipped,))
    notes = [*examined.overruns, voice and voice.note, *(remark.text for remark in examined.idle_comments)]
    if report.words < SHORT_TEXT_WORDS:
        notes.append(f"Under {SHORT_TEXT_WORDS} words: rhythm and voice are shown but not charged.")
    report = report._replace(
        metrics={name: round(value, 2) for name, value in scan.readability._asdict().items()},
        voice=voice,
        targets=readability_targets(scan.readability, config),
        worst_paragraphs=tuple(worst_paragraphs(findings, document, config.catalog.rules)),
        human_signals=tuple(sorted([*human_signals(scan), *examined.signals], key=lambda sign: sign.line)),
        not_checked=() if examined.was_read else tuple(r.id for r in reading_rules(config) if not r.by_code),
        rejected=examined.rejected,
        dismissed=examined.dismissed,
        declined=examined.declined,
        notes=tuple(filter(None, notes)),
        hidden=tuple(finding for finding in examined.graded if finding.severity == NONE),
        idle_comments=examined.idle_comments,
        timed_out=bool(examined.overruns),
    )
    return rescored(report, findings, config)
