"""The model-labelled passages of `bench/labels/`, and how findings are scored against them."""

import sys
import zlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from corpus import FORMATS, ROOT, Row, rows
from prosecheck.document import parse
from prosecheck.document.model import Document

TRAINING, TUNING, KEPT_ASIDE = "training", "tuning", "kept-aside"
# Code finds these by their characters or their markup, so they say nothing of how well it reads.
LAYOUT = frozenset(
    """dash emoji scattered-emphasis bold-overuse inline-header-list title-case-heading curly-quotes
    heading-overuse uniform-sentences uniform-paragraphs long-sentence invisible-character""".split()
)


class Mark(NamedTuple):
    rule: str
    start: int
    end: int


class Passage(NamedTuple):
    """`row` is the document that it was cut from. Each reading has a verdict and a list of marks."""

    data_set: str
    row: Row
    document: Document
    verdicts: list[str]
    readings: list[list[Mark]]


@cache
def _by_id(folder: Path, name: str) -> dict[str, Row]:
    return {row["id"]: row for row in rows(folder, name)}


def passages(folder: Path, part: str) -> list[Passage]:
    found = []
    for entry in rows(ROOT / "bench" / "labels", part):
        row = _by_id(folder, entry["set"]).get(entry["id"])
        text = row["text"][entry["start"] : entry["end"]] if row else ""
        if not row or zlib.crc32(text.encode()) != entry["crc"]:
            sys.exit(f"{entry['set']}.jsonl lacks the text that was labelled as {entry['id']}.")
        verdicts = [reading["verdict"] for reading in entry["readings"]]
        readings = [[Mark(*mark) for mark in reading["marks"]] for reading in entry["readings"]]
        found.append(Passage(entry["set"], row, parse(text, FORMATS[row["format"]]), verdicts, readings))
    return found


def quoted(row: Row, data_set: str) -> Passage:
    """A row that carries its own text, and its labels as quotes."""
    starts = ((label, row["text"].find(label["quote"])) for label in row["labels"])
    marks = [Mark(label["rule"], at, at + len(label["quote"])) for label, at in starts if at >= 0]
    return Passage(data_set, row, parse(row["text"]), [row.get("verdict", "")], [marks])


class Tally(NamedTuple):
    right: int = 0
    found: int = 0
    met: int = 0
    wanted: int = 0

    @property
    def precision(self) -> float:
        return self.right / max(self.found, 1)

    @property
    def recall(self) -> float:
        return self.met / max(self.wanted, 1)

    def __str__(self) -> str:
        harmonic = 2 * self.precision * self.recall / (self.precision + self.recall or 1)
        figures = f"precision {self.precision:.2f}  recall {self.recall:.2f}  F1 {harmonic:.2f}"
        return f"{figures}  ({self.found} found, {self.wanted} wanted)"


def sentences_of(passage: Passage, marks: Iterable[Mark]) -> list[tuple[Mark, set[int]]]:
    """Each mark that is no matter of layout, with the numbers of the sentences that it touches."""
    places = [sentence.locate() for block in passage.document.blocks for sentence in block.sentences]
    return [
        (mark, {n for n, place in enumerate(places) if place.start < mark.end and mark.start < place.end})
        for mark in marks
        if mark.rule not in LAYOUT
    ]


def judged(
    passage: Passage, findings: Iterable[Mark]
) -> tuple[list[tuple[Mark, bool]], list[tuple[Mark, bool]]]:
    """Each finding and whether it is right, then each wanted mark and whether it was found.

    A finding is right if any reading marked its sentence, and a mark is wanted if every reading did.
    """
    found, readings = sentences_of(passage, findings), [sentences_of(passage, r) for r in passage.readings]
    marked = [{number for _, numbers in reading for number in numbers} for reading in readings]
    flagged = {number for _, numbers in found for number in numbers}
    return (
        [(finding, any(numbers & some for some in marked)) for finding, numbers in found],
        [
            (mark, bool(numbers & flagged))
            for mark, numbers in readings[0]
            if all(numbers & some for some in marked)
        ],
    )


def tally(results: Iterable[tuple[Passage, list[Mark]]], rule: str = "") -> Tally:
    pairs = [judged(passage, findings) for passage, findings in results]
    found, wanted = (
        [good for pair in pairs for mark, good in pair[side] if rule in ("", mark.rule)] for side in (0, 1)
    )
    return Tally(sum(found), len(found), sum(wanted), len(wanted))
