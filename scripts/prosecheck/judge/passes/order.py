"""Which pass a rule belongs to, and which findings are must-fix."""

from prosecheck.catalog.rule import SLIPS, Rule
from prosecheck.core.findings import CONSISTENCY as CONSISTENCY_CATEGORY
from prosecheck.core.findings import CRITICAL, DOUBTFUL, FLOW, LOW, VOICE, Finding

AI_VOICE, STRUNK, READABILITY, CONSISTENCY, SEO = PASSES = (
    "AI voice",
    "Strunk and White",
    "Readability",
    "Consistency",
    "SEO",
)
_PLACED = {
    STRUNK: "wordy redundant-qualifier filler-density",
    READABILITY: """long-sentence long-paragraph mean-sentence-length same-length-run sentence-mix
        missing-example undefined-term""",
    CONSISTENCY: """contractions house-dashes house-quotes inclusive-term kubernetes-kind number-style
        dead-link leftover serial-comma style-guide you-we-balance""",
    SEO: "seo-keyword keyword-stuffing missing-alt-text vague-link-text",
}
_PASS_OF = {rule: name for name, rules in _PLACED.items() for rule in rules.split()}
_BY_CATEGORY = {FLOW: READABILITY, CONSISTENCY_CATEGORY: CONSISTENCY, VOICE: CONSISTENCY}
_MUST_FIX = SLIPS | frozenset(
    """leftover filler throat-clearing wordy redundant-qualifier needless-words negative-form heading-levels
    unexplained-abbreviation term-variant synonym-drift wordlist date-format list-punctuation heading-case
    link-style number-format percent-format money-format unit-format dead-link""".split()
)


def pass_of(rule: Rule) -> str:
    if rule.is_tell:
        return AI_VOICE
    if rule.id in SLIPS:
        return CONSISTENCY
    return _PASS_OF.get(rule.id) or _BY_CATEGORY.get(rule.category, STRUNK)


def is_must_fix(finding: Finding) -> bool:
    """Nearly always a defect. The rest may be deliberate."""
    if finding.rule == "term-variant" and _differs_by_a_hyphen(finding):
        return False
    if finding.rule == "unexplained-abbreviation" and finding.severity == LOW:
        return False  # It is never spelled out, and may be a name or known to these readers.
    return finding.severity == CRITICAL or (finding.rule in _MUST_FIX and finding.pattern != DOUBTFUL)


def _differs_by_a_hyphen(finding: Finding) -> bool:
    """Grammar may ask for both: "the call frame", but "a call-frame layout"."""
    words = finding.quote.replace("-", " ").split()
    return any(other.replace("-", " ").split() == words for other in finding.replacements)
