"""The data folder that every benchmark reads, and the split that keeps part of it untuned."""

import argparse
import json
import sys
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "scripts" / "prosecheck"
FORMATS = {"md": "markdown", "txt": "text", "rst": "rst", "adoc": "asciidoc"}

Row = dict[str, Any]


def arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help="the folder of JSON Lines files; see docs/measurements.md")
    return parser


def rows(folder: Path, name: str) -> list[Row]:
    path = folder / f"{name}.jsonl"
    if not path.is_file():
        sys.exit(f"{path} is missing; docs/measurements.md lists the data sets.")
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def drafts(part: str) -> list[Row]:
    """The project's own model-labelled passages: `dev` and `imitation`, both to train on."""
    folder = ROOT / "bench" / "drafts"
    return [row for path in sorted(folder.glob(f"{part}-*.jsonl")) for row in rows(folder, path.stem)]


def is_held_out(row: Row) -> bool:
    """A third of the rows, with both texts of a pair on one side."""
    return zlib.crc32(str(row.get("pair", row["id"])).encode()) % 3 == 0


def may_derive_from(row: Row) -> bool:
    """Pro Git's licence allows measuring only."""
    return bool(row.get("source") != "progit/progit2")


def f1(right: int, found: int, wanted: int) -> str:
    precision, recall = right / max(found, 1), right / max(wanted, 1)
    harmonic = 2 * right / max(found + wanted, 1)
    figures = f"precision {precision:.3f}  recall {recall:.3f}  F1 {harmonic:.3f}"
    return f"{figures}  ({found} found, {wanted} labelled)"


def auc(higher: Sequence[float], lower: Sequence[float]) -> float:
    """The chance that a value of the first group exceeds one of the second; a tie counts half."""
    wins = sum((a > b) + (a == b) / 2 for a in higher for b in lower)
    return wins / (len(higher) * len(lower))


def write_table(path: Path, entries: Iterable[tuple[str, str]]) -> None:
    """A file for `prosecheck.language.table.Table`, which bisects bytes."""
    path.write_bytes(b"".join(sorted(f"{key}\t{value}\n".encode() for key, value in entries)))
    print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1024} KB")
