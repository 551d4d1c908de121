"""What to mend first."""

from collections import defaultdict

from prosecheck.catalog.rule import Rule
from prosecheck.core.findings import RANK, Finding
from prosecheck.core.results import Paragraph
from prosecheck.detect.scan import shorten
from prosecheck.document.model import Document
from prosecheck.grade.score import cost

_PARAGRAPHS_NAMED = 3


def costliest_first(findings: list[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda f: (-RANK[f.severity], -RANK[f.default_severity], f.start))


def worst_paragraphs(findings: list[Finding], document: Document, rules: dict[str, Rule]) -> list[Paragraph]:
    """The paragraphs that cost most, among those with more than one thing to mend."""
    by_block: dict[int, list[Finding]] = defaultdict(list)
    for finding in findings:
        if cost(finding) and not (rules[finding.rule].measure or rules[finding.rule].mechanical):
            by_block[finding.block].append(finding)
    ranked = sorted(
        (group for group in by_block.values() if len(group) > 1),
        key=lambda group: (-sum(map(cost, group)), group[0].start),
    )
    return [
        Paragraph(
            document.lines.line_of(document.block(group[0].block).span.start),
            shorten(document.block(group[0].block).text, 50),
            tuple(dict.fromkeys(finding.rule for finding in group)),
            any(finding.cluster for finding in group),
        )
        for group in ranked[:_PARAGRAPHS_NAMED]
    ]
