"""The verdict: the worst of what the total, the density of tells and any leftover earn, with its reason."""

from collections import Counter
from collections.abc import Iterable, Iterator

from prosecheck.catalog.rule import Rule
from prosecheck.config.model import Config
from prosecheck.core.findings import CRITICAL, HIGH, LOW, RANK, Finding
from prosecheck.core.results import FAIL, PASS, WARN, Report
from prosecheck.core.safe_text import counted
from prosecheck.grade.score import cost, score_categories

LEFTOVER = "leftover"
FAILING = {"fail": (FAIL,), "warn": (FAIL, WARN), "finding": (FAIL, WARN), "never": ()}
# However short the text, fewer tells than these never decide its verdict.
FEWEST_TO_WARN, FEWEST_TO_FAIL = 2, 4


def rescored(report: Report, findings: list[Finding], config: Config) -> Report:
    """The report with just these findings, and the score and verdict that they earn."""
    findings = sorted(findings, key=lambda finding: (finding.start, finding.end, finding.rule))
    categories = score_categories(findings, report.words, config.catalog.rules)
    score = sum(category.score for category in categories.values())
    grounds = list(_grounds(score, findings, report.words, config))
    verdict, reason, _ = grounds[0] if grounds else (PASS, _why_it_passes(findings), [])
    deciding = {finding for level, _, own in grounds if level == verdict for finding in own}
    return report._replace(
        score=score,
        verdict=verdict,
        reason=reason,
        categories=categories,
        findings=tuple(findings),
        required=frozenset(deciding.union(f for f in findings if RANK[f.severity] >= RANK[HIGH])),
    )


def counted_tells(findings: Iterable[Finding], rules: dict[str, Rule]) -> list[Finding]:
    """Those that make up the density. One that stands alone counts, unless its rule is set to LOW."""
    return [f for f in findings if rules[f.rule].weighs_on_verdict and f.default_severity != LOW]


def by_density(tells: int, words: int, config: Config) -> str:
    rate = 1000 * tells / max(words, 1)
    if tells >= FEWEST_TO_FAIL and rate >= config.values["score.tells_to_fail"]:
        return FAIL
    return WARN if tells >= FEWEST_TO_WARN and rate >= config.values["score.tells_to_warn"] else PASS


def _grounds(
    score: int, findings: list[Finding], words: int, config: Config
) -> Iterator[tuple[str, str, list[Finding]]]:
    """Each reason to hold the piece back, the gravest first, with the findings that it rests on."""
    rules, values = config.catalog.rules, config.values
    is_full = values["score.verdict"] == "full"
    tells = counted_tells(findings, rules)
    density = by_density(len(tells), words, config) if is_full else PASS
    figure = f"{counted(len(tells), 'tell')} in {counted(words, 'word')}"
    charged = list(filter(cost, findings))
    if critical := [finding for finding in findings if finding.severity == CRITICAL]:
        yield FAIL, f"it has {counted(len(critical), 'critical finding')}{_mostly(critical)}", critical
    if density == FAIL:
        yield FAIL, f"machine-made habits run through it, with {figure}", tells
    if score < values["score.warn"]:
        yield FAIL, f"it scores under {values['score.warn']}{_mostly(charged)}", charged
    if is_full and (left := [f for f in findings if f.rule == LEFTOVER and f.severity != LOW]):
        yield WARN, f"it is unfinished, with {counted(len(left), 'note')} left from drafting", left
    if density == WARN:
        yield WARN, f"a reader would notice its habits, with {figure}", tells
    if score < values["score.pass"]:
        yield WARN, f"it scores under {values['score.pass']}{_mostly(charged)}", charged


def _mostly(findings: list[Finding]) -> str:
    commonest = Counter(finding.rule for finding in findings).most_common(2)
    return f" ({'chiefly ' * (len({f.rule for f in findings}) > 2)}{' and '.join(dict(commonest))})" * bool(
        findings
    )


def _why_it_passes(findings: list[Finding]) -> str:
    if rules := {finding.rule for finding in findings if cost(finding)}:
        return f"it reads well, apart from {counted(len(rules), 'kind')} of fault"
    return "nothing in it needs to change"


def fails(report: Report, fail_on: str) -> bool:
    has_finding = fail_on == "finding" and any(finding.severity != LOW for finding in report.findings)
    return has_finding or report.verdict in FAILING[fail_on]
