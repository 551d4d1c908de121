"""The gate: a tell weighs more in the company of others in its paragraph."""

from collections import defaultdict
from typing import NamedTuple

from prosecheck.config.model import Config
from prosecheck.core.findings import LOW, NONE, Hit


class Graded(NamedTuple):
    hit: Hit
    severity: str
    cluster: bool = False


def default_severity(hit: Hit, config: Config) -> str:
    return config.chosen_severity(hit.rule) or hit.severity or config.catalog.rules[hit.rule].severity


def gate(hits: list[Hit], config: Config) -> list[Graded]:
    rules = config.catalog.rules
    graded, by_paragraph = [], defaultdict(list)
    for hit in hits:
        if rules[hit.rule].is_tell and not rules[hit.rule].measure:
            by_paragraph[hit.block].append(hit)
        else:
            graded.append(Graded(hit, default_severity(hit, config)))
    from_elsewhere = {block: [hit] for hit in hits for block in hit.also_in}
    for block, tells in by_paragraph.items():
        graded += _gate_paragraph(tells, from_elsewhere.get(block, []), config)
    return graded


def _gate_paragraph(tells: list[Hit], from_elsewhere: list[Hit], config: Config) -> list[Graded]:
    rules = config.catalog.rules
    evidence = [hit for hit in tells + from_elsewhere if rules[hit.rule].corroborates]
    kinds = {hit.rule for hit in evidence}
    count = sum(not rules[hit.rule].common for hit in evidence) + sum(rules[kind].common for kind in kinds)
    is_cluster = len(kinds) >= config.values["tells.cluster_size"]
    graded = []
    for hit in tells:
        rule = rules[hit.rule]
        has_company = count >= (2 if rule.corroborates else 1)
        # A severity that the user chose is meant for every finding of the rule.
        if has_company or rule.always or config.chosen_severity(hit.rule):
            severity = default_severity(hit, config)
        else:
            severity = NONE if rule.common else LOW
        graded.append(Graded(hit, severity, is_cluster and rule.corroborates))
    return graded
