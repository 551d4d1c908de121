"""The report for programs."""

from typing import Any

from prosecheck.judge.decisions.items import BRACKETS, IN_DOUBT, Item, recommended
from prosecheck.judge.decisions.judgement import Judgement
from prosecheck.judge.decisions.question import tool_input

SCHEMA = 1


def report_entry(judgement: Judgement, report: str | None) -> dict[str, Any]:
    manuscript, items, inspection = judgement.manuscript, judgement.items, judgement.inspection
    advised, lines = recommended(items), manuscript.lines

    def common(item: Item) -> dict[str, Any]:
        changes = [
            {"line": lines.line_of(wording.start), "quote": wording.quote, "replacement": wording.replacement}
            for wording in item.wordings or ()
        ]
        return {
            "id": item.id,
            "line": item.line or None,
            "column": lines.position(item.start)[1] if item.line else None,
            "quote": item.quote,
            "structural": item.structural,
            "changes": None if item.wordings is None else changes,
            "note": item.note,
            "recommended": item.id in advised,
        }

    def finding(item: Item) -> dict[str, Any]:
        named = {"rule": item.rule, "pass": item.pass_name, "severity": item.severity, "source": item.source}
        return (
            common(item)
            | {"group": item.group, "message": item.message}
            | {k: v or None for k, v in named.items()}
        )

    paths = {role: source.path for role, source in manuscript.sources.items()}
    return {
        "schema": SCHEMA,
        "report": report,
        "files": {role: paths.get(role) for role in ("draft", "edits", "blueprint")},
        "route": judgement.route,
        "edits": [
            {
                "id": f"E{n}",
                "kind": c.kind,
                "line": lines.line_of(c.start),
                "before": c.before,
                "after": c.after,
            }
            for n, c in enumerate(manuscript.changes, 1)
        ],
        "brackets": [
            common(item) | {"in_doubt": item.rule == IN_DOUBT} for item in items if item.group == BRACKETS
        ],
        "findings": [finding(item) for item in items if item.group != BRACKETS],
        "unclosed": [
            {"line": line, "column": lines.position(place)[1]}
            for line, place in manuscript.unclosed_places.items()
        ],
        "ai_voice": inspection.ai_voice,
        "readability": [target._asdict() for target in inspection.metrics.targets],
        "seo": None if inspection.seo is None else [check._asdict() for check in inspection.seo],
        "unused": judgement.unused,
        "notes": [*manuscript.lookalikes, *inspection.notes],
        "question": tool_input(items, judgement.route, judgement.reason),
    }
