"""What a report says and in which order. `text` and `markdown` only set it."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from prosecheck.catalog.rule import Rule
from prosecheck.findings import CRITICAL, HIGH, LOW, MEDIUM, RANK, Finding
from prosecheck.report.safe_text import counted, one_line
from prosecheck.results import FAIL, PASS, WARN, Report, SetAside, VoiceResult

VERDICTS = {PASS: "PASS", WARN: "PASS WITH WARNINGS", FAIL: "FAIL"}
CATEGORY_NAMES = {
    "ai_patterns": "AI patterns",
    "style": "Style",
    "flow": "Flow",
    "consistency": "Consistency",
    "voice": "Voice",
}


class Table(NamedTuple):
    header: tuple[str, ...]
    rows: list[tuple[str, ...]]


class Place(NamedTuple):
    position: str
    quote: str
    note: str


class RuleGroup(NamedTuple):
    """One rule's findings. The advice is given once, and each place adds only what is its own."""

    heading: str
    advice: str
    places: list[Place]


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
    byline = f"{date.today().isoformat()} · {counted(report.words, 'word')}"
    if report.score is None or report.verdict is None:
        return Outline(report.path, byline, " ".join(report.notes), None, [])
    if report.voice and report.voice.name:
        byline += f" · voice: {report.voice.name}" + " (detected)" * report.voice.detected
    sections = [section for section in _sections(report, rules, show_all) if section.parts]
    return Outline(
        report.path, byline, f"{report.score}/100 {VERDICTS[report.verdict]}", report.verdict, sections
    )


def _sections(report: Report, rules: dict[str, Rule], show_all: bool) -> Iterator[Section]:
    points: list[tuple[str, ...]] = [
        (CATEGORY_NAMES[name], f"{category.score}/{category.max}", str(category.findings))
        for name, category in report.categories.items()
    ]
    notes = list(report.notes)
    if report.not_checked:
        notes.append(
            f"Not checked, because they take reading (/prose:check does it): {', '.join(report.not_checked)}."
        )
    yield Section("", [Table(("Category", "Points", "Findings"), points), *notes])
    worst = [
        f'Line {paragraph.line}, "{paragraph.opening}": {", ".join(paragraph.rules)}.'
        + " These tells form a cluster: they reinforce each other." * paragraph.cluster
        for paragraph in report.worst_paragraphs
    ]
    yield Section("Worst paragraphs", [worst] if worst else [])
    for severity in (CRITICAL, HIGH, MEDIUM, LOW):
        findings = [finding for finding in report.findings if finding.severity == severity]
        if severity != LOW or show_all:
            yield Section(severity.upper(), list(rule_groups(findings, rules)))
        elif findings:
            yield Section("LOW", [f"{_tally(findings)}. These cost nothing; --all lists them."])
    yield _set_aside("Dismissed on reading", report.dismissed)
    yield _set_aside("Rejected from the reader's findings", report.rejected)
    signals = [
        f'Line {sign.line}, {sign.kind}: "{one_line(sign.quote, 90)}"' for sign in report.human_signals
    ]
    yield Section("Signs of a human hand", [signals] if signals else [])
    targets: list[tuple[str, ...]] = [
        (t.name, t.value, t.target, "met" if t.met else "not met") for t in report.targets
    ]
    yield Section("Readability", [Table(("Measure", "Value", "Target", ""), targets)] if targets else [])
    yield Section("Voice", _voice(report.voice) if report.voice else [])
    yield from _next_steps(report)


def rule_groups(findings: list[Finding], rules: dict[str, Rule]) -> Iterator[RuleGroup]:
    by_rule: dict[str, list[Finding]] = {}
    for finding in findings:
        by_rule.setdefault(finding.rule, []).append(finding)
    for name, group in by_rule.items():
        rule, messages = rules[name], {finding.message for finding in group}
        shared = group[0].message if len(messages) == 1 else rule.advice
        heading = name + f" ({rule.numbers})" * bool(rule.numbers)
        if any(finding.cluster for finding in group):
            heading += ", in a cluster of tells that reinforce each other"
        if len(group) > 1 and all(len(finding.quote) <= 3 for finding in group) and rule.mechanical:
            where = ", ".join(f"{finding.line}:{finding.column}" for finding in group)
            yield RuleGroup(heading, f"{shared} {counted(len(group), 'place')}: {where}", [])
            continue
        places = [
            Place(f"{f.line}:{f.column}", one_line(f.quote, 150), "" if f.message == shared else f.message)
            for f in group
        ]
        yield RuleGroup(heading, "" if all(place.note for place in places) else shared, places)


def _tally(findings: list[Finding]) -> str:
    return ", ".join(f"{rule} {count}" for rule, count in Counter(f.rule for f in findings).most_common())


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
        Table(("Tone", "Draft", voice.name or "Profile"), tones),
        Table(("Measure", "Draft", "Profile", "Deviation", ""), deviations),
    )
    return [table for table in tables if table.rows]


def _next_steps(report: Report) -> Iterator[Section]:
    required = RANK[CRITICAL] if report.verdict != FAIL or not report.points_short else RANK[MEDIUM]
    must = [finding for finding in report.findings if RANK[finding.severity] >= required]
    steps = []
    if critical := [finding for finding in must if finding.severity == CRITICAL]:
        steps.append(f"Mend every CRITICAL finding: {_tally(critical)}.")
    if report.points_short:
        others = [finding for finding in must if finding.severity != CRITICAL]
        steps.append(
            f"Win back {counted(report.points_short, 'point')}"
            + (f", from: {_tally(others)}." if others else ".")
        )
    yield Section("Before publishing", [steps] if steps else ["Nothing is required."])
    optional = []
    if charged := [f for f in report.findings if RANK[LOW] < RANK[f.severity] < required]:
        optional.append(f"Win back points: {_tally(charged)}.")
    if suggestions := sum(finding.severity == LOW for finding in report.findings):
        optional.append(f"Consider {counted(suggestions, 'LOW suggestion')}.")
    if fixable := sum(finding.fix is not None for finding in report.findings):
        optional.append(f"Run prose fix, which can safely mend {counted(fixable, 'finding')}.")
    yield Section("Optional", [optional] if optional else [])
