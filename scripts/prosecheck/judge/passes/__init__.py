"""The Judge's five passes over a draft. They find and measure, and change nothing."""

from bisect import bisect_left

from prosecheck.catalog.rule import Rule
from prosecheck.config.model import Config
from prosecheck.config.schema import DEFAULTS
from prosecheck.core.findings import CRITICAL, HIGH, LOW, MEDIUM, Finding, Hit
from prosecheck.detect.judge.headings import TITLE_CASE, case_of
from prosecheck.detect.judge.seo import KEYWORD
from prosecheck.detect.scan import Scan
from prosecheck.document.model import Document
from prosecheck.document.source import read_source
from prosecheck.engine.claims import Claim
from prosecheck.engine.pipeline import examine
from prosecheck.engine.reading_list import reading_rules
from prosecheck.judge.blueprint import Blueprint, read_blueprint
from prosecheck.judge.files import find_blueprint
from prosecheck.judge.passes.inspection import Check, Found, Inspection
from prosecheck.judge.passes.order import AI_VOICE, PASSES, SEO, is_must_fix, pass_of
from prosecheck.judge.passes.readability import Metrics, audience_of, measure_against, with_limits
from prosecheck.judge.passes.seo import checklist
from prosecheck.report.outline import declined_notes

__all__ = ["PASSES", "Check", "Found", "Inspection", "inspect", "reading_list", "reading_rules_for"]

_TARGET = "style.target_sentence_length"
_HABIT_FROM = 6
_WEIGHTS = {LOW: 0.25, MEDIUM: 1, HIGH: 2, CRITICAL: 4}
# In weighted tells to 1,000 words. A short text counts as this long, so that one slip is no verdict.
_MEDIUM_FROM, _HIGH_FROM, _SHORTEST = 4, 12, 400


def inspect(
    document: Document,
    config: Config,
    *,
    blueprint: Blueprint | None = None,
    path: str = "",
    claims: list[Claim] | None = None,
    audience: str | None = None,
) -> Inspection:
    """`claims` are a model's findings. `audience`, general or technical, overrides the blueprint's."""
    audience = audience or audience_of(document, blueprint)
    own_target = config.values[_TARGET] != DEFAULTS[_TARGET]
    scan = Scan(document, with_limits(_for_blueprint(config, blueprint), audience), path)

    def applies(hit: Hit) -> bool:
        """Asking for longer sentences in every round would only punish plain text. The metrics show it."""
        if own_target or hit.rule != "mean-sentence-length":
            return True
        return bool(scan.readability.sentence_length_mean >= scan.config.values[_TARGET][0])

    examined = examine(scan, claims=claims, applies=applies)
    if examined.skipped:
        return Inspection((), LOW, Metrics(audience), notes=(examined.skipped,))
    findings, habits = _without_habits(
        _in_passes(_of_one_mind(examined.findings, scan), config.catalog.rules)
    )
    return Inspection(
        findings=tuple(findings),
        ai_voice=_level([found.finding for found in findings if found.pass_name == AI_VOICE], document),
        metrics=measure_against(scan, audience),
        seo=checklist(document, blueprint.seo, path) if blueprint and blueprint.seo else None,
        rejected=examined.rejected,
        dismissed=examined.dismissed,
        notes=(*examined.overruns, *habits, *declined_notes(examined.declined)),
    )


def reading_list(config: Config, blueprint: Blueprint | None = None) -> dict[str, list[Rule]]:
    """For each pass, the rules that a model is asked about."""
    rules = reading_rules(_for_blueprint(config, blueprint))
    return {name: [rule for rule in rules if pass_of(rule) == name] for name in PASSES}


def reading_rules_for(path: str, config: Config) -> list[Rule]:
    """Those of a draft, under the blueprint of its lineage, in the order of the passes."""
    outline = find_blueprint(path)
    passes = reading_list(config, read_blueprint(read_source(outline).text) if outline else None)
    return [rule for rules in passes.values() for rule in rules]


def _for_blueprint(config: Config, blueprint: Blueprint | None) -> Config:
    judging = config.for_judge()
    if blueprint and blueprint.seo:
        return judging._replace(values=config.values | {KEYWORD: blueprint.seo.primary_keyword})
    rules = config.catalog.rules.values()
    unasked = {r.id: {"severity": "off"} for r in rules if pass_of(r) == SEO and not config.is_on(r.id)}
    return judging._replace(rule_settings=judging.rule_settings | unasked)


def _of_one_mind(findings: list[Finding], scan: Scan) -> list[Finding]:
    """While some headings are told to drop their capitals, no other is told to match them."""
    if not any(finding.rule == "title-case-heading" for finding in findings):
        return findings
    block = scan.document.block
    return [f for f in findings if f.rule != "heading-case" or case_of(scan, block(f.block)) == TITLE_CASE]


def _in_passes(findings: list[Finding], rules: dict[str, Rule]) -> list[Found]:
    """A stretch that an earlier pass has claimed is not raised again."""
    kept: list[Found] = []
    for name in PASSES:
        earlier = sorted((found.finding for found in kept), key=lambda finding: finding.start)
        longest = max((finding.end - finding.start for finding in earlier), default=0)
        for finding in (finding for finding in findings if pass_of(rules[finding.rule]) == name):
            first = bisect_left(earlier, finding.start - longest, key=lambda other: other.start)
            last = bisect_left(earlier, finding.end, key=lambda other: other.start)
            is_repeat = any(_same_stretch(finding, other, rules) for other in earlier[first:last])
            if not is_repeat:
                kept.append(Found(finding, name, is_must_fix(finding), rules[finding.rule].numbers))
    return kept


def _without_habits(findings: list[Found]) -> tuple[list[Found], list[str]]:
    """An editor that curls every quote has made one choice, and an item for each would bury the rest."""
    others = [found for found in findings if found.finding.rule != "house-quotes"]
    count = len(findings) - len(others)
    if count < _HABIT_FROM:
        return findings, []
    return others, [f"The text has curly quotes in {count:,} places. `prose fix` straightens them."]


def _same_stretch(one: Finding, other: Finding, rules: dict[str, Rule]) -> bool:
    """A word inside a long sentence is a stretch of its own, and a measure's quote is only an example."""
    shared = min(one.end, other.end) - max(one.start, other.start)
    if shared <= 0 or rules[one.rule].measure or rules[other.rule].measure:
        return False
    if "heading-levels" in (one.rule, other.rule):  # It quotes the words, but the fault is in the markup.
        return False
    are_phrases = rules[one.rule].covers == rules[other.rule].covers == "phrase"
    return shared > (0.3 if are_phrases else 0.7) * max(one.end - one.start, other.end - other.start)


def _level(tells: list[Finding], document: Document) -> str:
    density = 1000 * sum(_WEIGHTS[tell.severity] for tell in tells) / max(len(document.words), _SHORTEST)
    return HIGH if density >= _HIGH_FROM else MEDIUM if density >= _MEDIUM_FROM else LOW
