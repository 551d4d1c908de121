"""Points and the verdict."""

from bisect import bisect_left, insort
from collections import Counter

from prosecheck.catalog.rule import Rule
from prosecheck.config.model import Config
from prosecheck.core.findings import (
    AI_PATTERNS,
    CONSISTENCY,
    CRITICAL,
    FLOW,
    HIGH,
    LOW,
    MEDIUM,
    RANK,
    STYLE,
    VOICE,
    Finding,
)
from prosecheck.core.results import FAIL, PASS, WARN, CategoryScore, Report

FAILING = {"fail": (FAIL,), "warn": (FAIL, WARN), "finding": (FAIL, WARN), "never": ()}
POINTS = {AI_PATTERNS: 25, STYLE: 25, FLOW: 20, CONSISTENCY: 15, VOICE: 15}
FULL_WEIGHT_WORDS = 1000
SHORT_TEXT_WORDS = 50

_COSTS = {
    AI_PATTERNS: {CRITICAL: 5, HIGH: 2, MEDIUM: 1},
    STYLE: dict.fromkeys((CRITICAL, HIGH, MEDIUM), 3),
    FLOW: dict.fromkeys((CRITICAL, HIGH, MEDIUM), 4),
    CONSISTENCY: dict.fromkeys((CRITICAL, HIGH, MEDIUM), 3),
    VOICE: {CRITICAL: 5, HIGH: 5, MEDIUM: 2},
}


def cost(finding: Finding) -> int:
    return _COSTS[finding.category].get(finding.severity, 0)


def score_categories(findings: list[Finding], words: int, rules: dict[str, Rule]) -> dict[str, CategoryScore]:
    deductions: Counter[str] = Counter()
    for finding in _charged(findings, rules):
        is_rhythm_or_voice = finding.category == VOICE or rules[finding.rule].rhythm
        if words >= SHORT_TEXT_WORDS or not is_rhythm_or_voice:
            deductions[finding.category] += cost(finding)
    counts = Counter(finding.category for finding in findings)
    scores = {}
    for category, points in POINTS.items():
        scale = 1 if category == VOICE else min(1, FULL_WEIGHT_WORDS / max(words, 1))
        lost = int(deductions[category] * scale + 0.5)
        scores[category] = CategoryScore(max(0, points - lost), points, counts[category])
    return scores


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


def verdict(score: int, findings: list[Finding], config: Config) -> str:
    if score < config.values["score.warn"] or any(finding.severity == CRITICAL for finding in findings):
        return FAIL
    return PASS if score >= config.values["score.pass"] else WARN


def _charged(findings: list[Finding], rules: dict[str, Rule]) -> list[Finding]:
    """Each stretch of text once, a mechanical rule once, and a common tell once a paragraph."""
    charged: list[Finding] = []
    seen: set[tuple[object, ...]] = set()
    stretches: list[tuple[int, int, bool]] = []
    for finding in sorted(filter(cost, findings), key=lambda f: (-RANK[f.severity], -cost(f))):
        rule = rules[finding.rule]
        keys: set[tuple[object, ...]] = set()
        if rule.mechanical:
            wanted = finding.replacements[: finding.category == CONSISTENCY]
            keys.add((finding.rule, *(form.lower().removesuffix("s") for form in wanted)))
        if rule.common:
            keys.add((finding.rule, finding.block))
        stretch = (finding.start, finding.end, rule.is_tell)
        if seen.isdisjoint(keys) and (rule.measure or not _is_charged(stretch, stretches)):
            charged.append(finding)
            seen |= keys
            if not rule.measure:
                insort(stretches, stretch)
    return charged


def _is_charged(stretch: tuple[int, int, bool], charged: list[tuple[int, int, bool]]) -> bool:
    """Two stretches are one when they share most of their text. Overlaps of tells are settled already."""
    start, end, is_tell = stretch
    near = charged[bisect_left(charged, (2 * start - end,)) : bisect_left(charged, (end,))]
    return any(
        (first, last) == (start, end)
        or (
            not (is_tell and was_tell)
            and 2 * (min(end, last) - max(start, first)) > max(end - start, last - first)
        )
        for first, last, was_tell in near
    )


def fails(report: Report, fail_on: str) -> bool:
    has_finding = fail_on == "finding" and any(finding.severity != LOW for finding in report.findings)
    return has_finding or report.verdict in FAILING[fail_on]
