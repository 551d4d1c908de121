"""The whole check of one document: find, grade, score."""

import re

from prosecheck.catalog.rule import Rule
from prosecheck.config.lists import read_text
from prosecheck.config.model import Config
from prosecheck.detect import detect, handed_in
from prosecheck.detect.handed_in import Claim
from prosecheck.detect.human_signals import human_signals
from prosecheck.detect.scan import Scan
from prosecheck.document import why_not_judged
from prosecheck.document.model import Document
from prosecheck.findings import NONE, Finding
from prosecheck.grade import grade, select
from prosecheck.grade.ranking import worst_paragraphs
from prosecheck.grade.score import SHORT_TEXT_WORDS, score_categories, verdict
from prosecheck.grade.silence import Silencer
from prosecheck.grade.targets import readability_targets
from prosecheck.results import Report
from prosecheck.voice import assess_voice


def check_document(
    path: str,
    document: Document,
    config: Config,
    *,
    voice: str | None = None,
    claims: list[Claim] | None = None,
) -> Report:
    """`claims` are a model's findings. None means that no model has read the document."""
    return check_scan(path, Scan(document, config), voice, claims)


def check_scan(path: str, scan: Scan, voice: str | None, claims: list[Claim] | None) -> Report:
    document, config = scan.document, scan.config
    words = len(document.words)
    if reason := why_not_judged(document):
        return Report(path, words, None, None, {}, (), {}, notes=(reason,))
    rules = config.catalog.rules
    # A tell that is off still runs, so that it keeps other rules off its words.
    detected = detect(scan, (rule for rule in rules.values() if rule.is_tell or config.is_on(rule.id)))
    voice_result = assess_voice(scan, voice)
    verified = handed_in.verify(claims or [], scan)
    silencer = Silencer(document)
    hits = select([*detected.hits, *voice_result.hits, *verified.hits], config, silencer)
    hits, dismissed = handed_in.dismiss(hits, verified, document)
    graded = grade(hits, document, config)
    findings = [finding for finding in graded if finding.severity != NONE]
    idle = silencer.idle(config, was_read=claims is not None)
    notes = [*detected.notes, *filter(None, [voice_result.note]), *(remark.text for remark in idle)]
    if words < SHORT_TEXT_WORDS:
        notes.append(f"Under {SHORT_TEXT_WORDS} words: rhythm and voice are shown but not charged.")
    report = Report(
        path=path,
        words=words,
        score=None,
        verdict=None,
        categories={},
        findings=(),
        metrics={name: round(value, 2) for name, value in scan.readability._asdict().items()},
        voice=voice_result._replace(hits=()),
        targets=readability_targets(scan.readability, config.values),
        worst_paragraphs=tuple(worst_paragraphs(findings, document, rules)),
        human_signals=tuple(sorted(human_signals(scan) + verified.signals, key=lambda signal: signal.line)),
        not_checked=() if claims is not None else tuple(r.id for r in reading_rules(config) if not r.by_code),
        rejected=tuple(verified.rejected),
        dismissed=tuple(dismissed),
        notes=tuple(notes),
        hidden=tuple(finding for finding in graded if finding.severity == NONE),
        idle_comments=tuple(idle),
        timed_out=bool(detected.notes),
    )
    return rescored(report, findings, config)


def rescored(report: Report, findings: list[Finding], config: Config) -> Report:
    """The report with just these findings, and the score and verdict that they earn."""
    findings = sorted(findings, key=lambda finding: (finding.start, finding.end, finding.rule))
    categories = score_categories(findings, report.words, config.catalog.rules)
    score = sum(category.score for category in categories.values())
    return report._replace(
        score=score,
        verdict=verdict(score, findings, config),
        categories=categories,
        findings=tuple(findings),
        points_short=max(0, config.values["score.warn"] - score),
    )


def reading_rules(config: Config) -> list[Rule]:
    """The rules that a model is asked about."""
    return [
        rule
        for rule in config.catalog.rules.values()
        if rule.question and config.is_on(rule.id) and (rule.id != "style-guide" or style_guide(config))
    ]


def style_guide(config: Config) -> str:
    """The house rules in prose; empty where the files hold only headings and comments."""
    texts = (
        re.sub(r"<!--.*?-->", "", read_text(path), flags=re.DOTALL).strip() for path in config.style_guides
    )
    return "\n\n".join(text for text in texts if re.search(r"^[^#\s]|^ +\S", text, re.MULTILINE))
