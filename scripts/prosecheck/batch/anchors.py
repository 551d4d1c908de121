"""What identifies a finding once its lines have moved. Baselines store this, so it must not change."""

from prosecheck.catalog.rule import Rule
from prosecheck.core.findings import Finding
from prosecheck.core.results import Anchor
from prosecheck.document.anchors import words_and_sentence
from prosecheck.document.model import Document


def anchor(finding: Finding, document: Document, rule: Rule) -> Anchor:
    block = document.block(finding.block)
    words, sentence = words_and_sentence(block, finding.start, finding.end, finding.quote)
    fix, position = finding.fix, document.lines.position
    return Anchor(
        # The quote of a measure is only an example, and another may take its place.
        quote="" if rule.measure else words,
        context=sentence,
        fix_region=(*position(fix.start), *position(fix.end)) if fix else None,
    )
