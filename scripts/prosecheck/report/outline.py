"""What a report says and in which order. `text` and `markdown` only set it."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from prosecheck.catalog.rule import Rule
from prosecheck.core.findings import LOW, Finding
from prosecheck.core.results import FAIL, PASS, WARN, Declined, Report, SetAside, VoiceResult
from prosecheck.core.safe_text import counted, one_line, shown_path
from prosecheck.report.groups import RuleGroup, by_habit, rule_group, tally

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


def outline(report: Report, rules: dict[str, Rule], *, show_all: bool, in_full: bool = False) -> Outline:
    """`in_full` adds catalogue numbers and the tables, as `show_all` does, but not the LOW findings."""
    path = shown_path(report.path)
    byline = f"{time.strftime('%Y-%m-%d')} · {counted(report.words, 'word')}"
    if report.score is None or report.verdict is None:
        return Outline(path, byline, " ".join(report.notes), None, [])
    if report.voice and report.voice.name:
        byline += f" · voice: {report.voice.name}" + " (detected)" * report.voice.detected
    sections = [
        section for section in _sections(report, rules, show_all, show_all or in_full) if section.parts
    ]
    return Outline(path, byline, result_of(report), report.verdict, sections)


def result_of(report: Report) -> str:
    return f"{report.score}/100 {VERDICTS[report.verdict or '']}: {report.reason}."


def is_listed(finding: Finding, report: Report) -> bool:
    """Whether a report shows it unasked. A LOW tell is shown where it counted toward the verdict."""
    return finding.severity != LOW or finding in report.required


def _sections(report: Report, rules: dict[str, Rule], show_all: bool, in_full: bool) -> Iterator[Section]:
    listed = [finding for finding in report.findings if is_listed(finding, report)]
    minor = [finding for finding in report.findings if not is_listed(finding, report)]
    required: list[Part] = []
    advised: list[Part] = []
    for group in by_habit(listed, rules):
        side = advised if report.required.isdisjoint(group) else required
        side.append(rule_group(group, rules, show_all=in_full))
    yield Section("Required before publishing", required)
    yield Section("Worth changing", advised)
    if show_all:
        yield Section("Suggestions", [rule_group(g, rules, show_all=True) for g in by_habit(minor, rules)])
    yield Section("Where to start", _where_to_start(report))
    yield _set_aside("Dismissed on reading", report.dismissed)
    yield _set_aside("Rejected from the reader's findings", report.rejected)
    signals = [
        f'Line {sign.line}, {sign.kind.rstrip(".")}: "{one_line(sign.quote, 90)}"'
        for sign in report.human_signals
    ]
    yield Section("Signs of a human hand", [signals] if signals else [])
    voice = report.voice
    if voice and (in_full or any(row.status == "flagged" for row in voice.deviations)):
        yield Section("Voice", _voice(voice, in_full))
    if in_full:
        targets: list[tuple[str, ...]] = [(t.name, t.value, t.target, t.status) for t in report.targets]
        yield Section(
            "Readability", [Table(("Measure", "Value", "Target", "Result"), targets)] * bool(targets)
        )
        points: list[tuple[str, ...]] = [
            (CATEGORY_NAMES[name], f"{category.score}/{category.max}", str(category.findings))
            for name, category in report.categories.items()
        ]
        yield Section("Points", [Table(("Category", "Points", "Findings"), points)])
    yield Section(
        "Notes",
        [notes] if (notes := [*_notes(report, [] if show_all else minor, in_full), *report.notes]) else [],
    )


def _where_to_start(report: Report) -> list[Part]:
    """The costliest of the paragraphs in which tells cluster."""
    lines = [
        f'Line {paragraph.line}, "{paragraph.opening}": {", ".join(paragraph.rules)}.'
        for paragraph in report.worst_paragraphs
        if paragraph.cluster
    ]
    return ["Faults of several kinds meet here, so rewrite these first:", lines] if lines else []


def _notes(report: Report, minor: list[Finding], in_full: bool) -> Iterator[str]:
    if minor:
        yield f"LOW suggestions, which cost nothing (--all lists them): {tally(minor)}."
    yield from declined_notes(report.declined)
    if fixable := sum(finding.fix is not None for finding in report.findings):
        yield f"prose fix can safely mend {counted(fixable, 'finding')}."
    if not in_full:
        points = (f"{CATEGORY_NAMES[name]} {c.score}/{c.max}" for name, c in report.categories.items())
        yield f"Points: {', '.join(points)}."
        missed = [f"{t.name} {t.value} (target {t.target})" for t in report.targets if t.status != "met"]
        if report.targets:
            yield f"Readability, which costs nothing: {'; '.join(missed) or 'every target is met'}."
    if report.not_checked:
        names = ", ".join(report.not_checked) if in_full else counted(len(report.not_checked), "rule")
        yield f"Not checked: {names}. These take reading, which /prose:check does."


def declined_notes(declined: tuple[Declined, ...]) -> Iterator[str]:
    if count := len(declined):
        yield f"Left out at no cost: {counted(count, 'finding')} that you dismissed (prose dismiss --list)."


def _set_aside(title: str, items: tuple[SetAside, ...]) -> Section:
    lines = [
        f"{item.rule or '(no rule)'}{f', line {item.line}' if item.line else ''}, "
        f'"{one_line(item.quote, 80)}": {item.reason}'
        for item in items
    ]
    return Section(title, [lines] if lines else [])


def _voice(voice: VoiceResult, in_full: bool) -> list[Part]:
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
        if in_full or row.status == "flagged"
    ]
    tables = (
        Table(("Tone", "Draft", "Profile"), tones if in_full else []),
        Table(("Measure", "Draft", "Profile", "Deviation", "Status"), deviations),
    )
    return [table for table in tables if table.rows]
