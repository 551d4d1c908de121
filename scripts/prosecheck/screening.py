"""Sparing the scorer, the dearest step, where its answer cannot bring a tell through the gate.

A tell needs company in its paragraph, and a LOW one never costs a point. For a caller that shows only
what costs points, the findings are those of a full run.
"""

from collections.abc import Iterable, Iterator
from itertools import chain

from prosecheck.catalog.rule import Rule
from prosecheck.config.model import Config
from prosecheck.detect import Detected, Detector, as_rule, detect, settle
from prosecheck.detect.scan import Candidate, Scan
from prosecheck.detect.semantic.renaming import synonym_cycling
from prosecheck.detect.semantic.scorer import BANDS
from prosecheck.detect.semantic.triads import forced_triad
from prosecheck.document.model import Document, Sentence
from prosecheck.findings import LOW, RANK, Hit
from prosecheck.grade.gate import default_severity

Found = Hit | Candidate
# Detectors that need the tagger, and that read each paragraph by itself.
_SLOW_DETECTORS: dict[str, Detector] = {
    "semantic.triads.forced_triad": forced_triad,
    "semantic.renaming.synonym_cycling": synonym_cycling,
}


def detect_costly(scan: Scan, rules: list[Rule]) -> Detected:
    """As `detect`, less the paragraphs that can hold no costly tell."""
    config = scan.config
    put_off = [
        rule
        for rule in rules
        if rule.detector in _SLOW_DETECTORS and (config.chosen_severity(rule.id) or rule.severity) == LOW
    ]

    def settle_some(found: Iterable[Found]) -> list[Hit]:
        possible = [item for item in found if _could_fire(item, config)]
        narrow = _NarrowScan(scan, _blocks_with_grave(possible, scan))
        possible += [
            as_rule(item, rule) for rule in put_off for item in _SLOW_DETECTORS[rule.detector](narrow)
        ]
        return _settle_costly(scan, possible)

    return detect(scan, [r._replace(detector="") if r in put_off else r for r in rules], settle_some)


class _NarrowScan(Scan):
    """Shows the slow detectors only some of the paragraphs."""

    def __init__(self, whole: Scan, blocks: set[int]) -> None:
        vars(self).update(vars(whole))
        self.document = Document.__new__(Document)
        paragraphs = [block for block in whole.document.paragraphs if block.index in blocks]
        vars(self.document).update(vars(whole.document), paragraphs=paragraphs)
        self._blocks = blocks

    def sentences_with(self, *tokens: str) -> list[Sentence]:
        return [s for s in super().sentences_with(*tokens) if s.block.index in self._blocks]


def _blocks_with_grave(found: list[Found], scan: Scan) -> set[int]:
    blocks: set[int] = set()
    for group in _by_paragraph(found):
        hits = list(map(_hit, group))
        if any(_is_grave(hit, scan.config) for hit in hits):
            last = scan.document.block_from(max(hit.end for hit in hits) - 1) or scan.document.blocks[-1]
            blocks.update(range(hits[0].block, max(last.index, hits[-1].block) + 1))
    return blocks


def _settle_costly(scan: Scan, possible: list[Found]) -> list[Hit]:
    config = scan.config
    kept: dict[int, Hit] = {}
    for group in _by_paragraph(possible):
        # Taken from the end: first what needs no scorer, then what could cost.
        waiting = sorted(group, key=lambda item: (isinstance(item, Hit), _is_grave(_hit(item), config)))
        hits: dict[int, Hit] = {}
        while (may_cost := _may_cost(hits.values(), waiting, config)) and waiting:
            item = waiting.pop()
            if (hit := settle(scan, item)) and _is_likely(hit, config):
                hits[id(item)] = hit
        kept |= hits if may_cost else {}
    # The order in which they were found settles a tie between two hits on the same words.
    return [kept[id(item)] for item in possible if id(item) in kept]


def _hit(found: Found) -> Hit:
    return found.hit if isinstance(found, Candidate) else found


def _is_grave(hit: Hit, config: Config) -> bool:
    return config.catalog.rules[hit.rule].is_tell and RANK[default_severity(hit, config)] > RANK[LOW]


def _is_likely(hit: Hit, config: Config) -> bool:
    return hit.probability is None or hit.probability >= config.threshold(config.catalog.rules[hit.rule])


def _could_fire(found: Found, config: Config) -> bool:
    if isinstance(found, Hit):
        return True
    rule = config.catalog.rules[found.hit.rule]
    samples = (config.catalog.sample(rule.id, band) for band in BANDS)
    return any(round(right / max(count, 1), 2) >= config.threshold(rule) for right, count in samples)


def _may_cost(hits: Iterable[Hit], waiting: list[Found], config: Config) -> bool:
    rules, has_grave, company = config.catalog.rules, False, 0
    for hit in map(_hit, chain(hits, reversed(waiting))):
        rule, is_grave = rules[hit.rule], _is_grave(hit, config)
        has_grave, company = has_grave or is_grave, company + (is_grave or rule.corroborates)
        stands_alone = rule.always or rule.measure or config.chosen_severity(rule.id)
        if (has_grave and company > 1) or (is_grave and stands_alone):
            return True
    return False


def _by_paragraph(found: Iterable[Found]) -> Iterator[list[Found]]:
    """Paragraphs that one hit spans or speaks for stay together, since it counts in each."""
    group: list[Found] = []
    block = reach = -1
    for item in sorted(found, key=lambda item: _hit(item)[:2]):
        hit = _hit(item)
        if group and hit.block > block and hit.start >= reach:
            yield group
            group = []
        group.append(item)
        block, reach = max(block, hit.block, *hit.also_in), max(reach, hit.end)
    yield group
