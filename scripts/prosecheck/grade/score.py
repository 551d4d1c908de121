"""Points."""

from bisect import bisect_left, insort
from collections import Counter

from prosecheck.catalog.rule import Rule
from prosecheck.core.findings import (
    AI_PATTERNS,
    CONSISTENCY,
    CRITICAL,
    FLOW,
    HIGH,
    MEDIUM,
    RANK,
    STYLE,
    VOICE,
    Finding,
)
from prosecheck.core.results import CategoryScore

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


def _charged(findings: list[Finding], rules: dict[str, Rule]) -> list[Finding]:
    """A stretch of text, a mechanical rule and a shared habit once each; a common tell once a paragraph."""
    charged: list[Finding] = []
    seen: set[tuple[object, ...]] = set()
    stretches: list[tuple[int, int, bool]] = []
    for finding in sorted(filter(cost, findings), key=lambda f: (-RANK[f.severity], -cost(f))):
        rule = rules[finding.rule]
        keys: set[tuple[object, ...]] = set()
        if rule.habit:
            keys.add((rule.habit,))
        elif rule.mechanical:
            wanted = finding.replacements[: finding.category == CONSISTENCY]
            keys.add((finding.rule, *(form.lower().removesuffix("s") for form in wanted)))
        elif rule.common:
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
