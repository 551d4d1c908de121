"""What a report says and in which order. `text` and `markdown` only set it."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from prosecheck.catalog.rule import Rule
from prosecheck.core.findings import CRITICAL, HIGH, LOW, MEDIUM, RANK, Finding
from prosecheck.core.results import FAIL, PASS, WARN, Report, SetAside, VoiceResult
from prosecheck.core.safe_text import counted, one_line, shown_path
from prosecheck.report.groups import RuleGroup, rule_groups, tally

VERDICTS = {PASS: "PASS", WARN: "PASS WITH WARNINGS", FAIL: "FAIL"}
CATEGORY_NAMES = {
    "ai_patterns": "AI patterns",
    "style": "Style",
    "flow": "Flow",
    "consistency": "Consistency",
    "voice": "Voice",
}
_RULES_NAMED = 6


class Table(NamedTuple):
    header: tuple[str, ...]
    rows: list[tuple[str, ...]]


Part = str | list[str] | Table | RuleGroup


class Section(NamedTuple):
    title: str
    parts: list[Part]


class Outline(NamedTuple):
    path: str
    byline: str
    result: str
    verdict: str | None
    sections: list[Section]


def outline(report: Report, rules: dict[str, Rule], *, show_all: bool) -> Outline:
    path = shown_path(report.path)
    byline = f"{time.strftime('%Y-%m-%d')} · {counted(report.words, 'word')}"
    if report.score is None or report.verdict is None:
        return Outline(path, byline, " ".join(report.notes), None, [])
    if report.voice and report.voice.name:
        byline += f" · voice: {report.voice.name}" + " (detected)" * report.voice.detected
    sections = [section for section in _sections(report, rules, show_all) if section.parts]
    return Outline(path, byline, f"{report.score}/100 {VERDICTS[report.verdict]}", report.verdict, sections)


def _sections(report: Report, rules: dict[str, Rule], show_all: bool) -> Iterator[Section]:
    points: list[tuple[str, ...]] = [
        (CATEGORY_NAMES[name], f"{category.score}/{category.max}", str(category.findings))
        for name, category in report.categories.items()
    ]
    notes = list(report.notes)
    if report.not_checked:
        notes.append(
            f"Not checked: {', '.join(report.not_checked)}. These take reading, which /prose:check does."
        )
    yield Section("", [Table(("Category", "Points", "Findings"), points), *notes])
    worst = [
        f'Line {paragraph.line}, "{paragraph.opening}": {", ".join(paragraph.rules)}.'
        for paragraph in report.worst_paragraphs
    ]
    yield Section("Worst paragraphs", [*filter(None, [worst]), *_clusters(report)])
    for severity in (CRITICAL, HIGH, MEDIUM, LOW):
        findings = [finding for finding in report.findings if finding.severity == severity]
        if severity != LOW or show_all:
            yield Section(severity.upper(), list(rule_groups(findings, rules)))
        elif findings:
            yield Section("LOW", [f"Suggestions, which cost nothing (--all lists them): {tally(findings)}."])
    yield _set_aside("Dismissed on reading", report.dismissed)
    yield _set_aside("Rejected from the reader's findings", report.rejected)
    signals = [
        f'Line {sign.line}, {sign.kind.rstrip(".")}: "{one_line(sign.quote, 90)}"'
        for sign in report.human_signals
    ]
    yield Section("Signs of a human hand", [signals] if signals else [])
    targets: list[tuple[str, ...]] = [(t.name, t.value, t.target, t.status) for t in report.targets]
    yield Section(
        "Readability", [Table(("Measure", "Value", "Target", "Result"), targets)] if targets else []
    )
    yield Section("Voice", _voice(report.voice) if report.voice else [])
    yield from _next_steps(report)


def _clusters(report: Report) -> list[Part]:
    clusters: dict[int, list[Finding]] = {}
    for finding in report.findings:
        if finding.cluster:
            clusters.setdefault(finding.block, []).append(finding)
    lines = [str(line) for line in dict.fromkeys(group[0].line for group in clusters.values())]
    if not lines:
        return []
    where = f"paragraph at line {lines[0]}" if len(lines) == 1 else f"paragraphs at lines {', '.join(lines)}"
    return [
        f"Tells of several kinds cluster in the {where}. They reinforce each other, so rewrite there first."
    ]


def _set_aside(title: str, items: tuple[SetAside, ...]) -> Section:
    lines = [
        f"{item.rule or '(no rule)'}{f', line {item.line}' if item.line else ''}, "
        f'"{one_line(item.quote, 80)}": {item.reason}'
        for item in items
    ]
    return Section(title, [lines] if lines else [])


def _voice(voice: VoiceResult) -> list[Part]:
    tones: list[tuple[str, ...]] = [
        (
            name.capitalize(),
            f"{value:.2f}",
            f"{voice.profile_tone[name]:.2f}" if name in voice.profile_tone else "-",
        )
        for name, value in voice.tone.items()
    ]
    deviations: list[tuple[str, ...]] = [
        (
            row.measure,
            f"{row.actual:g}",
            f"{row.target:g}",
            "-" if row.deviation_pct is None else f"{row.deviation_pct:.0f}%",
            row.status.upper(),
        )
        for row in voice.deviations
    ]
    tables = (
        Table(("Tone", "Draft", "Profile"), tones),
        Table(("Measure", "Draft", "Profile", "Deviation", "Status"), deviations),
    )
    return [table for table in tables if table.rows]


def _next_steps(report: Report) -> Iterator[Section]:
    required = RANK[CRITICAL] if report.verdict != FAIL or not report.points_short else RANK[MEDIUM]
    must = [finding for finding in report.findings if RANK[finding.severity] >= required]
    steps = []
    if critical := [finding for finding in must if finding.severity == CRITICAL]:
        steps.append(f"Mend every CRITICAL finding: {tally(critical)}.")
    if report.points_short:
        others = [finding for finding in must if finding.severity != CRITICAL]
        steps.append(
            f"Win back at least {counted(report.points_short, 'point')}"
            + (f": {tally(others, _RULES_NAMED)}." if others else ".")
        )
    yield Section("Before publishing", [steps] if steps else ["Nothing is required."])
    optional = []
    if charged := [f for f in report.findings if RANK[LOW] < RANK[f.severity] < required]:
        optional.append(f"Win back points: {tally(charged, _RULES_NAMED)}.")
    if suggestions := sum(finding.severity == LOW for finding in report.findings):
        optional.append(f"Consider {counted(suggestions, 'LOW suggestion')}.")
    if fixable := sum(finding.fix is not None for finding in report.findings):
        optional.append(f"Run prose fix, which can safely mend {counted(fixable, 'finding')}.")
    yield Section("Optional", [optional] if optional else [])
