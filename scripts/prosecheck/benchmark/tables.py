"""The scores as text and as JSON."""

import json
from collections.abc import Sequence
from typing import Any

from prosecheck.benchmark.record import SCHEMA
from prosecheck.benchmark.scoring import PERSON, Scored, Scores, Tally, Unscored
from prosecheck.core.safe_text import counted, one_line

_FIGURES = ("Precision", "Recall against the pool", "F1")


def scores_as_text(scores: Scores) -> str:
    record, marks = scores.record, scores.marks
    scored = {name: arm for name, arm in scores.arms.items() if isinstance(arm, Scored)}
    overall = [
        (
            name,
            *_figures(arm.overall),
            f"{arm.seconds_per_document * 1000:,.0f} ms",
            f"{arm.calls:,}",
            f"${arm.cost_usd:.4f}",
        )
        for name, arm in scored.items()
    ]
    tells = sorted({tell for arm in scored.values() for tell in arm.by_tell})
    by_tell = [
        (one_line(tell) * (not place), name, *_figures(arm.by_tell[tell]))
        for tell in tells
        for place, (name, arm) in enumerate(scored.items())
    ]
    labels = "marked by a person" if scores.marked_by == PERSON else "model-labelled"
    lines = [
        f"{counted(record.documents, 'document')}, {counted(record.passages, 'passage')}, "
        f"{counted(record.words, 'word')}.",
        f"Pool: {counted(len(record.pool), 'flag')}; "
        f"{len(marks):,} {labels}, {sum(marks.values()):,} as yes.",
        "",
        *_table(("Arm", *_FIGURES, "Time a document", "Calls", "Cost"), overall),
        *(
            f"{name}: {arm.status}, because {one_line(arm.reason)}"
            for name, arm in scores.arms.items()
            if isinstance(arm, Unscored)
        ),
        "",
        *_table(("Tell", "Arm", *_FIGURES), by_tell),
        "",
        "A tell that no arm flagged is not in the pool, so true recall may be lower.",
    ]
    return "\n".join(lines)


def scores_as_json(scores: Scores) -> str:
    record = scores.record
    return json.dumps(
        {
            "schema": SCHEMA,
            "documents": record.documents,
            "passages": record.passages,
            "words": record.words,
            "pool": len(record.pool),
            "marked": len(scores.marks),
            "marked_yes": sum(scores.marks.values()),
            "marked_by": scores.marked_by,
            "arms": {name: _arm_entry(arm) for name, arm in scores.arms.items()},
        },
        indent=2,
    )


def _arm_entry(arm: Scored | Unscored) -> dict[str, Any]:
    if isinstance(arm, Unscored):
        return arm._asdict()
    return {
        "status": "scored",
        "flags": arm.flags,
        **_tally_entry(arm.overall),
        "seconds_per_document": round(arm.seconds_per_document, 4),
        "calls": arm.calls,
        "cost_usd": round(arm.cost_usd, 9),
        "tells": {tell: _tally_entry(tally) for tell, tally in arm.by_tell.items()},
    }


def _tally_entry(tally: Tally) -> dict[str, Any]:
    shares = {"precision": tally.precision, "recall_against_pool": tally.recall_against_pool, "f1": tally.f1}
    return tally._asdict() | {name: share and round(share, 4) for name, share in shares.items()}


def _figures(tally: Tally) -> tuple[str, str, str]:
    def shown(share: float | None, whole: int = 0) -> str:
        return "n/a" if share is None else f"{share:.2f}" + f" ({tally.right} of {whole})" * bool(whole)

    return (
        shown(tally.precision, tally.right + tally.wrong),
        shown(tally.recall_against_pool, tally.right + tally.missed),
        shown(tally.f1),
    )


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in (headings, *rows)]
