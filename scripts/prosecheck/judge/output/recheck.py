"""What the passes find after a polish that they did not find before it."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from prosecheck.config.model import Config
from prosecheck.core.findings import Finding
from prosecheck.document.model import Document
from prosecheck.judge.decisions.judgement import run_passes
from prosecheck.judge.marks.manuscript import Manuscript
from prosecheck.judge.passes import inspect


class Recheck(NamedTuple):
    """A density or a majority can tip, so a new finding may stand in a sentence that is as it was."""

    in_changes: tuple[Finding, ...] = ()
    elsewhere: tuple[Finding, ...] = ()


class _Placed(NamedTuple):
    finding: Finding
    words: str
    sentences: tuple[str, ...]


def recheck(manuscript: Manuscript, result: Document, config: Config) -> Recheck:
    inspection = inspect(result, config, blueprint=manuscript.blueprint, path=manuscript.draft.path)
    old = _placed([f.finding for f in run_passes(manuscript, config).findings], manuscript.document, config)
    new = _placed([f.finding for f in inspection.findings], result, config)
    # Equal sentences pair first, or a fault added above its twin would be laid on the twin.
    for exact in (True, False):
        old, new = _unpaired(old, new, exact), _unpaired(new, old, exact)
    kept = {sentence.lower for block in manuscript.document.blocks for sentence in block.sentences}
    return Recheck(
        tuple(placed.finding for placed in new if not kept.issuperset(placed.sentences)),
        tuple(placed.finding for placed in new if kept.issuperset(placed.sentences)),
    )


def _placed(findings: list[Finding], document: Document, config: Config) -> list[_Placed]:
    sentences = sorted((s.locate(), s.lower) for block in document.blocks for s in block.sentences)

    def place(finding: Finding) -> _Placed:
        first = bisect_left(sentences, finding.start + 1, key=lambda sentence: sentence[0].end)
        last = bisect_left(sentences, finding.end, key=lambda sentence: sentence[0].start)
        is_example = config.catalog.rules[finding.rule].measure  # Any change may pick another one.
        words = "" if is_example else " ".join(finding.quote.lower().split())
        return _Placed(finding, words, tuple(text for _, text in sentences[first:last]) or (finding.quote,))

    return [place(finding) for finding in findings]


def _unpaired(ours: list[_Placed], theirs: list[_Placed], exact: bool) -> list[_Placed]:
    def key(placed: _Placed) -> Hashable:
        return placed.finding.rule, placed.words, exact and placed.sentences

    spare, left = Counter(map(key, theirs)), []
    for placed in ours:
        spare[key(placed)] -= 1
        if spare[key(placed)] < 0:
            left.append(placed)
    return left
