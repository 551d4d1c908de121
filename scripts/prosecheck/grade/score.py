"""Points and the verdict."""

from collections import Counter

from prosecheck.catalog.rule import Rule
from prosecheck.config.model import Config
from prosecheck.findings import (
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
from prosecheck.results import FAIL, PASS, WARN, CategoryScore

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


def verdict(score: int, findings: list[Finding], config: Config) -> str:
    if score < config.values["score.warn"] or any(finding.severity == CRITICAL for finding in findings):
        return FAIL
    return PASS if score >= config.values["score.pass"] else WARN


def _charged(findings: list[Finding], rules: dict[str, Rule]) -> list[Finding]:
    """Each stretch of text once, a mechanical rule once, and a common tell once a paragraph."""
    charged: list[Finding] = []
    seen: set[tuple[object, ...]] = set()
    for finding in sorted(filter(cost, findings), key=lambda f: (-RANK[f.severity], -cost(f))):
        rule = rules[finding.rule]
        keys: set[tuple[object, ...]] = set()
        if not rule.measure:
            keys.add((finding.start, finding.end))
        if rule.mechanical:
            keys.add((finding.rule, *finding.replacements[: finding.category == CONSISTENCY]))
        if rule.common:
            keys.add((finding.rule, finding.block))
        if seen.isdisjoint(keys):
            charged.append(finding)
            seen |= keys
    return charged
