"""The gate: a tell weighs more in company, and as a habit that runs through the document."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from prosecheck.config.model import Config
from prosecheck.core.findings import LOCAL, LOW, NONE, Hit
from prosecheck.document.model import PARAGRAPH, Block, Document

_SHORT_WORDS = 30  # A paragraph of fewer is short, and company reaches past as many.
_FARTHEST_BLOCKS = 6
SURE = 0.95  # Editors leave half of what the trained reader is less sure of, so that costs no points.
_HABIT_TIMES, _HABIT_WORDS_APART = 3, 500


class Graded(NamedTuple):
    hit: Hit
    severity: str
    cluster: bool = False


def default_severity(hit: Hit, config: Config) -> str:
    return config.chosen_severity(hit.rule) or hit.severity or config.catalog.rules[hit.rule].severity


def gate(hits: list[Hit], document: Document, config: Config) -> list[Graded]:
    rules = config.catalog.rules
    graded, tells, evidence = [], defaultdict(list), defaultdict(list)
    for hit in hits:
        if not rules[hit.rule].is_tell or rules[hit.rule].measure:
            graded.append(Graded(hit, default_severity(hit, config)))
            continue
        tells[hit.block].append(hit)
        for block in (hit.block, *hit.also_in) if rules[hit.rule].corroborates else ():
            evidence[block].append(hit)
    times = Counter(hit.rule for own in tells.values() for hit in own if not rules[hit.rule].common)
    enough = max(_HABIT_TIMES, len(document.words) / _HABIT_WORDS_APART)
    habits = {rule for rule, count in times.items() if count >= enough}
    for block, own in tells.items():
        nearby = (hit for other in _neighbours(document, block) for hit in evidence.get(other, ()))
        # Typography and layout say nothing of the words in another block.
        company = evidence[block] + [hit for hit in nearby if rules[hit.rule].weighs_on_verdict]
        graded += _gate_block(own, company, habits, config)
    return graded


def _is_short(block: Block) -> bool:
    return block.kind != PARAGRAPH or block.word_count < _SHORT_WORDS


def _neighbours(document: Document, index: int) -> Iterator[int]:
    """The blocks that read as one with it: two are near if either is short and few words lie between."""
    blocks = document.blocks
    for step in (-1, 1) if index >= 0 else ():
        between = 0
        for other in range(index + step, index + step * (_FARTHEST_BLOCKS + 1), step):
            if not 0 <= other < len(blocks) or between >= _SHORT_WORDS:
                break
            if _is_short(blocks[index]) or _is_short(blocks[other]):
                yield other
            between += blocks[other].word_count


def _gate_block(tells: list[Hit], evidence: list[Hit], habits: set[str], config: Config) -> list[Graded]:
    rules = config.catalog.rules
    kinds = {hit.rule for hit in evidence}
    count = sum(not rules[hit.rule].common for hit in evidence) + sum(rules[kind].common for kind in kinds)
    is_cluster = len(kinds) >= config.values["tells.cluster_size"]
    graded = []
    for hit in tells:
        rule = rules[hit.rule]
        has_company = count >= (2 if rule.corroborates else 1) or hit.rule in habits
        is_doubtful = hit.source == LOCAL and (hit.probability or 1) < SURE
        # A severity that the user chose is meant for every finding of the rule.
        if (has_company and not is_doubtful) or rule.always or config.chosen_severity(hit.rule):
            severity = default_severity(hit, config)
        else:
            severity = NONE if rule.common else LOW
        graded.append(Graded(hit, severity, is_cluster and rule.corroborates))
    return graded
