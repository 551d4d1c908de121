"""Findings gathered by rule, so that a report says each thing once."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from prosecheck.catalog.rule import Rule
from prosecheck.core.findings import Finding
from prosecheck.core.safe_text import counted, one_line


class Place(NamedTuple):
    """`quote` is empty where the note holds it."""

    line: int
    column: int
    quote: str
    note: str


class RuleGroup(NamedTuple):
    """One rule's findings. `advice` is what all its places share."""

    heading: str
    advice: str
    places: list[Place]


def rule_groups(findings: list[Finding], rules: dict[str, Rule]) -> Iterator[RuleGroup]:
    by_rule: dict[str, list[Finding]] = {}
    for finding in findings:
        by_rule.setdefault(finding.rule, []).append(finding)
    for name, group in by_rule.items():
        heading = name + f" ({rules[name].numbers})" * bool(rules[name].numbers)
        repeats: dict[tuple[str, str], list[Finding]] = {}
        for finding in group:
            repeats.setdefault((one_line(finding.quote, 150), finding.message), []).append(finding)
        is_shared = len(repeats) > 1 and len({finding.message for finding in group}) == 1
        advice = group[0].message if is_shared else ""
        if is_shared and all(len(finding.quote) == 1 for finding in group):
            yield RuleGroup(heading, f"{advice} {counted(len(group), 'place')}: {_positions(group)}.", [])
        else:
            places = [
                _place(quote, "" if is_shared else note, same) for (quote, note), same in repeats.items()
            ]
            yield RuleGroup(heading, advice, places)


def _place(quote: str, note: str, same: list[Finding]) -> Place:
    first, *others = same
    also = f" Also at {_positions(others)}." if others else ""
    return Place(first.line, first.column, "" if f'"{quote}"' in note else quote, (note + also).strip())


def _positions(findings: list[Finding]) -> str:
    return ", ".join(f"{finding.line}:{finding.column}" for finding in findings)


def tally(findings: Sequence[Finding], limit: int | None = None) -> str:
    """The rules, the most frequent first, as "dash (3), filler"."""
    counts = Counter(finding.rule for finding in findings)
    named = [rule + f" ({count})" * (count > 1) for rule, count in counts.most_common(limit)]
    if rest := len(counts) - len(named):
        named.append(f"and {counted(rest, 'other rule')}")
    return ", ".join(named)
