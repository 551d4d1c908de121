"""The figures that `prose metrics` prints."""

from typing import Any

from click import style

from prosecheck.core.safe_text import shown_path
from prosecheck.document import why_not_judged
from prosecheck.document.model import Document
from prosecheck.metrics.indices import further_indices
from prosecheck.metrics.readability import measure
from prosecheck.report.outline import Table
from prosecheck.report.text import table_lines

_NAMED_AFTER = {
    "flesch_reading_ease": "Flesch Reading Ease",
    "flesch_kincaid_grade": "Flesch-Kincaid grade",
    "gunning_fog": "Gunning Fog",
    "smog_index": "SMOG",
    "coleman_liau_index": "Coleman-Liau",
    "dale_chall_score": "Dale-Chall",
}


def metrics_entry(path: str, document: Document) -> dict[str, Any]:
    figures = {name: round(value, 2) for name, value in measure(document)._asdict().items()}
    return {
        "path": path,
        "metrics": {"words": len(document.words), **figures, **further_indices(document)},
        "sentences": [
            {**sentence.locate()._asdict(), "words": len(sentence.words), "passive": bool(sentence.passives)}
            for sentence in document.sentences
            if sentence.words
        ],
        "notes": list(filter(None, [why_not_judged(document)])),
    }


def _label(name: str) -> str:
    words = (
        name.replace("word_pct", "words_pct")
        .replace("_pct", " (%)")
        .replace("_mean", ", mean")
        .replace("_max", ", longest")
    )
    return _NAMED_AFTER.get(name) or words.replace("_std_dev", ", deviation").replace("_", " ").capitalize()


def metrics_text(entry: dict[str, Any]) -> str:
    rows: list[tuple[str, ...]] = [
        (_label(name), f"{value:,.10g}") for name, value in entry["metrics"].items()
    ]
    table = table_lines(Table(("Measure", "Value"), rows))
    return "\n".join([style(shown_path(entry["path"]), bold=True), *entry["notes"], *table])
