"""Findings gathered by habit, so that a report says each thing once."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from prosecheck.catalog.rule import Rule
from prosecheck.core.findings import RANK, Finding
from prosecheck.core.safe_text import counted, one_line
from prosecheck.grade.score import cost

_POSITIONS_SHOWN = 8


class Place(NamedTuple):
    """`quote` is empty where the note holds it."""

    line: int
    column: int
    quote: str
    note: str


class RuleGroup(NamedTuple):
    """One habit's findings. `advice` is what all its places share."""

    severity: str
    rule: str
    heading: str
    advice: str
    places: list[Place]


def by_habit(findings: Sequence[Finding], rules: dict[str, Rule]) -> list[list[Finding]]:
    """The gravest habit first, then the costliest. The repeats of a mechanical one add nothing."""
    habits: dict[str, list[Finding]] = {}
    for finding in findings:
        habits.setdefault(rules[finding.rule].habit or finding.rule, []).append(finding)

    def weight(group: list[Finding]) -> tuple[int, bool, int]:
        is_mechanical = rules[group[0].rule].mechanical or bool(rules[group[0].rule].habit)
        return max(RANK[finding.severity] for finding in group), not is_mechanical, sum(map(cost, group))

    return sorted(habits.values(), key=weight, reverse=True)


def rule_group(group: list[Finding], rules: dict[str, Rule], *, show_all: bool) -> RuleGroup:
    lead = max(group, key=lambda finding: (RANK[finding.severity], cost(finding)))
    rule = rules[lead.rule]
    heading = rule.id + f" ({rule.numbers})" * bool(show_all and rule.numbers)
    heading += f", {len(group):,} places" * (len(group) > 1)
    repeats: dict[tuple[str, str], list[Finding]] = {}
    for finding in group:
        key = ("", "") if rule.habit else (one_line(finding.quote, 150), finding.message)
        repeats.setdefault(key, []).append(finding)
    is_shared = len(repeats) > 1 and len({finding.message for finding in group}) == 1
    places = [_place(same, "" if is_shared else same[0].message, show_all) for same in repeats.values()]
    return RuleGroup(lead.severity.upper(), rule.id, heading, lead.message if is_shared else "", places)


def _place(same: list[Finding], note: str, show_all: bool) -> Place:
    first, *others = same
    quote, shown = (
        one_line(first.context or first.quote, 150),
        others[: None if show_all else _POSITIONS_SHOWN],
    )
    if others:
        more = f", and {len(others) - len(shown):,} more" * (len(others) > len(shown))
        note += f" Also at {', '.join(f'{finding.line}:{finding.column}' for finding in shown)}{more}."
    return Place(first.line, first.column, "" if f'"{quote}"' in note else quote, note.strip())


def tally(findings: Sequence[Finding], limit: int | None = None) -> str:
    """The rules, the most frequent first, as "dash (3), filler"."""
    counts = Counter(finding.rule for finding in findings)
    named = [rule + f" ({count})" * (count > 1) for rule, count in counts.most_common(limit)]
    if rest := len(counts) - len(named):
        named.append(f"and {counted(rest, 'other rule')}")
    return ", ".join(named)
