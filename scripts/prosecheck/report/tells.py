"""The list that `prose tells` prints."""

from collections.abc import Iterator
from typing import Any

from click import style

from prosecheck.catalog.rule import Rule
from prosecheck.core.findings import NONE, RANK, Finding
from prosecheck.core.results import Tells
from prosecheck.core.safe_text import counted, one_line, shown_path
from prosecheck.grade.ranking import costliest_first
from prosecheck.report.as_json import finding_entry
from prosecheck.report.text import COLOURS, wrapped


def tells_entry(tells: Tells) -> dict[str, Any]:
    return {
        "path": tells.path,
        "words": tells.words,
        "findings": [finding_entry(finding) for finding in costliest_first(list(tells.findings))],
        "backend": tells.backend,
        "probabilities": tells.probabilities,
        "undecided": [item._asdict() for item in tells.undecided],
        "seconds": round(tells.seconds, 4),
        "calls": tells.calls,
        "input_tokens": tells.input_tokens,
        "cost_usd": tells.cost_usd,
        "notes": tells.notes,
    }


def render_tells(tells: Tells, rules: dict[str, Rule], width: int) -> str:
    ranked = costliest_first(list(tells.findings))
    alone = [f for f in ranked if RANK[f.severity] < RANK[f.default_severity]]
    lines = [
        style(shown_path(tells.path), bold=True)
        + f": {counted(len(ranked), 'tell')} in {counted(tells.words, 'word')}"
    ]
    for finding in ranked:
        if finding.severity == finding.default_severity:
            lines += _finding_lines(finding, rules[finding.rule], width)
    if alone:
        lines += ["", style("Standing alone, so a check lowers or hides these:", bold=True)]
        lines += (line for finding in alone for line in _finding_lines(finding, rules[finding.rule], width))
    if tells.undecided:
        listed = ", ".join(
            f"{item.rule} (line {item.line}, {item.probability:.2f})" for item in tells.undecided
        )
        lines += ["", *wrapped(f"Undecided, which is not a weak yes: {listed}", width, "")]
    lines += [line for note in tells.notes for line in ("", *wrapped(note, width, ""))]
    cost = f", {tells.input_tokens:,} input tokens, about ${tells.cost_usd:.6f}" if tells.calls else ""
    footer = (
        f"Back end: {tells.backend}. {tells.seconds * 1000:.0f} ms, {counted(tells.calls, 'call')}{cost}."
    )
    return "\n".join([*lines, "", style(footer, dim=True)])


def _finding_lines(finding: Finding, rule: Rule, width: int) -> Iterator[str]:
    label = "HIDDEN" if finding.severity == NONE else finding.severity.upper()
    how = finding.source if finding.probability is None else f"{finding.source} {finding.probability:.2f}"
    details = ", ".join(filter(None, (rule.numbers, how, "in a cluster" * finding.cluster)))
    yield ""
    severity, name = style(label, fg=COLOURS.get(label)), style(rule.id, bold=True)
    yield f"  {severity} line {finding.line}: {name} ({details})"
    if (quote := f'"{one_line(finding.quote, 200)}"') not in finding.message:
        yield from wrapped(quote, width, "    ")
    yield from wrapped(finding.message, width, "    ")
